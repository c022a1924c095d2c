package dev.lowergen.check.rewrites;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.symbolic.Logic;
import dev.lowergen.model.symbolic.PatternMatch;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.symbolic.Subjects;
import dev.lowergen.model.symbolic.Unifier;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a rule with those of its kind that are tried before it. */
final class Rivals {
  /** A node that an earlier rule takes from a later one, only because it comes first. */
  record Overlap(RewriteRule earlier, Pattern node) {}

  private final RuleIndex index;

  /** The instructions and nodes whose meaning is one commutative operation. */
  private final Set<Opcode> commutative = new HashSet<>();

  Rivals(Rewrites rewrites, RewriteRule.Kind kind) {
    index = new RuleIndex(rewrites, kind);
    for (RewriteRule definition : rewrites.of(RewriteRule.Kind.DEFINE)) {
      Pattern meaning = definition.results().get(0);
      List<Pattern> operands = definition.source().operands();
      if (definition.results().size() == 1
          && operands.size() == 2
          && RuleMatch.commutes(meaning)
          && Subjects.areSame(meaning.operands(), operands, node -> false).isAlways()) {
        commutative.addAll(definition.rootOpcodes());
      }
    }
  }

  /**
   * The earlier rules that leave a rule nothing to match; none if it can match nothing anyway.
   * Empty if it may apply, or only says again, with its operands swapped, what one of them says.
   */
  Optional<List<RewriteRule>> shadowing(RewriteRule rule) {
    Optional<PatternMatch> own = PatternMatch.ofOwnSource(rule);
    if (own.isEmpty() || Logic.isImpossible(own.get().condition())) {
      return Optional.of(List.of());
    }
    if (index.isOverworked()) {
      return Optional.empty();
    }
    List<PatternMatch> before =
        RuleIndex.sufficient(index.matchesBefore(rule, rule.source()), own.get().condition());
    return before.isEmpty() || (before.size() == 1 && isCommutedForm(before.get(0), own.get()))
        ? Optional.empty()
        : Optional.of(before.stream().map(PatternMatch::rule).distinct().toList());
  }

  /** Its overlaps with the rules that go before it only because they come first in the file. */
  List<Overlap> overlaps(RewriteRule rule) {
    List<RewriteRule> rivals = index.isOverworked() ? List.of() : index.rivalsOf(rule);
    List<Overlap> overlaps = new ArrayList<>();
    for (int i = rivals.size() - 1; i >= 0 && !index.isOverworked(); i--) {
      RewriteRule rival = rivals.get(i);
      if (RewriteRule.PRECEDENCE.compare(rival, rule) != 0) {
        break;
      }
      // A swap counts only if it lets one rule match the other's very pattern.
      Stream.concat(
              Unifier.of(rival.source(), rule.source()).stream(),
              Stream.of(rival.source(), rule.source()))
          .filter(node -> disagree(rival, rule, node))
          .findFirst()
          .ifPresent(node -> overlaps.add(0, new Overlap(rival, node)));
    }
    return overlaps;
  }

  private boolean isCommutedForm(PatternMatch earlier, PatternMatch own) {
    return PatternMatch.of(earlier.rule().ways().get(0), own.subject()).isEmpty()
        && Logic.implies(own.condition(), haveSameResults(earlier, own));
  }

  /** Whether both can match a node that no better rule takes, and make different things of it. */
  private boolean disagree(RewriteRule rival, RewriteRule rule, Pattern node) {
    List<PatternMatch> firsts = index.matchesOf(rival, node);
    List<PatternMatch> seconds = firsts.isEmpty() ? firsts : index.matchesOf(rule, node);
    if (seconds.isEmpty() || askOtherPredicates(firsts.get(0), seconds.get(0))) {
      return false;
    }
    List<Formula> all = new ArrayList<>(List.of(Subjects.bounds(node), survivesFolding(node)));
    all.add(PatternMatch.any(firsts));
    all.add(PatternMatch.any(seconds));
    // This is cheap to rule out, and most pairs end here.
    if (!Logic.isPossible(Logic.all(all))) {
      return false;
    }
    all.add(Logic.not(PatternMatch.any(index.matchesBefore(rival, node))));
    for (PatternMatch first : firsts) {
      for (PatternMatch second : seconds) {
        Formula both = Formula.both(first.condition(), second.condition());
        all.add(Logic.not(Formula.both(both, haveSameResults(first, second))));
      }
    }
    return Logic.isPossible(Logic.all(all));
  }

  /** Only their author knows whether two predicates can both hold. */
  private static boolean askOtherPredicates(PatternMatch first, PatternMatch second) {
    Set<Formula> these = Logic.calls(first.condition());
    Set<Formula> those = Logic.calls(second.condition());
    return !these.containsAll(those) && !those.containsAll(these);
  }

  /** No rule sees an operation on constants alone, or a choice between equal values. */
  private static Formula survivesFolding(Pattern subject) {
    List<Formula> all = new ArrayList<>();
    for (Pattern part : subject.parts().toList()) {
      if (part instanceof Pattern.Node node && node.opcode() instanceof ISD && !node.hasChain()) {
        List<Pattern> operands = node.operands();
        if (!operands.isEmpty() && operands.stream().allMatch(Subjects::isConstant)) {
          return Formula.never();
        } else if (node.opcode() == ISD.SELECT) {
          all.add(Logic.not(Subjects.areSame(operands.get(1), operands.get(2))));
        }
      }
    }
    return Logic.all(all);
  }

  private Formula haveSameResults(PatternMatch first, PatternMatch second) {
    return Subjects.areSame(
        first.results(),
        second.results(),
        node -> RuleMatch.commutes(node) || commutative.contains(node.opcode()));
  }
}
