package dev.lowergen.explain;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.Target;
import dev.lowergen.model.coverage.NodeForms;
import dev.lowergen.model.coverage.Selectable;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.symbolic.PatternMatch;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.symbolic.Subjects;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a Custom cell to its {@code Lower} rules, and a Legal one to its patterns. */
final class RuleFinder {
  private static final int MOST_RULES = 8;
  private static final int WIDTH = 200;
  private static final String SELECTED =
      "It is selected by the first of these patterns that matches.";

  private final Tables tables;
  private final Selectable selectable;
  private final RuleIndex lowers;
  private final Map<Cell.Action, List<RewriteRule>> lowersByCell;
  private final Map<Cell.Action, List<RewriteRule>> patternsByCell;
  private final Map<Opcode, List<RewriteRule>> patternsByRoot;
  private final Map<Cell.Action, Selectable.Gap> gaps = new HashMap<>();

  RuleFinder(Target target) {
    tables = target.tables();
    selectable = new Selectable(tables, target.rewrites());
    lowers = new RuleIndex(target.rewrites(), RewriteRule.Kind.LOWER);
    lowersByCell = byCell(target.rewrites().of(RewriteRule.Kind.LOWER));
    patternsByCell = byCell(target.rewrites().of(RewriteRule.Kind.SELECT));
    patternsByRoot = target.rewrites().byRoot(RewriteRule.Kind.SELECT);
    selectable.gaps().forEach(gap -> gaps.put(gap.cell(), gap));
  }

  private Map<Cell.Action, List<RewriteRule>> byCell(List<RewriteRule> rules) {
    Map<Cell.Action, List<RewriteRule>> byCell = new HashMap<>();
    for (RewriteRule rule : rules) {
      RootCells.readFor(rule.source(), tables)
          .forEach(cell -> byCell.computeIfAbsent(cell, first -> new ArrayList<>()).add(rule));
    }
    return byCell;
  }

  /**
   * Puts the rules of a Custom cell before its handler, or in its place if they take every node.
   */
  Consequence ofCustom(Cell.Action cell, Consequence handler) {
    List<RewriteRule> rules = lowersByCell.getOrDefault(cell, List.of());
    if (rules.isEmpty()) {
      return handler;
    }
    String step =
        "Lower at "
            + Prose.list(
                rules.stream()
                    .map(rule -> rule.origin().span().brief())
                    .distinct()
                    .limit(MOST_RULES)
                    .toList());
    return NodeForms.areAllMatched(tables, cell, lowers)
        ? describe(
            step,
            "The first of these rules that matches replaces the node, and one always does.",
            rules)
        : describe(
            Stream.concat(Stream.of(step), handler.steps().stream()).collect(joining(", or else ")),
            "These rules are tried first. " + handler.meaning(),
            rules);
  }

  /** Empty if the def has no instructions, or none and no need of one for this cell. */
  Optional<Consequence> ofLegal(Cell.Action cell) {
    List<RewriteRule> rules = patternsByCell.getOrDefault(cell, List.of());
    if (!selectable.hasInstructions() || (rules.isEmpty() && !gaps.containsKey(cell))) {
      return Optional.empty();
    } else if (rules.isEmpty()) {
      return Optional.of(
          Consequence.end(
              "It is left for instruction selection, which has no pattern for it.", "no pattern"));
    } else if (gaps.containsKey(cell)) {
      return Optional.of(
          describe(
              instructions(rules) + ", or else no pattern",
              "It is left for instruction selection, but these patterns match only some of its nodes.",
              rules));
    }
    List<RewriteRule> general = general(cell);
    return Optional.of(
        describe(
            instructions(general.isEmpty() ? rules : general),
            SELECTED,
            generalOnesKept(general, rules)));
  }

  /** Empty if one of the target's nodes has no pattern. */
  Optional<Consequence> ofNode(Opcode node) {
    return Optional.ofNullable(patternsByRoot.get(node))
        .map(rules -> describe(instructions(rules), SELECTED, rules));
  }

  /** The rules that select a node of the cell if nothing is known of its operands. */
  private List<RewriteRule> general(Cell.Action cell) {
    return NodeForms.reading(tables, cell).stream()
        .flatMap(
            form ->
                RuleIndex.sufficient(selectable.patterns().matches(form), Subjects.bounds(form))
                    .stream())
        .map(PatternMatch::rule)
        .distinct()
        .toList();
  }

  /** Moves special cases to the end of a long list, where they will be cut off. */
  private static List<RewriteRule> generalOnesKept(
      List<RewriteRule> general, List<RewriteRule> rules) {
    Set<RewriteRule> shown =
        Stream.concat(general.stream(), rules.stream())
            .distinct()
            .limit(MOST_RULES)
            .collect(toSet());
    return Stream.concat(
            rules.stream().filter(shown::contains),
            rules.stream().filter(rule -> !shown.contains(rule)))
        .toList();
  }

  private static String instructions(List<RewriteRule> rules) {
    List<String> ways =
        rules.stream()
            .map(rule -> instructionsOf(rule).map(Instruction::name).collect(joining(" + ")))
            .map(names -> names.isEmpty() ? "other nodes" : names)
            .distinct()
            .toList();
    return ways.stream().limit(3).collect(joining(" or ", "", ways.size() > 3 ? " or others" : ""));
  }

  /** In the order in which they run. */
  private static Stream<Instruction> instructionsOf(RewriteRule rule) {
    return rule.results().stream().flatMap(RuleFinder::instructionsOf);
  }

  private static Stream<Instruction> instructionsOf(Pattern made) {
    return Stream.concat(
        made.operands().stream().flatMap(RuleFinder::instructionsOf),
        made instanceof Pattern.Node node
                && node.opcode() instanceof Instruction own
                && !own.isOperand()
            ? Stream.of(own)
            : Stream.empty());
  }

  private static Consequence describe(String step, String meaning, List<RewriteRule> rules) {
    List<String> lines = new ArrayList<>();
    for (RewriteRule rule : rules.subList(0, Math.min(MOST_RULES, rules.size()))) {
      lines.add(rule.origin().span().brief() + ": " + Prose.clip(rule.toString(), WIDTH));
      instructionsOf(rule)
          .limit(MOST_RULES)
          .flatMap(instruction -> instruction.text().lines().limit(MOST_RULES))
          .forEach(line -> lines.add("    " + Prose.clip(line, WIDTH)));
    }
    if (rules.size() > MOST_RULES) {
      lines.add("and " + (rules.size() - MOST_RULES) + " more");
    }
    return new Consequence(List.of(step), meaning, Optional.empty(), lines);
  }
}
