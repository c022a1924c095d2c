package dev.lowergen.importer.listing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.rules.Rules;
import dev.lowergen.importer.listing.Listing.ListedStatement;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Base;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells rules from the other code in a listing, and whether one can stand alone. */
final class RuleLines {
  private static final Set<String> ACTIONS =
      Stream.of(LegalizeAction.values()).map(Object::toString).collect(toSet());

  private RuleLines() {}

  /** Whether the code calls a rule, or ends a call with an action as its last argument. */
  static boolean isPartOfRule(String code) {
    List<String> tokens = SpecParser.tokens(code);
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i).equals("(") && Rules.names().contains(tokens.get(i - 1))) {
        return true;
      }
    }
    int last = tokens.size() - 1;
    return last >= 2
        && ACTIONS.contains(tokens.get(last - 2))
        && tokens.subList(last - 1, last + 1).equals(List.of(")", ";"))
        && unclosedParentheses(tokens) < 0;
  }

  static boolean startsRule(String code) {
    return SpecParser.tokens(code).stream().limit(1).anyMatch(Rules.names()::contains);
  }

  /** How many more parentheses the code opens than it closes. */
  static int unclosedParentheses(String code) {
    return unclosedParentheses(SpecParser.tokens(code));
  }

  private static int unclosedParentheses(List<String> tokens) {
    // Such an operator as !empty( is one token with its parenthesis.
    long opens = tokens.stream().filter(token -> token.endsWith("(")).count();
    return (int) opens - Collections.frequency(tokens, ")");
  }

  /** For each of the rules that a spec cannot have, why not. */
  static Map<ListedStatement, String> obstacles(
      List<ListedStatement> rules, Base base, List<EVT> ownTypes) {
    Map<ListedStatement, String> obstacles = new HashMap<>();
    rules.forEach(rule -> obstacleInForm(rule).ifPresent(reason -> obstacles.put(rule, reason)));
    // The evaluator gives up after so many mistakes, so it may take several rounds.
    for (int known = -1; known != obstacles.size(); ) {
      known = obstacles.size();
      evaluate(
          rules.stream().filter(rule -> !obstacles.containsKey(rule)).toList(),
          base,
          ownTypes,
          obstacles);
    }
    return obstacles;
  }

  private static Optional<String> obstacleInForm(ListedStatement rule) {
    List<String> tokens = SpecParser.tokens(rule.code());
    if (unclosedParentheses(tokens) != 0) {
      return Optional.of("the listing shows only part of the call");
    }
    for (int i = 0; i < tokens.size(); i++) {
      if ((i == 0 || tokens.get(i - 1).equals(";")) && !Rules.names().contains(tokens.get(i))) {
        return Optional.of("it is part of a larger statement");
      }
    }
    Diagnostics diagnostics = new Diagnostics();
    SpecParser.parse(Source.of("rule", rule.code()), diagnostics);
    return diagnostics.all().stream()
        .filter(Diagnostic::isError)
        .findFirst()
        .map(Diagnostic::message);
  }

  /** Evaluates the rules as one spec, so that one spec's limits hold for them all. */
  private static void evaluate(
      List<ListedStatement> rules,
      Base base,
      List<EVT> ownTypes,
      Map<ListedStatement, String> obstacles) {
    List<ListedStatement> byLine =
        rules.stream().flatMap(rule -> rule.lines().stream().map(line -> rule)).toList();
    // The declarations share a line with the first rule.
    String types = ChosenRelease.declarations(ownTypes).replace('\n', ' ');
    Source draft =
        Source.of(
            "draft", types + rules.stream().map(ListedStatement::code).collect(joining("\n")));
    Diagnostics diagnostics = new Diagnostics();
    Evaluator.evaluate(SpecParser.parse(draft, diagnostics), base, FieldValues.none(), diagnostics);
    List<Diagnostic> errors = diagnostics.all().stream().filter(Diagnostic::isError).toList();
    for (Diagnostic error : errors.subList(0, Math.min(errors.size(), Limit.ERRORS.value()))) {
      Span span = error.span();
      ListedStatement rule =
          byLine.get(span.source() == draft && span.hasLine() ? span.line() - 1 : 0);
      if (error.code() == Code.LIMIT) {
        throw new OverLimit(new Diagnostic(Code.LIMIT, rule.first().span(), error.message()));
      }
      obstacles.putIfAbsent(rule, reason(error));
    }
  }

  /** An unknown name with no qualifier is a variable of the C++, so it gets no "did you mean". */
  private static String reason(Diagnostic mistake) {
    String name = mistake.span().text();
    Optional<Integer> having =
        mistake.code() == Code.UNKNOWN_NAME
            ? firstReleaseWith(name.replaceFirst("^(?:ISD|MVT)::", ""))
            : Optional.empty();
    if (having.isPresent()) {
      return "its release has no %s; pass --llvm with one that has, such as %d"
          .formatted(name, having.get());
    }
    return mistake.code() == Code.UNKNOWN_NAME && !name.contains("::")
        ? "the listing does not show what '" + name + "' is"
        : mistake.message();
  }

  private static Optional<Integer> firstReleaseWith(String word) {
    return Release.builtIn().stream()
        .filter(number -> LlvmNames.isReserved(word, Release.llvm(number)))
        .findFirst();
  }
}
