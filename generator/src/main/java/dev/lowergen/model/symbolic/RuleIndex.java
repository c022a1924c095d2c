package dev.lowergen.model.symbolic;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A def's rules of one kind, ready to be tried on patterns. */
public final class RuleIndex {
  private static final int MOST_WORK = 4_000_000;

  /** Trying a rule counts 1. It takes longer to make a subject, or to judge a match's condition. */
  private static final int WORK_FOR_A_SUBJECT = 10;

  private static final int WORK_FOR_A_CONDITION = 500;

  private final Map<Opcode, List<RuleMatch>> byRoot = new HashMap<>();
  private final IdentityHashMap<RewriteRule, List<RuleMatch>> byRule = new IdentityHashMap<>();

  private long work;

  public RuleIndex(Rewrites rewrites, RewriteRule.Kind kind) {
    for (RewriteRule rule : rewrites.of(kind)) {
      List<RuleMatch> ways = RuleMatch.of(rule);
      byRule.put(rule, ways);
      rule.rootOpcodes()
          .forEach(root -> byRoot.computeIfAbsent(root, first -> new ArrayList<>()).addAll(ways));
    }
  }

  /** The first has the operands as they are written. */
  public List<RuleMatch> waysOf(RewriteRule rule) {
    return requireNonNull(byRule.get(rule));
  }

  /**
   * The ways in which the rules could match a subject's root, in the order in which to try them.
   */
  public List<RuleMatch> waysFor(Pattern subject) {
    return subject.opcodes().isEmpty()
        ? List.of()
        : byRoot.getOrDefault(subject.opcodes().get(0), List.of());
  }

  /** In the order in which they are tried. */
  public List<PatternMatch> matches(Pattern subject) {
    return matches(waysFor(subject), subject);
  }

  /** Likewise, for some of the ways. */
  public List<PatternMatch> matches(List<RuleMatch> ways, Pattern subject) {
    List<PatternMatch> matches = new ArrayList<>();
    work += WORK_FOR_A_SUBJECT;
    for (RuleMatch way : ways) {
      Optional<PatternMatch> match = PatternMatch.of(way, subject);
      match.ifPresent(matches::add);
      work +=
          match.filter(one -> !one.condition().equals(Formula.always())).isPresent()
              ? WORK_FOR_A_CONDITION
              : 1;
    }
    return matches;
  }

  /** Whoever tries every rule on every other stops here, as that takes quadratic time. */
  public boolean isOverworked() {
    return work > MOST_WORK;
  }

  /** Whether some rule is sure to match each graph that a subject stands for. */
  public boolean covers(Pattern subject) {
    return covers(subject, Subjects.bounds(subject));
  }

  /** Likewise, for those graphs in which a condition holds. */
  public boolean covers(Pattern subject, Formula known) {
    return !sufficient(matches(subject), known).isEmpty();
  }

  /** One of some matches that always applies, or else all if one of them always does, or none. */
  public static List<PatternMatch> sufficient(List<PatternMatch> matches, Formula known) {
    for (PatternMatch match : matches) {
      if (Logic.implies(known, match.condition())) {
        return List.of(match);
      }
    }
    return matches.size() > 1 && Logic.implies(known, PatternMatch.any(matches))
        ? matches
        : List.of();
  }
}
