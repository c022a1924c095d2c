package dev.lowergen.emit.family;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.Target;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.coverage.NodeForms;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/**
 * Finds the opcodes whose nodes some def's tables can send to a handler, and why. A cell counts
 * unless the def's rules lower all its nodes.
 */
final class CustomCells {
  private final Map<Opcode, Map<String, Set<EVT>>> found = new HashMap<>();

  private final Comparator<EVT> order;

  CustomCells(List<Target> targets) {
    order = Tables.typesOfAll(targets.stream().map(Target::tables).toList()).typeOrder();
    for (Target target : targets) {
      Tables tables = target.tables();
      Set<Opcode> withRules = target.rewrites().byRoot(RewriteRule.Kind.LOWER).keySet();
      RuleIndex rules = new RuleIndex(target.rewrites(), RewriteRule.Kind.LOWER);
      BiPredicate<Cell.Action, Opcode> isCovered =
          (cell, opcode) ->
              withRules.contains(opcode) && NodeForms.areAllMatched(tables, cell, opcode, rules);
      for (Row row : tables.rows()) {
        List<LegalizeAction> actions = tables.actions(row);
        if (!actions.contains(LegalizeAction.CUSTOM)) {
          continue;
        }
        for (int i = 0; i < actions.size(); i++) {
          if (actions.get(i) == LegalizeAction.CUSTOM) {
            add(tables, row, tables.types().get(i), isCovered);
          }
        }
      }
    }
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

  private void add(Tables tables, Row row, EVT type, BiPredicate<Cell.Action, Opcode> isCovered) {
    ActionTable table = row.table();
    String reason = table.subject(row) + " is Custom " + table.preposition();
    for (Opcode opcode : table.readers(tables, row, type)) {
      if (!isCovered.test(new Cell.Action(row, type), opcode)) {
        found
            .computeIfAbsent(opcode, op -> new TreeMap<>())
            .computeIfAbsent(reason, r -> new TreeSet<>(order))
            .add(type);
      }
    }
  }
}
