package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Cell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Records which Promote, LibCall and Custom cells the graphs have reached. */
final class Coverage {
  private static final Set<LegalizeAction> SET =
      EnumSet.of(LegalizeAction.PROMOTE, LegalizeAction.LIB_CALL, LegalizeAction.CUSTOM);

  /** A cell, as the report names it. */
  private record Place(String row, EVT column, Cell cell) {}

  private final Set<Cell> reached = ConcurrentHashMap.newKeySet();

  void reached(Cell cell) {
    if (SET.contains(cell.action())) {
      reached.add(cell);
    }
  }

  /**
   * Records a call of a handler. One that declines an illegal type leaves no step in the trace,
   * though its cell was reached.
   */
  void handled(SDNode node, TargetLoweringBase tables) {
    if (node instanceof MemSDNode access && access.isIndexed()) {
      reached(Cell.Indexed.of(access, tables));
      return;
    }
    Stream.concat(
            node.getValueTypes().stream(), node.getOperands().stream().map(SDValue::getValueType))
        .filter(type -> type.isNumeric() && !tables.isTypeLegal(type))
        .forEach(
            type -> reached(new Cell.Operation(node.getOpcode(), type, LegalizeAction.CUSTOM)));
  }

  /**
   * A line for each row that has unreached cells. Expand cells are left out, since LLVM's defaults
   * set thousands that no graph can reach.
   */
  List<String> missed(TargetLoweringBase tables, Collection<ISD> opcodes) {
    Map<String, List<EVT>> rows = new LinkedHashMap<>();
    List<EVT> legal = tables.getRelease().types().stream().filter(tables::isTypeLegal).toList();
    Stream.concat(
            opcodes.stream()
                .flatMap(
                    opcode -> Stream.concat(operations(tables, opcode), indexed(tables, opcode))),
            legal.stream().flatMap(type -> others(tables, opcodes, type)))
        .filter(place -> SET.contains(place.cell.action()) && !reached.contains(place.cell))
        .forEach(
            place ->
                rows.computeIfAbsent(
                        place.row + " " + place.cell.action(), row -> new ArrayList<>())
                    .add(place.column));
    return rows.entrySet().stream()
        .map(
            row ->
                row.getValue().stream()
                    .map(EVT::toString)
                    .collect(joining(" ", row.getKey() + ": ", "")))
        .toList();
  }

  private static Stream<Place> operations(TargetLoweringBase tables, ISD opcode) {
    return tables.getRelease().types().stream()
        .filter(t -> tables.isTypeLegal(t) || t == MVT.Other || tables.isOperationCustom(opcode, t))
        .map(
            t ->
                new Place(
                    opcode.name(),
                    t,
                    new Cell.Operation(opcode, t, tables.getOperationAction(opcode, t))));
  }

  private static Stream<Place> indexed(TargetLoweringBase tables, ISD opcode) {
    return Stream.of(MemIndexedMode.values())
        .filter(
            mode -> mode != MemIndexedMode.UNINDEXED && (opcode == ISD.LOAD || opcode == ISD.STORE))
        .flatMap(
            mode ->
                tables.getRelease().types().stream()
                    .map(memory -> Cell.Indexed.of(opcode, mode, memory, tables)))
        .filter(cell -> cell.action() == LegalizeAction.CUSTOM)
        .map(cell -> new Place(cell.mode() + " " + opcode, cell.memory(), cell));
  }

  /** The condition codes, extending loads and truncating stores of a legal type. */
  private static Stream<Place> others(
      TargetLoweringBase tables, Collection<ISD> opcodes, EVT type) {
    Stream<Place> conditions =
        Stream.of(CondCode.values())
            .filter(code -> opcodes.contains(ISD.SETCC))
            .map(
                code ->
                    new Place(
                        code.name(),
                        type,
                        new Cell.Condition(code, type, tables.getCondCodeAction(code, type))));
    List<LoadExtType> kinds =
        Stream.of(LoadExtType.values())
            .filter(
                kind -> opcodes.contains(kind == LoadExtType.NON_EXTLOAD ? ISD.STORE : ISD.LOAD))
            .toList();
    Stream<Place> accesses =
        tables.getRelease().types().stream()
            .filter(m -> m.isNumeric() && m.isInteger() == type.isInteger())
            .filter(m -> m.hasSameLanes(type) && m.bitsLT(type))
            .flatMap(memory -> kinds.stream().map(kind -> access(tables, kind, type, memory)));
    return Stream.concat(conditions, accesses);
  }

  private static Place access(TargetLoweringBase tables, LoadExtType kind, EVT type, EVT memory) {
    boolean store = kind == LoadExtType.NON_EXTLOAD;
    LegalizeAction action =
        store
            ? tables.getTruncStoreAction(type, memory)
            : tables.getLoadExtAction(kind, type, memory);
    return new Place(
        (store ? "truncating store of " : kind + " to ") + type,
        memory,
        new Cell.Access(kind, type, memory, action));
  }
}
