package dev.lowergen.check.promotions;

import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.Promotion;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Promote on a legal type that leads nowhere, or to a type in which the work cannot be done. */
public final class BadDestination implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    PromotedCell.in(def)
        .forEach(
            cell ->
                flaw(def.tables(), cell)
                    .ifPresent(m -> cell.report(findings, m.code(), m.claim(), hint(def, cell))));

    for (TrackedWrite write : def.writes()) {
      if (write.value() == LegalizeAction.PROMOTE) {
        def.cellsKeptFrom(write)
            .filter(cell -> hasNoPromotion(def.tables(), cell))
            .forEach(
                cell ->
                    findings.add(
                        Code.NO_DESTINATION,
                        write,
                        write.lastArgument(),
                        cell,
                        "Promote, which outside operations means something only for a load from i1",
                        List.of()));
      }
    }
  }

  @Override
  public Stream<Guarded<Mistake>> foresee(OpenTarget open) {
    return PromotedCell.foresee(
        open,
        cell ->
            flaw(open.merged().tables(), cell).stream()
                .map(
                    flaw ->
                        new Mistake(
                            flaw.code(), PromotedCell.cells(cell.opcode(), cell.type()).toList())));
  }

  private record Flaw(Code code, String claim) {}

  private static Optional<Flaw> flaw(Tables tables, PromotedCell cell) {
    if (cell.to().isEmpty()) {
      boolean named =
          cell.writes().stream().anyMatch(each -> each.effect() instanceof Effect.Destinations);
      return flaw(
          Code.NO_DESTINATION,
          "promoted to no type"
              + (named ? "" : ": no rule names one, and no wider legal type takes the operation"));
    }
    EVT from = cell.type();
    EVT to = cell.to().get();
    String start = "promoted to " + to + ", which ";
    return switch (Promotion.of(cell.opcode(), from, to)) {
      case WRONG_SIZE ->
          flaw(Code.PROMOTION_SIZE, start + "has " + size(to) + ", not " + size(from));
      case NOT_WIDER -> flaw(Code.PROMOTION_WIDTH, start + "is no wider");
      case PART_OF_A_BYTE -> flaw(Code.PROMOTION_WIDTH, start + "is no whole number of bytes");
      case WRONG_CLASS -> flaw(Code.PROMOTION_CLASS, start + "holds another kind of value");
      case OTHER_LANES -> flaw(Code.PROMOTION_LANES, start + "has other lanes");
      case BITCAST, EXTEND -> unusable(tables, cell.opcode(), from, to);
    };
  }

  private static Optional<Flaw> unusable(Tables tables, Opcode opcode, EVT from, EVT to) {
    if (Promotion.searchesUpwards(opcode, from)) {
      return from.isInteger() && Promotion.searchUpwards(tables, (ISD) opcode, from).isEmpty()
          ? flaw(
              Code.NO_DESTINATION,
              "promoted, but no wider legal integer has the conversion as Legal or Custom")
          : Optional.empty();
    }
    return tables.isTypeLegal(to) || Promotion.toleratesIllegalDestination(opcode, from)
        ? Optional.empty()
        : flaw(Code.ILLEGAL_DESTINATION, "promoted to " + to + ", which has no register class");
  }

  private static Optional<Flaw> flaw(Code code, String claim) {
    return Optional.of(new Flaw(code, claim));
  }

  private static String size(EVT type) {
    return (type.isScalableVector() ? "vscale x " : "") + Prose.count(type.getSizeInBits(), "bit");
  }

  /** Names a legal type that would do, and is not Promote itself. */
  private static List<Diagnostic.Note> hint(WriteHistory def, PromotedCell cell) {
    Tables tables = def.tables();
    return tables.legalTypes().stream()
        .filter(type -> tables.isOperationLegalOrCustom(cell.opcode(), type))
        .filter(type -> Promotion.of(cell.opcode(), cell.type(), type).works())
        .limit(1)
        .map(
            type ->
                def.lastWrite(Cell.of(Settings.REGISTER_CLASS, type))
                    .orElseThrow()
                    .note(type + " is legal, and would do for " + cell.type()))
        .toList();
  }

  private static boolean hasNoPromotion(Tables tables, Cell.Action cell) {
    return !cell.row().isOperation()
        && ReachableCells.contains(tables, cell)
        && cell.table().fixedPromotion(cell.type()).isEmpty();
  }
}
