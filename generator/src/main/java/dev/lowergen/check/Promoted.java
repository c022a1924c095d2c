package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An operation on a legal type that is Promote, and not by the defaults alone. */
record Promoted(Opcode opcode, MVT type, Optional<MVT> to, List<Step> steps) {
  static List<Promoted> in(History def) {
    Tables tables = def.tables();
    Set<Cell.Action> candidates = new LinkedHashSet<>();
    for (Step step : def.steps()) {
      if (step.effect() instanceof Effect.Actions set && set.action() == LegalizeAction.PROMOTE) {
        candidates.addAll(Cell.across(set.rows(), set.types()));
      } else if (step.effect() instanceof Effect.Destination set) {
        set.opcodes().forEach(op -> set.types().forEach(type -> candidates.add(Cell.of(op, type))));
      }
    }
    List<Promoted> found = new ArrayList<>();
    for (Cell.Action cell : candidates) {
      MVT type = cell.type();
      if (cell.row() instanceof Row.Operation row
          && tables.isTypeLegal(type)
          && cell.in(tables) == LegalizeAction.PROMOTE) {
        Opcode opcode = row.opcode();
        found.add(
            new Promoted(
                opcode,
                type,
                tables.getTypeToPromoteTo(opcode, type),
                def.lastWrites(cells(opcode, type))));
      }
    }
    return found;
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
