package dev.lowergen.check.promotions;

import dev.lowergen.check.combinations.CombinationSearch;
import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Write;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An operation on a legal type that a node can have and is Promote, not by the defaults alone. */
record PromotedCell(Opcode opcode, EVT type, Optional<EVT> to, List<TrackedWrite> writes) {
  /** A stream, since every cell of every operation may be one. */
  static Stream<PromotedCell> in(WriteHistory def) {
    Tables tables = def.tables();
    return def.writes().stream()
        .flatMap(write -> candidates(write.effect()).stream())
        .filter(cell -> isPromoted(tables, cell))
        .distinct()
        .flatMap(
            cell ->
                cell.row().isOperation() && isRead(def, cell.row().opcode(), cell.type())
                    ? Stream.of(of(def, cell.row().opcode(), cell.type()))
                    : Stream.empty());
  }

  /** Searches each cell that a rule may promote, in all combinations. It knows no writes. */
  static Stream<Guarded<Mistake>> foresee(
      OpenTarget open, Function<PromotedCell, Stream<Mistake>> search) {
    Map<Cell.Action, Guard> written = new LinkedHashMap<>();
    for (Guarded<Write> write : open.writes()) {
      if (!write.value().isDefault()) {
        candidates(write.value().effect())
            .forEach(cell -> written.merge(cell, write.guard(), Guard::or));
      }
    }
    Tables tables = open.merged().tables();
    return Guarded.of(written).stream()
        .filter(cell -> cell.value().row().isOperation())
        .flatMap(
            cell ->
                CombinationSearch.find(
                    open, cell.guard(), () -> search(tables, cell.value(), search)));
  }

  /** Whether a node can reach the cell may depend on every legal type, so that is asked last. */
  private static Stream<Mistake> search(
      Tables tables, Cell.Action cell, Function<PromotedCell, Stream<Mistake>> search) {
    Opcode opcode = cell.row().opcode();
    EVT type = cell.type();
    return isPromoted(tables, cell)
        ? search
            .apply(new PromotedCell(opcode, type, tables.destination(opcode, type), List.of()))
            .filter(found -> mayOccur(tables, opcode, type))
        : Stream.empty();
  }

  private static boolean isPromoted(Tables tables, Cell.Action cell) {
    return tables.isTypeLegal(cell.type()) && cell.in(tables) == LegalizeAction.PROMOTE;
  }

  private static boolean mayOccur(Tables tables, Opcode opcode, EVT type) {
    return opcode == ISD.VAARG || ReachableCells.mayOccur(tables, opcode, type);
  }

  private static boolean isRead(WriteHistory def, Opcode opcode, EVT type) {
    if (opcode == ISD.ATOMIC_SWAP && type.isFloatingPoint() && !type.isVector()) {
      // The defaults promote these, so a rule adds nothing unless it names another destination.
      return def.lastWrite(new Cell.Destination(opcode, type)).isPresent();
    }
    return mayOccur(def.tables(), opcode, type);
  }

  private static PromotedCell of(WriteHistory def, Opcode opcode, EVT type) {
    return new PromotedCell(
        opcode, type, def.tables().destination(opcode, type), def.lastWrites(cells(opcode, type)));
  }

  private static List<Cell.Action> candidates(Effect effect) {
    if (effect instanceof Effect.Destinations set) {
      return Cell.product(set.opcodes(), set.types(), Cell::of);
    }
    return effect instanceof Effect.Actions set && set.action() == LegalizeAction.PROMOTE
        ? set.cells()
        : List.of();
  }

  /** The two cells that make a promotion. */
  static Stream<Cell> cells(Opcode opcode, EVT type) {
    return Stream.of(Cell.of(opcode, type), new Cell.Destination(opcode, type));
  }

  /** Points at the destination if a rule names one, and else at the Promote. */
  void report(Findings findings, Code code, String claim, List<Diagnostic.Note> hints) {
    TrackedWrite blamed =
        writes.stream()
            .filter(write -> write.effect() instanceof Effect.Destinations)
            .findFirst()
            .orElse(writes.get(0));
    Stream<Diagnostic.Note> others = blamed.notesAtOthers(writes, "made Promote here").stream();
    findings.add(
        code,
        blamed,
        blamed.lastArgument(),
        Cell.of(opcode, type),
        claim,
        Stream.concat(others, hints.stream()).toList());
  }
}
