package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A def's rules of one kind, ready to be tried on patterns. */
public final class RuleIndex {
  private static final int MOST_WORK = 4_000_000;

  /** Trying a rule counts 1. It takes longer to make a subject, or to judge a match's condition. */
  private static final int WORK_FOR_A_SUBJECT = 10;

  private static final int WORK_FOR_A_CONDITION = 500;

  private final Map<Opcode, List<RewriteRule>> rules;

  /** Each is made when a subject first has its opcode. */
  private final Map<Opcode, RootIndex> roots = new HashMap<>();

  private long work;

  public RuleIndex(Rewrites rewrites, RewriteRule.Kind kind) {
    rules = rewrites.byRoot(kind);
  }

  /**
   * The ways in which the rules could match a subject's root, in the order in which to try them.
   */
  public List<RuleMatch> waysFor(Pattern subject) {
    return rootOf(subject).ways();
  }

  /**
   * The rules before one that may overlap with it, in order: the two have a node in common as they
   * are written, or one matches the other's pattern in some order of its operands.
   */
  public List<RewriteRule> rivalsOf(RewriteRule rule) {
    List<RuleMatch> ways = rootOf(rule.source()).relatedBefore(rule);
    work += ways.size();
    return ways.stream().map(RuleMatch::rule).distinct().toList();
  }

  /** In the order in which they are tried. */
  public List<PatternMatch> matches(Pattern subject) {
    return matches(rootOf(subject).matching(subject), subject);
  }

  /** Likewise, for the rules that are tried before one. */
  public List<PatternMatch> matchesBefore(RewriteRule rule, Pattern subject) {
    return matches(rootOf(subject).matchingBefore(rule, subject), subject);
  }

  /** Likewise, for one rule. */
  public List<PatternMatch> matchesOf(RewriteRule rule, Pattern subject) {
    return matches(rule.ways(), subject);
  }

  private RootIndex rootOf(Pattern subject) {
    List<Opcode> opcodes = subject.opcodes();
    return opcodes.isEmpty()
        ? new RootIndex(List.of())
        : roots.computeIfAbsent(
            opcodes.get(0), root -> new RootIndex(rules.getOrDefault(root, List.of())));
  }

  private List<PatternMatch> matches(List<RuleMatch> ways, Pattern subject) {
    List<PatternMatch> matches = new ArrayList<>();
    work += WORK_FOR_A_SUBJECT;
    for (RuleMatch way : ways) {
      Optional<PatternMatch> match = PatternMatch.of(way, subject);
      match.ifPresent(matches::add);
      work +=
          match.filter(one -> !one.condition().isAlways()).isPresent() ? WORK_FOR_A_CONDITION : 1;
    }
    return matches;
  }

  /** Whether the checks should stop. Rules that all overlap take quadratic time to compare. */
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
