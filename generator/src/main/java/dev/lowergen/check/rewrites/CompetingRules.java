package dev.lowergen.check.rewrites;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Rewrite rules that earlier ones leave nothing to match, or beat only by coming first. */
public final class CompetingRules implements Check {
  /** For one line. A message shows fewer than these. */
  private static final int MOST_OVERLAPS = 20;

  /** All that one line comes to, in every def, loop turn and choice of types. */
  private static final class Line {
    final RewriteRule.Origin origin;
    final List<Diagnostic.Note> shadows = new ArrayList<>();
    final List<Map.Entry<RewriteRule.Origin, Rivals.Overlap>> overlaps = new ArrayList<>();
    boolean isInstruction;
    boolean isEverUsed;

    Line(RewriteRule.Origin origin) {
      this.origin = origin;
    }
  }

  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    Map<Span.Place, Line> lines = new LinkedHashMap<>();
    defs.forEach(def -> compare(def.target().rewrites(), lines));
    for (Line line : lines.values()) {
      if (line.isEverUsed) {
        line.overlaps.forEach(found -> report(found.getKey(), found.getValue(), findings));
      } else {
        String claim =
            line.isInstruction ? "this instruction is never selected" : "this rule never applies";
        String reason =
            line.shadows.isEmpty()
                ? "its condition cannot hold"
                : "all that it matches is taken first";
        findings.add(Code.SHADOWED_RULE, line.origin, claim + ", since " + reason, line.shadows);
      }
    }
  }

  @Override
  public Stream<Guard> needed(OpenTarget open) {
    Map<RewriteRule.Kind, Rivals> ofAll = new EnumMap<>(RewriteRule.Kind.class);
    Map<RewriteRule, Guard> guards = new HashMap<>();
    open.rewrites().rules().forEach(rule -> guards.merge(rule.value(), rule.guard(), Guard::or));
    return open.rewrites().rules().stream()
        .map(Guarded::value)
        .filter(rule -> rule.kind() != RewriteRule.Kind.DEFINE)
        .filter(
            rule ->
                ofAll
                    .computeIfAbsent(
                        rule.kind(), kind -> new Rivals(open.merged().rewrites(), kind))
                    .shadowing(rule)
                    .isPresent())
        .map(rule -> unshadowed(open, rule, guards));
  }

  /** One combination in which a rule can apply, found by ruling out each set that shadows it. */
  private static Guard unshadowed(
      OpenTarget open, RewriteRule rule, Map<RewriteRule, Guard> guards) {
    Guard left = open.allowed().and(requireNonNull(guards.get(rule)));
    while (!left.isNever()) {
      Set<String> combination = left.smallest().orElseThrow();
      Optional<List<RewriteRule>> earlier =
          new Rivals(open.rewrites().at(combination), rule.kind()).shadowing(rule);
      if (earlier.isEmpty()) {
        return open.combinations().features().exactly(combination);
      }
      left =
          left.without(
              earlier.get().stream()
                  .map(each -> requireNonNull(guards.get(each)))
                  .reduce(Guard.ALWAYS, Guard::and));
    }
    return Guard.NEVER;
  }

  private static void compare(Rewrites rewrites, Map<Span.Place, Line> lines) {
    Set<Integer> definitions =
        rewrites.of(RewriteRule.Kind.DEFINE).stream()
            .map(rule -> rule.origin().number())
            .collect(toSet());
    Predicate<RewriteRule> isMeaning = rule -> definitions.contains(rule.origin().number());
    Set<Opcode> madeByPats =
        rewrites.of(RewriteRule.Kind.SELECT).stream()
            .filter(isMeaning.negate())
            .flatMap(RewriteRule::resultParts)
            .flatMap(part -> part.opcodes().stream())
            .collect(toSet());
    // An instruction must have a meaning, even if it is there only for Pats to make.
    Predicate<RewriteRule> isForPats =
        isMeaning.and(rule -> madeByPats.containsAll(rule.results().get(0).opcodes()));

    for (RewriteRule.Kind kind : EnumSet.complementOf(EnumSet.of(RewriteRule.Kind.DEFINE))) {
      Rivals rivals = new Rivals(rewrites, kind);
      for (RewriteRule rule : rewrites.of(kind)) {
        Line line =
            lines.computeIfAbsent(rule.origin().span().place(), first -> new Line(rule.origin()));
        line.isInstruction = isMeaning.test(rule);
        line.isEverUsed |= isForPats.test(rule);
        if (!line.isEverUsed) {
          rivals
              .shadowing(rule)
              .ifPresentOrElse(
                  earlier ->
                      earlier.forEach(
                          one ->
                              line.shadows.add(one.origin().note("by " + PatternText.source(one)))),
                  () -> line.isEverUsed = true);
        }
        if (!isForPats.test(rule) && line.overlaps.size() < MOST_OVERLAPS) {
          rivals.overlaps(rule).stream()
              .filter(overlap -> !isForPats.test(overlap.earlier()))
              .forEach(overlap -> line.overlaps.add(Map.entry(rule.origin(), overlap)));
        }
      }
    }
  }

  private static void report(RewriteRule.Origin later, Rivals.Overlap overlap, Findings findings) {
    findings.add(
        Code.OVERLAPPING_RULES,
        later,
        "only the order in the file decides between this rule and an earlier one; give one a higher priority",
        List.of(
            overlap
                .earlier()
                .origin()
                .note("this one too matches " + PatternText.of(overlap.node()))));
  }
}
