package dev.lowergen.emit;

import static java.util.stream.Collectors.joining;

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

  private void add(Tables tables, Row row, MVT type) {
    if (row instanceof Row.Operation operation) {
      add(operation.opcode(), operation.opcode().name() + " is Custom on", type);
    } else if (row instanceof Row.LoadExt load) {
      add(load.atomic() ? ISD.ATOMIC_LOAD : ISD.LOAD, "An extending load is Custom from", type);
    } else if (row instanceof Row.TruncStore) {
      add(ISD.STORE, "A truncating store is Custom to", type);
    } else if (row instanceof Row.Indexed indexed) {
      add(indexed.access().opcode(), "An indexed access is Custom on", type);
    } else {
      Stream.concat(
              COMPARISONS.stream(),
              OPTIONAL_COMPARISONS.stream()
                  .filter(op -> tables.getOperationAction(op, type) != LegalizeAction.EXPAND))
          .forEach(opcode -> add(opcode, "A condition code is Custom on", type));
    }
  }

  private void add(Opcode opcode, String reason, MVT type) {
    found
        .computeIfAbsent(opcode, op -> new TreeMap<>())
        .computeIfAbsent(reason, r -> EnumSet.noneOf(MVT.class))
        .add(type);
  }
}
