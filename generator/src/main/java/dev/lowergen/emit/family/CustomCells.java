package dev.lowergen.emit.family;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Target;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.coverage.NodeForms;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Finds the opcodes whose nodes some def's tables can send to a handler, and why. A cell counts
 * unless the def's rules lower all its nodes.
 */
final class CustomCells {
  private final Map<Opcode, Map<String, Set<EVT>>> found = new HashMap<>();

  private final Comparator<EVT> order;

  CustomCells(List<Family.Member> members) {
    order =
        Tables.typesOfAll(members.stream().map(member -> member.target().tables()).toList())
            .typeOrder();
    List<OpenTarget> programs = members.stream().flatMap(member -> member.open().stream()).toList();
    programs.forEach(this::addAll);
    for (Family.Member member : members) {
      // A def that is one combination of a program adds nothing to it.
      if (member.program().filter(programs::contains).isEmpty()) {
        addAll(member.target());
      }
    }
  }

  private void addAll(Target target) {
    Tables tables = target.tables();
    Set<Opcode> withRules = target.rewrites().byRoot(RewriteRule.Kind.LOWER).keySet();
    RuleIndex rules = new RuleIndex(target.rewrites(), RewriteRule.Kind.LOWER);
    for (Row row : tables.rows()) {
      List<LegalizeAction> actions = tables.actions(row);
      if (!actions.contains(LegalizeAction.CUSTOM)) {
        continue;
      }
      for (int i = 0; i < actions.size(); i++) {
        if (actions.get(i) == LegalizeAction.CUSTOM) {
          Cell.Action cell = new Cell.Action(row, tables.types().get(i));
          add(
              cell,
              readers(
                  tables,
                  cell,
                  op -> withRules.contains(op) ? Optional.of(rules) : Optional.empty()));
        }
      }
    }
  }

  private void addAll(OpenTarget open) {
    Tables tables = open.merged().tables();
    Map<Opcode, List<Guarded<RewriteRule>>> lowers = lowersByRoot(open);
    IdentityHashMap<Cases<LegalizeAction>, Guard> whereCustom = new IdentityHashMap<>();
    for (Row row : tables.rows()) {
      List<Cases<LegalizeAction>> actions = open.cells().casesOf(row);
      for (int i = 0; i < actions.size(); i++) {
        Guard custom =
            whereCustom.computeIfAbsent(
                actions.get(i), cell -> cell.where(LegalizeAction.CUSTOM::equals));
        if (!custom.isNever()) {
          Cell.Action cell = new Cell.Action(row, tables.types().get(i));
          open.ask(
                  custom,
                  () ->
                      readers(
                          tables,
                          cell,
                          opcode -> current(open, lowers.getOrDefault(opcode, List.of()))))
              .values()
              .forEach(opcodes -> add(cell, opcodes));
        }
      }
    }
  }

  private static Map<Opcode, List<Guarded<RewriteRule>>> lowersByRoot(OpenTarget open) {
    Map<Opcode, List<Guarded<RewriteRule>>> lowers = new HashMap<>();
    for (Guarded<RewriteRule> rule : open.rewrites().rules()) {
      if (rule.value().kind() == RewriteRule.Kind.LOWER) {
        rule.value()
            .rootOpcodes()
            .forEach(root -> lowers.computeIfAbsent(root, first -> new ArrayList<>()).add(rule));
      }
    }
    return lowers;
  }

  /** Those of some rules that the current combinations of features have. */
  private static Optional<RuleIndex> current(OpenTarget open, List<Guarded<RewriteRule>> lowers) {
    List<RewriteRule> rules =
        lowers.stream()
            .filter(rule -> open.forks().holds(rule.guard()))
            .map(Guarded::value)
            .toList();
    Rewrites alone = new Rewrites(rules, List.of(), Map.of(), List.of());
    return rules.isEmpty()
        ? Optional.empty()
        : Optional.of(new RuleIndex(alone, RewriteRule.Kind.LOWER));
  }

  /** The opcodes that read a cell, and of whose nodes the rules leave some. */
  private static List<? extends Opcode> readers(
      Tables tables, Cell.Action cell, Function<Opcode, Optional<RuleIndex>> rulesFor) {
    return cell.table().readers(tables, cell.row(), cell.type()).stream()
        .filter(
            opcode ->
                rulesFor
                    .apply(opcode)
                    .filter(rules -> NodeForms.areAllMatched(tables, cell, opcode, rules))
                    .isEmpty())
        .toList();
  }

  boolean has(Opcode opcode) {
    return found.containsKey(opcode);
  }

  /** Sentences such as "LOAD is Custom on i1, v2i32." */
  List<String> reasons(Opcode opcode) {
    return found.getOrDefault(opcode, Map.of()).entrySet().stream()
        .map(
            e ->
                e.getValue().stream()
                    .map(EVT::toString)
                    .collect(joining(", ", e.getKey() + " ", ".")))
        .toList();
  }

  private void add(Cell.Action cell, List<? extends Opcode> readers) {
    String reason = cell.table().subject(cell.row()) + " is Custom " + cell.table().preposition();
    for (Opcode opcode : readers) {
      found
          .computeIfAbsent(opcode, op -> new TreeMap<>())
          .computeIfAbsent(reason, r -> new TreeSet<>(order))
          .add(cell.type());
    }
  }
}
