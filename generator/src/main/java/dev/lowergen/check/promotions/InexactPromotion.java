package dev.lowergen.check.promotions;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.cells.Promotion;
import java.util.List;

/** A promotion that works, but does not give the bits that the operation would. */
public final class InexactPromotion implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    PromotedCell.in(def).forEach(cell -> check(def, cell, findings));
  }

  private static void check(WriteHistory def, PromotedCell cell, Findings findings) {
    List<EVT> way = PromotionCycle.follow(def.tables(), cell.opcode(), cell.type());
    EVT to = way.get(way.size() - 1);
    if (Promotion.of(cell.opcode(), cell.type(), to) != Promotion.EXTEND) {
      return;
    }
    Promotion.Exactness exactness = Promotion.exactness(cell.opcode(), cell.type(), to);
    if (exactness != Promotion.Exactness.EXACT) {
      String effect =
          exactness == Promotion.Exactness.ROUNDS_TWICE
              ? "rounding differs, and so may the last bit of the result"
              : "a signalling NaN becomes a quiet one";
      cell.report(
          findings,
          Code.INEXACT_PROMOTION,
          "promoted to " + to.getScalarType() + (to.isVector() ? " lanes" : "") + ", so " + effect,
          List.of());
    }
  }
}
