package dev.lowergen.importer;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.Rules;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.syntax.SpecParser;
import java.util.Collections;
import java.util.List;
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
        && Collections.frequency(tokens, ")") > Collections.frequency(tokens, "(");
  }

  /** Whether the code starts a rule and leaves its parenthesis open. */
  static boolean isUnfinished(String code) {
    List<String> tokens = SpecParser.tokens(code);
    return !tokens.isEmpty()
        && Rules.names().contains(tokens.get(0))
        && Collections.frequency(tokens, "(") > Collections.frequency(tokens, ")");
  }

  /** Why the code is not a spec of plain rules; nothing if it is one. */
  static Optional<String> obstacle(String code) {
    List<String> tokens = SpecParser.tokens(code);
    if (Collections.frequency(tokens, "(") != Collections.frequency(tokens, ")")) {
      return Optional.of("the listing shows only part of the call");
    }
    for (int i = 0; i < tokens.size(); i++) {
      if ((i == 0 || tokens.get(i - 1).equals(";")) && !Rules.names().contains(tokens.get(i))) {
        return Optional.of("it is part of a larger statement");
      }
    }
    Diagnostics diagnostics = new Diagnostics();
    Evaluator.evaluate(SpecParser.parse(Source.of("rule", code), diagnostics), diagnostics);
    return diagnostics.all().stream().findFirst().map(RuleLines::reason);
  }

  /** A name with no qualifier is a variable of the C++, and no slip to suggest a mend for. */
  private static String reason(Diagnostic mistake) {
    String name = mistake.span().text();
    return mistake.code() == Code.UNKNOWN_NAME && !name.contains("::")
        ? "the listing does not show what '" + name + "' is"
        : mistake.message();
  }
}
