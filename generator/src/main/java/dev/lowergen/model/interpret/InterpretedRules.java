package dev.lowergen.model.interpret;

import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleIdentity;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Applies a def's rules as its generated matchers would, for the commands that have no class path.
 * A rule that needs Java never matches.
 */
public final class InterpretedRules implements RuleSet {
  private final Rewrites rewrites;

  /** Filled as they are needed: most tables are only checked or emitted. */
  private final Map<RewriteRule.Kind, Map<Opcode, List<RuleMatch>>> matches =
      new ConcurrentHashMap<>();

  private InterpretedRules(Rewrites rewrites) {
    this.rewrites = rewrites;
  }

  public static RuleSet of(Rewrites rewrites) {
    return rewrites.isEmpty() ? NONE : new InterpretedRules(rewrites);
  }

  @Override
  public boolean lower(Rewriting rewriting) {
    return apply(RewriteRule.Kind.LOWER, rewriting);
  }

  @Override
  public boolean combines(Opcode opcode) {
    return !matchesFor(RewriteRule.Kind.COMBINE, opcode).isEmpty();
  }

  @Override
  public boolean combine(Rewriting rewriting) {
    return apply(RewriteRule.Kind.COMBINE, rewriting);
  }

  @Override
  public boolean select(Rewriting rewriting) {
    return apply(RewriteRule.Kind.SELECT, rewriting);
  }

  @Override
  public boolean define(Rewriting rewriting) {
    return apply(RewriteRule.Kind.DEFINE, rewriting);
  }

  @Override
  public List<String> patternsFor(Opcode opcode) {
    return rewrites.byRoot(RewriteRule.Kind.SELECT).getOrDefault(opcode, List.of()).stream()
        .map(PatternText::summary)
        .toList();
  }

  @Override
  public List<Instruction> instructions() {
    return rewrites.instructions();
  }

  @Override
  public List<String> registersOf(String registerClass) {
    return rewrites.registers().getOrDefault(registerClass, List.of());
  }

  @Override
  public String fingerprint() {
    return RuleIdentity.fingerprint(rewrites);
  }

  private boolean apply(RewriteRule.Kind kind, Rewriting rewriting) {
    for (RuleMatch match : matchesFor(kind, rewriting.root().getOpcode())) {
      if (new MatchRun(match, rewriting).apply()) {
        return true;
      }
    }
    return false;
  }

  private List<RuleMatch> matchesFor(RewriteRule.Kind kind, Opcode opcode) {
    return matches.computeIfAbsent(kind, this::matchesByRoot).getOrDefault(opcode, List.of());
  }

  private Map<Opcode, List<RuleMatch>> matchesByRoot(RewriteRule.Kind kind) {
    Map<Opcode, List<RuleMatch>> byRoot = new HashMap<>();
    rewrites
        .byRoot(kind)
        .forEach(
            (opcode, rules) ->
                byRoot.put(
                    opcode,
                    rules.stream()
                        .filter(rule -> !rule.needsJava())
                        .flatMap(rule -> rule.ways().stream())
                        .toList()));
    return byRoot;
  }
}
