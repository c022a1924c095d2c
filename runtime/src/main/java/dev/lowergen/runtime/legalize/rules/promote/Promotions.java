package dev.lowergen.runtime.legalize.rules.promote;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.StrictNode;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries out a Promote cell, if the tables say how and that way can work. */
public final class Promotions {
  /** The new value, the type that it was computed in, and whether it may differ. */
  public record Promoted(Term value, EVT to, boolean inexact) {}

  private Promotions() {}

  public static @Nullable Promoted apply(RuleNode node, EVT from, Predicate<Cell> usable) {
    if (node.signature() == Signature.UNCHECKED) {
      return null;
    }
    ISD opcode = node.opcode();
    RuleContext context = node.context();
    EVT to =
        (Promotion.searchesUpwards(opcode, from)
                ? Promotion.searchUpwards(context.tables(), opcode, from)
                : context.tables().getTypeToPromoteTo(opcode, from))
            .orElse(null);
    if (to == null
        || !node.isLegal(to)
        || !usable.test(
            new Cell.Operation(opcode, to, context.tables().getOperationAction(opcode, to)))) {
      return null;
    }
    Promotion way = Promotion.of(opcode, from, to);
    Term value =
        way == Promotion.BITCAST
            ? BitcastPromotion.apply(node, to)
            : way == Promotion.EXTEND ? extend(node, from, to) : null;
    boolean inexact =
        way == Promotion.EXTEND
            && Promotion.exactness(opcode, from, to) != Promotion.Exactness.EXACT;
    return value == null ? null : new Promoted(value, to, inexact);
  }

  private static @Nullable Term extend(RuleNode node, EVT from, EVT to) {
    return node.signature() == Signature.STRICT_FLOAT
        ? new StrictNode(node).rewrite(plain -> ExtendingPromotion.apply(plain, from, to))
        : ExtendingPromotion.apply(node, from, to);
  }
}
