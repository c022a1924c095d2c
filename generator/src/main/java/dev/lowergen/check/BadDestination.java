package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.Promotion;
import java.util.List;
import java.util.Optional;

/** A Promote on a legal type that leads nowhere, or to a type in which the work cannot be done. */
final class BadDestination implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Promoted.in(def)
        .forEach(
            cell ->
                mistake(def.tables(), cell)
                    .ifPresent(m -> cell.report(findings, m.code(), m.claim(), hint(def, cell))));

    for (Step step : def.steps()) {
      if (step.value() == LegalizeAction.PROMOTE) {
        def.cellsKeptFrom(step)
            .filter(cell -> hasNoPromotion(def.tables(), cell))
            .forEach(
                cell ->
                    findings.add(
                        Code.NO_DESTINATION,
                        step,
                        step.lastArgument(),
                        cell,
                        "Promote, which outside operations means something only for a load from i1",
                        List.of()));
      }
    }
  }

  private record Mistake(Code code, String claim) {}

  private static Optional<Mistake> mistake(Tables tables, Promoted cell) {
    if (cell.to().isEmpty()) {
      boolean named = cell.steps().stream().anyMatch(s -> s.effect() instanceof Effect.Destination);
      return mistake(
          Code.NO_DESTINATION,
          "promoted to no type"
              + (named ? "" : ": no rule names one, and no wider legal type takes the operation"));
    }
    MVT from = cell.type();
    MVT to = cell.to().get();
    String start = "promoted to " + to + ", which ";
    return switch (Promotion.of(cell.opcode(), from, to)) {
      case WRONG_SIZE ->
          mistake(Code.PROMOTION_SIZE, start + "has " + size(to) + ", not " + size(from));
      case NOT_WIDER -> mistake(Code.PROMOTION_WIDTH, start + "is no wider");
      case WRONG_CLASS -> mistake(Code.PROMOTION_CLASS, start + "holds another kind of value");
      case OTHER_LANES -> mistake(Code.PROMOTION_LANES, start + "has other lanes");
      case BITCAST, EXTEND -> unusable(tables, cell.opcode(), from, to);
    };
  }

  private static Optional<Mistake> unusable(Tables tables, Opcode opcode, MVT from, MVT to) {
    if (Promotion.searchesUpwards(opcode, from)) {
      return from.isInteger() && Promotion.searchUpwards(tables, (ISD) opcode, from).isEmpty()
          ? mistake(
              Code.NO_DESTINATION,
              "promoted, but no wider legal integer has the conversion as Legal or Custom")
          : Optional.empty();
    }
    return tables.isTypeLegal(to) || Promotion.toleratesIllegalDestination(opcode, from)
        ? Optional.empty()
        : mistake(Code.ILLEGAL_DESTINATION, "promoted to " + to + ", which has no register class");
  }

  private static Optional<Mistake> mistake(Code code, String claim) {
    return Optional.of(new Mistake(code, claim));
  }

  private static String size(MVT type) {
    return (type.isScalableVector() ? "vscale x " : "") + Prose.count(type.getSizeInBits(), "bit");
  }

  /** Names a legal type that would do, and is not Promote itself. */
  private static List<Diagnostic.Note> hint(History def, Promoted cell) {
    Tables tables = def.tables();
    return tables.legalTypes().stream()
        .filter(type -> tables.isOperationLegalOrCustom(cell.opcode(), type))
        .filter(type -> Promotion.of(cell.opcode(), cell.type(), type).works())
        .limit(1)
        .map(
            type ->
                def.lastWrite(new Cell.RegisterClass(type))
                    .orElseThrow()
                    .note(type + " is legal, and would do for " + cell.type()))
        .toList();
  }

  private static boolean hasNoPromotion(Tables tables, Cell.Action cell) {
    return Reachable.isAccessOrComparison(tables, cell)
        && !(cell.row() instanceof Row.LoadExt && cell.type().getScalarType() == MVT.i1);
  }
}
