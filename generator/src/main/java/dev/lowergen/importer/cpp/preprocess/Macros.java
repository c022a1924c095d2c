package dev.lowergen.importer.cpp.preprocess;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros that one translation unit has defined so far. */
final class Macros {
  /** What is known of a name. A build's flags, or a header that was not found, may define any. */
  enum Definedness {
    DEFINED,
    UNDEFINED,
    UNKNOWN
  }

  /** An object-like macro has no list of parameters; a variadic one's ends with the rest. */
  record Macro(@Nullable List<String> parameters, List<CppToken> body) {}

  static final String REST = "__VA_ARGS__";

  /**
   * LLVM's headers define these under conditions that cannot be decided. This is a release build.
   */
  private static final String BUILT_IN =
      """
      assert(...)
      DEBUG(...)
      LLVM_DEBUG(...)
      DEBUG_WITH_TYPE(...)
      __attribute__(...)
      LLVM_ABI
      LLVM_ATTRIBUTE_UNUSED
      LLVM_FALLTHROUGH
      LLVM_LIBRARY_VISIBILITY
      LLVM_OVERRIDE override
      LLVM_LIKELY(x) (x)
      LLVM_UNLIKELY(x) (x)
      llvm_unreachable(...) llvm_unreachable(__VA_ARGS__)
      NULL nullptr
      and &&
      or ||
      not !
      """;

  /** Every compiler that can build LLVM defines these, though not all in the same way. */
  private static final Set<String> PREDEFINED =
      Set.of(
          "__cplusplus",
          "__FILE__",
          "__LINE__",
          "__has_attribute",
          "__has_cpp_attribute",
          "__has_include",
          "__has_include_next");

  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> builtIn = new HashSet<>();
  private final Set<String> undefined = new HashSet<>();
  private final Set<String> doubtful = new HashSet<>();

  Macros(Tokenizer tokenizer) {
    BUILT_IN
        .lines()
        .forEach(line -> define(tokenizer.tokens(Source.of("<built in>", line)), false));
    builtIn.addAll(macros.keySet());
  }

  Definedness state(String name) {
    return macros.containsKey(name) && !builtIn.contains(name)
        ? Definedness.DEFINED
        : undefined.contains(name) || (choosesGeneratedSection(name) && !doubtful.contains(name))
            ? Definedness.UNDEFINED
            : Definedness.UNKNOWN;
  }

  /** These choose a section of the C++ that lowergen generates. No build defines them by a flag. */
  private static boolean choosesGeneratedSection(String name) {
    return name.startsWith("GET_LOWERING_");
  }

  static boolean isPredefined(String name) {
    return PREDEFINED.contains(name);
  }

  @Nullable Macro find(String name) {
    return macros.get(name);
  }

  /** Whether the name was defined or undefined under an undecided {@code #if}. */
  boolean isDoubtful(String name) {
    return doubtful.contains(name);
  }

  /** Takes the line after {@code #define}. One under an undecided {@code #if} cannot be used. */
  void define(List<CppToken> line, boolean inDoubt) {
    String name = line.get(0).getText();
    if (!forget(name, inDoubt)) {
      return;
    }
    List<String> parameters = null;
    String rest = REST;
    int at = 1;
    if (line.size() > 1 && line.get(1).is("(") && !line.get(1).followsSpace()) {
      parameters = new ArrayList<>();
      for (at = 2; at < line.size() && !line.get(at++).is(")"); ) {
        CppToken token = line.get(at - 1);
        if (token.is("...") && line.get(at - 2).isWord() && !parameters.isEmpty()) {
          // GNU's way to name the rest.
          rest = parameters.remove(parameters.size() - 1);
        }
        if (!token.is(",")) {
          parameters.add(token.is("...") ? REST : token.getText());
        }
      }
    }
    List<CppToken> body = new ArrayList<>();
    for (CppToken token : line.subList(at, line.size())) {
      body.add(token.is(rest) ? new CppToken(CppLexer.ID, REST, token.span()) : token);
    }
    macros.put(name, new Macro(parameters, body));
  }

  void undefine(String name, boolean inDoubt) {
    if (forget(name, inDoubt)) {
      undefined.add(name);
    }
  }

  /**
   * Drops what is known of a name. False if its new meaning is in doubt, and must not be recorded.
   */
  private boolean forget(String name, boolean inDoubt) {
    if (builtIn.contains(name) && inDoubt) {
      return false;
    }
    builtIn.remove(name);
    macros.remove(name);
    undefined.remove(name);
    doubtful.remove(name);
    if (inDoubt) {
      doubtful.add(name);
    }
    return !inDoubt;
  }
}
