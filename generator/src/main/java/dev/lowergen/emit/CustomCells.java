package dev.lowergen.emit;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.ActionTable;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the opcodes whose nodes some def's tables can send to a handler, and why. */
final class CustomCells {
  /** The nodes that always read the condition-code table. */
  private static final List<ISD> COMPARISONS = List.of(ISD.SETCC, ISD.SELECT_CC, ISD.BR_CC);

  /** Those that read it too, but are Expand unless a target asks for them. */
  private static final List<ISD> OPTIONAL_COMPARISONS =
      List.of(ISD.SETCCCARRY, ISD.STRICT_FSETCC, ISD.STRICT_FSETCCS, ISD.VP_SETCC);

  private final Map<Opcode, Map<String, Set<MVT>>> found = new HashMap<>();

  CustomCells(List<Target> targets) {
    for (Target target : targets) {
      Tables tables = target.tables();
      for (Row row : tables.rows()) {
        List<LegalizeAction> actions = tables.actions(row);
        if (!actions.contains(LegalizeAction.CUSTOM)) {
          continue;
        }
        for (MVT type : MVT.all()) {
          if (actions.get(type.ordinal()) == LegalizeAction.CUSTOM) {
            add(tables, row, type);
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
            e -> e.getValue().stream().map(MVT::name).collect(joining(", ", e.getKey() + " ", ".")))
        .toList();
  }

  /** The opcodes of the nodes that read a cell. */
  static List<? extends Opcode> readers(Tables tables, Row row, MVT type) {
    if (row instanceof Row.Operation operation) {
      return List.of(operation.opcode());
    } else if (row instanceof Row.LoadExt load) {
      return List.of(load.atomic() ? ISD.ATOMIC_LOAD : ISD.LOAD);
    } else if (row instanceof Row.TruncStore) {
      return List.of(ISD.STORE);
    } else if (row instanceof Row.Indexed indexed) {
      return List.of(indexed.access().opcode());
    }
    return Stream.concat(
            COMPARISONS.stream(),
            OPTIONAL_COMPARISONS.stream()
                .filter(op -> tables.getOperationAction(op, type) != LegalizeAction.EXPAND))
        .toList();
  }

  private void add(Tables tables, Row row, MVT type) {
    String reason =
        switch (ActionTable.of(row)) {
          case OPERATIONS -> row.title() + " is Custom on";
          case EXTENDING_LOADS, ATOMIC_LOADS -> "An extending load is Custom from";
          case TRUNCATING_STORES -> "A truncating store is Custom to";
          case INDEXED -> "An indexed access is Custom on";
          case CONDITION_CODES -> "A condition code is Custom on";
        };
    readers(tables, row, type).forEach(opcode -> add(opcode, reason, type));
  }

  private void add(Opcode opcode, String reason, MVT type) {
    found
        .computeIfAbsent(opcode, op -> new TreeMap<>())
        .computeIfAbsent(reason, r -> EnumSet.noneOf(MVT.class))
        .add(type);
  }
}
