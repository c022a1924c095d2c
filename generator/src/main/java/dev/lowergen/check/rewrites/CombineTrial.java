package dev.lowergen.check.rewrites;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.model.symbolic.Logic;
import dev.lowergen.model.symbolic.PatternMatch;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.symbolic.Subjects;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a def's combines on the pattern of one of them, to see whether it comes to match again and
 * again. The trial narrows the pattern's constants as the rules on the way demand.
 */
final class CombineTrial {
  private static final int MOST_STEPS = 40;
  private static final int MOST_CANDIDATES = 16;

  /** A rule that matches so often, whatever its constants, is taken to go on for ever. */
  private static final int MATCHES_WITHOUT_END = 5;

  private static final Map<ValueFact, Formula> PLAIN_FACTS =
      Map.of(ValueFact.HAS_ONE_USE, Formula.always(), ValueFact.IS_VOLATILE, Formula.never());

  private final RuleIndex combines;
  private final RewriteRule first;
  private final List<RewriteRule> applied = new ArrayList<>();

  /** What must hold of the first pattern for the steps so far to happen. */
  private Formula known;

  /** Whether no rule has asked for more than the first one does. */
  private boolean isGeneral = true;

  private boolean isBack;

  private CombineTrial(RuleIndex combines, RewriteRule first, Formula known) {
    this.combines = combines;
    this.first = first;
    this.known = known;
  }

  /**
   * The rules that take turns for ever, in that order, once one has applied. Empty if they stop.
   */
  static List<RewriteRule> cycleFrom(RewriteRule rule, RuleIndex combines) {
    return PatternMatch.ofOwnSource(rule)
        .filter(own -> !combines.isOverworked() && Logic.isPossible(inPlainGraph(own.condition())))
        .map(own -> new CombineTrial(combines, rule, inPlainGraph(own.condition())).run(own))
        .orElse(List.of());
  }

  private List<RewriteRule> run(PatternMatch own) {
    if (Logic.implies(known, changesNothing(own))) {
      return List.of(first);
    }
    List<Pattern> values = List.of(first.source());
    while (applied.size() < MOST_STEPS && !Subjects.isHuge(values)) {
      Optional<List<Pattern>> next = rewriteOne(values, true);
      if (next.isEmpty() || !applied.get(0).equals(first)) {
        break;
      }
      long matches = applied.stream().filter(first::equals).count();
      if (isBack || (isGeneral && matches == MATCHES_WITHOUT_END)) {
        return applied.stream().distinct().toList();
      }
      values = next.get();
    }
    return List.of();
  }

  /** As in the combiner, operands come before their users. An operand takes one value. */
  private Optional<List<Pattern>> rewriteOne(List<Pattern> values, boolean areRoots) {
    for (int i = 0; i < values.size(); i++) {
      Pattern value = values.get(i);
      Optional<List<Pattern>> made =
          rewriteOne(value.operands(), false)
              .map(operands -> List.of(value.withOperands(operands)))
              .or(() -> rewrite(value));
      if (made.isPresent()) {
        List<Pattern> all = new ArrayList<>(values);
        all.remove(i);
        all.addAll(i, areRoots ? made.get() : made.get().subList(0, 1));
        return Optional.of(all);
      }
    }
    return Optional.empty();
  }

  /** Takes a rule that is sure to match if there is one, or else one that may. */
  private Optional<List<Pattern>> rewrite(Pattern value) {
    List<PatternMatch> matches = combines.matches(value).stream().limit(MOST_CANDIDATES).toList();
    for (boolean mustBeSure : List.of(true, false)) {
      for (int i = 0; i < matches.size() && !combines.isOverworked(); i++) {
        PatternMatch match = matches.get(i);
        if (isSure(match.condition()) == mustBeSure && take(match, matches.subList(0, i))) {
          return Optional.of(match.results());
        }
      }
    }
    return Optional.empty();
  }

  private boolean take(PatternMatch match, List<PatternMatch> earlier) {
    Formula applies =
        inPlainGraph(Formula.both(match.condition(), Logic.not(PatternMatch.any(earlier))));
    Formula all = Logic.all(List.of(known, applies, Logic.not(changesNothing(match))));
    // Only its author knows whether a predicate can hold here.
    if (!Logic.calls(known).containsAll(Logic.calls(match.condition())) || !Logic.isPossible(all)) {
      return false;
    }
    isGeneral &= isSure(applies);
    isBack =
        !applied.isEmpty()
            && match.rule().equals(first)
            && Logic.isPossible(
                Formula.both(all, Subjects.areSame(match.subject(), first.source())));
    known = all;
    applied.add(match.rule());
    return true;
  }

  private boolean isSure(Formula condition) {
    return Logic.implies(known, inPlainGraph(condition));
  }

  private static Formula changesNothing(PatternMatch match) {
    return Subjects.areSame(List.of(match.subject()), match.results(), node -> false);
  }

  /** A condition as it is in a graph where each value has one use, and no access is volatile. */
  private static Formula inPlainGraph(Formula condition) {
    return Logic.replace(
        condition,
        part ->
            part instanceof Formula.Ask ask
                ? Optional.ofNullable(PLAIN_FACTS.get(ask.fact()))
                : Optional.empty());
  }
}
