package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.legalize.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Tells which of the cells that a target has set some graph has reached. */
final class Coverage {
  private final Set<Cell> reached = new HashSet<>();

  void reached(Cell cell) {
    reached.add(cell);
  }

  /**
   * A line for each row with cells that were not. Expand cells are left out: LLVM's defaults set
   * thousands, mostly for opcodes that no graph can have on their types.
   */
  List<String> missed(TargetLoweringBase tables, Collection<ISD> opcodes) {
    Map<String, List<EVT>> rows = new LinkedHashMap<>();
    BiConsumer<String, Map.Entry<Cell, EVT>> note =
        (row, cell) -> {
          LegalizeAction action = cell.getKey().action();
          if ((action == LegalizeAction.CUSTOM
                  || action == LegalizeAction.PROMOTE
                  || action == LegalizeAction.LIB_CALL)
              && !reached.contains(cell.getKey())) {
            rows.computeIfAbsent(row + " " + action, r -> new ArrayList<>()).add(cell.getValue());
          }
        };
    for (ISD opcode : opcodes) {
      for (MVT type : MVT.all()) {
        if (tables.isTypeLegal(type)
            || type == MVT.Other
            || tables.isOperationCustom(opcode, type)) {
          note.accept(
              opcode.name(),
              Map.entry(
                  new Cell.Operation(opcode, type, tables.getOperationAction(opcode, type)), type));
        }
      }
    }
    for (MVT type : MVT.all().stream().filter(tables::isTypeLegal).toList()) {
      for (CondCode code :
          opcodes.contains(ISD.SETCC) ? List.of(CondCode.values()) : List.<CondCode>of()) {
        note.accept(
            code.name(),
            Map.entry(new Cell.Condition(code, type, tables.getCondCodeAction(code, type)), type));
      }
      for (MVT memory :
          MVT.all().stream()
              .filter(
                  m ->
                      m.hasSameLanes(type)
                          && m.isInteger() == type.isInteger()
                          && m.isNumeric()
                          && m.bitsLT(type))
              .toList()) {
        for (LoadExtType kind : LoadExtType.values()) {
          boolean store = kind == LoadExtType.NON_EXTLOAD;
          if (opcodes.contains(store ? ISD.STORE : ISD.LOAD)) {
            LegalizeAction action =
                store
                    ? tables.getTruncStoreAction(type, memory)
                    : tables.getLoadExtAction(kind, type, memory);
            note.accept(
                (store ? "truncating store of " : kind + " to ") + type,
                Map.entry(new Cell.Access(kind, type, memory, action), memory));
          }
        }
      }
    }
    return rows.entrySet().stream()
        .map(
            row ->
                row.getValue().stream()
                    .map(EVT::toString)
                    .collect(joining(" ", row.getKey() + ": ", "")))
        .toList();
  }
}
