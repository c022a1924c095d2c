package dev.lowergen.importer.cpp.preprocess;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The macros of one translation unit, and their expansion. */
final class Macros {
  /** What is known of a name. A build's flags, or a header that was not found, may define any. */
  enum Definedness {
    DEFINED,
    UNDEFINED,
    UNKNOWN
  }

  /** An object-like macro has no list of parameters; a variadic one's ends with the rest. */
  private record Macro(@Nullable List<String> parameters, List<CppToken> body) {}

  private static final String REST = "__VA_ARGS__";

  /** As in a release build. LLVM's headers define these under conditions that are never decided. */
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
  private final WorkCounter counter;

  Macros(Tokenizer tokenizer, WorkCounter counter) {
    this.counter = counter;
    BUILT_IN
        .lines()
        .forEach(line -> define(tokenizer.tokens(Source.of("<built in>", line)), false));
    builtIn.addAll(macros.keySet());
  }

  Definedness state(String name) {
    return macros.containsKey(name) && !builtIn.contains(name)
        ? Definedness.DEFINED
        : undefined.contains(name) || (isSectionOfOurs(name) && !doubtful.contains(name))
            ? Definedness.UNDEFINED
            : Definedness.UNKNOWN;
  }

  /** Only the line before an include of generated C++ defines one of these, and never the build. */
  private static boolean isSectionOfOurs(String name) {
    return name.startsWith("GET_LOWERING_");
  }

  static boolean isPredefined(String name) {
    return PREDEFINED.contains(name);
  }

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

  /** Whether the name can now be given a certain meaning. */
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

  List<CppToken> expand(List<CppToken> text) {
    return expand(text, 0);
  }

  private List<CppToken> expand(List<CppToken> text, int depth) {
    Deque<CppToken> input = new ArrayDeque<>(text);
    List<CppToken> output = new ArrayList<>();
    while (!input.isEmpty()) {
      CppToken token = input.pop();
      counter.at(token.span()).countSteps(1);
      counter.require(Limit.NESTING, depth);
      String name = token.getText();
      Macro macro = token.expandedFrom().contains(name) ? null : macros.get(name);
      boolean called = !input.isEmpty() && input.getFirst().is("(");
      if (macro == null || (macro.parameters() != null && !called)) {
        output.add(doubtful.contains(name) ? token.withType(CppParser.DOUBTFUL_MACRO) : token);
        continue;
      }
      Optional<Map<String, List<CppToken>>> arguments =
          macro.parameters() == null ? Optional.of(Map.of()) : arguments(macro.parameters(), input);
      if (arguments.isEmpty()) {
        output.add(token.withType(CppParser.DOUBTFUL_MACRO));
        continue;
      }
      List<CppToken> replaced = replace(token, macro.body(), arguments.get(), depth);
      for (int i = replaced.size() - 1; i >= 0; i--) {
        input.push(replaced.get(i));
      }
    }
    return output;
  }

  /** Takes a call's arguments from the input, unless they are unclosed or of the wrong number. */
  private Optional<Map<String, List<CppToken>>> arguments(
      List<String> parameters, Deque<CppToken> input) {
    boolean isVariadic = parameters.contains(REST);
    List<List<CppToken>> lists = new ArrayList<>();
    int depth = 0;
    int length = 0;
    for (CppToken token : input) {
      length++;
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      boolean inRest = isVariadic && lists.size() == parameters.size();
      if (depth == 0) {
        break;
      } else if (length == 1 || (depth == 1 && token.is(",") && !inRest)) {
        lists.add(new ArrayList<>());
      } else {
        lists.get(lists.size() - 1).add(token);
      }
    }
    counter.countSteps((long) length + parameters.size());
    if (isVariadic && lists.size() == parameters.size() - 1) {
      lists.add(List.of());
    }
    if (depth > 0 || lists.size() != Math.max(1, parameters.size())) {
      return Optional.empty();
    }
    IntStream.range(0, length).forEach(i -> input.pop());
    Map<String, List<CppToken>> arguments = new HashMap<>();
    IntStream.range(0, parameters.size())
        .forEach(i -> arguments.put(parameters.get(i), lists.get(i)));
    return Optional.of(arguments);
  }

  /** The result stands where the macro's name did, and has its comments. */
  private List<CppToken> replace(
      CppToken name, List<CppToken> body, Map<String, List<CppToken>> arguments, int depth) {
    List<CppToken> parts = substitute(body, arguments, depth);
    Set<String> from = with(name.expandedFrom(), name.getText());
    OverLimit.require(Limit.NESTING, from.size(), name.span());
    List<CppToken> result = new ArrayList<>();
    for (CppToken part : parts) {
      boolean isSpent = part.expandedFrom().contains(part.getText());
      CppToken copy = part.expandedAt(name.span(), isSpent ? with(from, part.getText()) : from);
      result.add(result.isEmpty() ? copy.withComments(name.above(), "") : copy);
    }
    return result;
  }

  private Set<String> with(Set<String> names, String name) {
    counter.countItems(1L + names.size());
    return Stream.concat(names.stream(), Stream.of(name)).collect(toUnmodifiableSet());
  }

  private List<CppToken> substitute(
      List<CppToken> body, Map<String, List<CppToken>> arguments, int depth) {
    List<CppToken> parts = new ArrayList<>();
    boolean leftIsEmpty = true;
    for (int i = 0; i < body.size(); i++) {
      CppToken token = body.get(i);
      if (token.is("##")) {
        continue;
      }
      boolean pasted = i > 0 && body.get(i - 1).is("##");
      String next = i + 1 < body.size() ? body.get(i + 1).getText() : "";
      List<CppToken> piece = arguments.get(token.is("#") ? next : token.getText());
      if (piece == null) {
        piece = List.of(token);
      } else if (token.is("#")) {
        String text = spell(piece).replace("\\", "\\\\").replace("\"", "\\\"");
        piece = List.of(new CppToken(CppLexer.STRING, '"' + text + '"', token.span()));
        i++;
      } else if (!pasted && !next.equals("##")) {
        piece = expand(piece, depth + 1);
      }
      counter.countItems(Math.max(1, piece.size()));
      if (pasted && !leftIsEmpty && !piece.isEmpty()) {
        parts.addAll(paste(parts.remove(parts.size() - 1), piece.get(0)));
        parts.addAll(piece.subList(1, piece.size()));
      } else {
        parts.addAll(piece);
      }
      leftIsEmpty = piece.isEmpty() && (!pasted || leftIsEmpty);
    }
    return parts;
  }

  /** Two tokens that do not make one stay two. */
  private List<CppToken> paste(CppToken left, CppToken right) {
    String text = left.getText() + right.getText();
    countText(text.length());
    OptionalInt type = Tokenizer.typeOf(text);
    return type.isPresent()
        ? List.of(new CppToken(type.getAsInt(), text, left.span()))
        : List.of(left, right);
  }

  /** Tokens as text, which macros can make far longer than any file. */
  String spell(List<CppToken> tokens) {
    countText(tokens.size() + CppToken.characters(tokens));
    return CppToken.spell(tokens);
  }

  private void countText(long characters) {
    counter.require(Limit.LENGTH, characters);
    counter.countSteps(characters);
  }
}
