package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A def's rules of one kind, ready to be tried on patterns. */
public final class RuleIndex {
  private final Map<Opcode, List<RuleMatch>> byRoot = new HashMap<>();

  public RuleIndex(Rewrites rewrites, RewriteRule.Kind kind) {
    rewrites
        .byRoot(kind)
        .forEach(
            (opcode, rules) ->
                byRoot.put(
                    opcode, rules.stream().flatMap(rule -> RuleMatch.of(rule).stream()).toList()));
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
  public Stream<PatternMatch> matches(Pattern subject) {
    return waysFor(subject).stream().flatMap(way -> PatternMatch.of(way, subject).stream());
  }

  /** Whether some rule is sure to match each graph that a subject stands for. */
  public boolean covers(Pattern subject) {
    return covers(subject, Subjects.bounds(subject));
  }

  /** Likewise, for those graphs in which a condition holds. */
  public boolean covers(Pattern subject, Formula known) {
    return !sufficient(matches(subject).toList(), known).isEmpty();
  }

  /** One of some matches that always applies, or else all if one of them always does, or none. */
  public static List<PatternMatch> sufficient(List<PatternMatch> matches, Formula known) {
    for (PatternMatch match : matches) {
      if (Conditions.implies(known, match.condition())) {
        return List.of(match);
      }
    }
    Formula any = Conditions.any(matches.stream().map(PatternMatch::condition).toList());
    return matches.size() > 1 && Conditions.implies(known, any) ? matches : List.of();
  }
}
