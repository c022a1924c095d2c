package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.Promotion;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries out a Promote cell, if the tables say how and that way can work. */
final class Promotions {
  /** The new value, the type that it was computed in, and whether it may differ. */
  record Promoted(Term value, EVT to, boolean inexact) {}

  private Promotions() {}

  static @Nullable Promoted apply(Site n, EVT from, Predicate<Cell> usable) {
    if (n.signature() == Signature.UNCHECKED) {
      return null;
    }
    ISD opcode = n.opcode();
    Context context = n.context();
    EVT to =
        (from instanceof MVT simple && Promotion.searchesUpwards(opcode, from)
                ? Promotion.searchUpwards(context.tables(), opcode, simple)
                : context.tables().getTypeToPromoteTo(opcode, from))
            .orElse(null);
    if (to == null
        || !n.isLegal(to)
        || !usable.test(
            new Cell.Operation(opcode, to, context.tables().getOperationAction(opcode, to)))) {
      return null;
    }
    Promotion way = Promotion.of(opcode, from, to);
    Term value =
        way == Promotion.BITCAST
            ? Reinterpreting.apply(n, to)
            : way == Promotion.EXTEND ? Widening.apply(n, from, to) : null;
    boolean inexact =
        way == Promotion.EXTEND
            && Promotion.exactness(opcode, from, to) != Promotion.Exactness.EXACT;
    return value == null ? null : new Promoted(value, to, inexact);
  }
}
