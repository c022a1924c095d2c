package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;

/** Products in which XOR takes the place of addition. */
public final class CarrylessProducts {
  private CarrylessProducts() {}

  static Term expand(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    return switch (node.opcode()) {
      case CLMUL ->
          node.targetSupports(ISD.MUL)
              ? byMultiplying(a, b)
              : Multiplication.bitByBit(a, b, ISD.XOR);
      case CLMULH -> a.apply(ISD.CLMULR, b).srl(1);
      case CLMULR ->
          node.targetSupports(ISD.CLMULH)
              ? a.apply(ISD.CLMULH, b).shl(1).or(a.apply(ISD.CLMUL, b).srl(node.width() - 1))
              : a.apply(ISD.BITREVERSE)
                  .apply(ISD.CLMUL, b.apply(ISD.BITREVERSE))
                  .apply(ISD.BITREVERSE);
      default -> throw node.missingRule();
    };
  }

  /** {@code CLMUL}, by long multiplication with the halves as digits. */
  public static Term ofHalves(Term a, Term b) {
    Term cross = a.low().apply(ISD.CLMUL, b.high()).xor(a.high().apply(ISD.CLMUL, b.low()));
    return a.low().apply(ISD.CLMUL, b.low()).join(a.low().apply(ISD.CLMULH, b.low()).xor(cross));
  }

  /**
   * Takes each factor apart into combs, which keep every few bits. The teeth are so far apart that
   * in an ordinary product of two combs no carry reaches the next tooth, and so each tooth holds
   * the XOR of its column.
   */
  private static Term byMultiplying(Term a, Term b) {
    int width = a.width();
    int gap = 1;
    while (gap * (1 << gap) < width) {
      gap++;
    }
    Term product = a.constant(0);
    for (int column = 0; column < gap; column++) {
      Term sum = a.constant(0);
      for (int i = 0; i < gap; i++) {
        sum = sum.xor(comb(a, i, gap).mul(comb(b, Math.floorMod(column - i, gap), gap)));
      }
      product = product.or(comb(sum, column, gap));
    }
    return product;
  }

  private static Term comb(Term value, int first, int gap) {
    BigInteger teeth = BigInteger.ZERO;
    for (int bit = first; bit < value.width(); bit += gap) {
      teeth = teeth.setBit(bit);
    }
    return value.and(teeth);
  }
}
