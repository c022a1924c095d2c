package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The macros of one translation unit, and their expansion. */
final class Macros {
  /** What is known of a name. A build's flags, or a header that was not found, may define any. */
  enum State {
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

  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> builtIn = new HashSet<>();
  private final Set<String> undefined = new HashSet<>();
  private final Set<String> doubtful = new HashSet<>();
  private long made;

  Macros() {
    BUILT_IN.lines().forEach(line -> define(CppToken.allOf(Source.of("<built in>", line)), false));
    builtIn.addAll(macros.keySet());
  }

  State state(String name) {
    return macros.containsKey(name) && !builtIn.contains(name)
        ? State.DEFINED
        : undefined.contains(name) ? State.UNDEFINED : State.UNKNOWN;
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
    if (line.size() > 1 && line.get(1).is("(") && !line.get(1).followsSpace) {
      parameters = new ArrayList<>();
      for (at = 2; at < line.size() && !line.get(at++).is(")"); ) {
        CppToken token = line.get(at - 1);
        if (token.is("...") && line.get(at - 2).isWord()) {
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
      body.add(token.is(rest) ? new CppToken(CppLexer.ID, REST, token.span) : token);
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
    return !inDoubt || !doubtful.add(name);
  }

  List<CppToken> expand(List<CppToken> text) {
    return expand(text, 0);
  }

  private List<CppToken> expand(List<CppToken> text, int depth) {
    Deque<CppToken> input = new ArrayDeque<>(text);
    List<CppToken> output = new ArrayList<>();
    while (!input.isEmpty()) {
      CppToken token = input.pop();
      OverLimit.require(Limit.NESTING, depth, token.span);
      OverLimit.require(Limit.TOKENS, ++made, token.span);
      String name = token.getText();
      Macro macro = token.expandedFrom.contains(name) ? null : macros.get(name);
      boolean called = !input.isEmpty() && input.getFirst().is("(");
      if (macro == null || (macro.parameters() != null && !called)) {
        int type = doubtful.contains(name) ? CppParser.DOUBTFUL_MACRO : token.getType();
        output.add(token.copy(type, token.span));
        continue;
      }
      Optional<Map<String, List<CppToken>>> arguments =
          macro.parameters() == null ? Optional.of(Map.of()) : arguments(macro.parameters(), input);
      if (arguments.isEmpty()) {
        output.add(token.copy(CppParser.DOUBTFUL_MACRO, token.span));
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
  private static Optional<Map<String, List<CppToken>>> arguments(
      List<String> parameters, Deque<CppToken> input) {
    List<List<CppToken>> lists = new ArrayList<>();
    int depth = 0;
    int length = 0;
    for (CppToken token : input) {
      length++;
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      boolean inRest = parameters.contains(REST) && lists.size() == parameters.size();
      if (depth == 0) {
        break;
      } else if (length == 1 || (depth == 1 && token.is(",") && !inRest)) {
        lists.add(new ArrayList<>());
      } else {
        lists.get(lists.size() - 1).add(token);
      }
    }
    if (parameters.contains(REST) && lists.size() == parameters.size() - 1) {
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
        String text = CppToken.spell(piece).replace("\\", "\\\\").replace("\"", "\\\"");
        piece = List.of(new CppToken(CppLexer.STRING, '"' + text + '"', name.span));
        i++;
      } else if (!pasted && !next.equals("##")) {
        piece = expand(piece, depth + 1);
      }
      if (pasted && !leftIsEmpty && !piece.isEmpty()) {
        String joined = parts.remove(parts.size() - 1).getText() + piece.get(0).getText();
        OverLimit.require(Limit.LENGTH, joined.length(), name.span);
        parts.addAll(CppToken.allOf(Source.of("<pasted>", joined)));
        parts.addAll(piece.subList(1, piece.size()));
      } else {
        parts.addAll(piece);
      }
      leftIsEmpty = piece.isEmpty() && (!pasted || leftIsEmpty);
      OverLimit.require(Limit.TOKENS, made + parts.size(), name.span);
    }
    Set<String> from = new HashSet<>(name.expandedFrom);
    from.add(name.getText());
    List<CppToken> result = new ArrayList<>();
    for (CppToken part : parts) {
      CppToken copy = part.copy(part.getType(), name.span);
      copy.expandedFrom =
          part.expandedFrom.contains(part.getText())
              ? Stream.concat(from.stream(), Stream.of(part.getText())).collect(toSet())
              : from;
      copy.above = result.isEmpty() ? name.above : List.of();
      copy.beside = "";
      result.add(copy);
    }
    return result;
  }
}
