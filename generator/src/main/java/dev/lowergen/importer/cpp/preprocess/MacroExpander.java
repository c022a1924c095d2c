package dev.lowergen.importer.cpp.preprocess;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.grammar.CppLexer;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Replaces macros by their bodies, with {@code #} and {@code ##} as C++ has them. */
record MacroExpander(Macros macros, WorkCounter counter) {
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
      Macros.Macro macro = token.expandedFrom().contains(name) ? null : macros.find(name);
      boolean called = !input.isEmpty() && input.getFirst().is("(");
      if (macro == null || (macro.parameters() != null && !called)) {
        output.add(macros.isDoubtful(name) ? token.withType(CppParser.DOUBTFUL_MACRO) : token);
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
    boolean isVariadic = parameters.contains(Macros.REST);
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
