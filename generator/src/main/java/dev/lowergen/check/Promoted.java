package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An operation on a legal type that a node can have and is Promote, not by the defaults alone. */
record Promoted(Opcode opcode, MVT type, Optional<MVT> to, List<Step> steps) {
  /** A stream, since every cell of every operation may be one. */
  static Stream<Promoted> in(History def) {
    Tables tables = def.tables();
    return def.steps().stream()
        .flatMap(step -> candidates(step.effect()).stream())
        .filter(
            cell -> tables.isTypeLegal(cell.type()) && cell.in(tables) == LegalizeAction.PROMOTE)
        .distinct()
        .flatMap(
            cell ->
                cell.row() instanceof Row.Operation row && isRead(def, row.opcode(), cell.type())
                    ? Stream.of(of(def, row.opcode(), cell.type()))
                    : Stream.empty());
  }

  private static boolean isRead(History def, Opcode opcode, MVT type) {
    if (opcode == ISD.ATOMIC_SWAP && type.isFloatingPoint() && !type.isVector()) {
      // The defaults promote these, so a rule adds nothing unless it names another destination.
      return def.lastWrite(new Cell.Destination(opcode, type)).isPresent();
    }
    return opcode == ISD.VAARG || Reachable.mayOccur(def.tables(), opcode, type);
  }

  private static Promoted of(History def, Opcode opcode, MVT type) {
    return new Promoted(
        opcode,
        type,
        def.tables().getTypeToPromoteTo(opcode, type),
        def.lastWrites(cells(opcode, type)));
  }

  private static List<Cell.Action> candidates(Effect effect) {
    if (effect instanceof Effect.Destination set) {
      return Cell.across(set.opcodes().stream().map(Row.Operation::new).toList(), set.types());
    }
    return effect instanceof Effect.Actions set && set.action() == LegalizeAction.PROMOTE
        ? Cell.across(set.rows(), set.types())
        : List.of();
  }

  /** The two cells that make a promotion. */
  static Stream<Cell> cells(Opcode opcode, MVT type) {
    return Stream.of(Cell.of(opcode, type), new Cell.Destination(opcode, type));
  }

  /** Points at the destination if a rule names one, and else at the Promote. */
  void report(Findings findings, Code code, String claim, List<Diagnostic.Note> hints) {
    Step blamed =
        steps.stream()
            .filter(step -> step.effect() instanceof Effect.Destination)
            .findFirst()
            .orElse(steps.get(0));
    Stream<Diagnostic.Note> others =
        steps.stream()
            .filter(step -> !step.rule().equals(blamed.rule()))
            .map(step -> step.note("made Promote here"));
    findings.add(
        code,
        blamed,
        blamed.lastArgument(),
        Cell.of(opcode, type),
        claim,
        Stream.concat(others, hints.stream()).toList());
  }
}
