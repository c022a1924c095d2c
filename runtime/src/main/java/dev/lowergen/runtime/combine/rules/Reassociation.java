package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.placesOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.simplify.Simplifier;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Moves constants to the right and outwards, where they meet others or become an address's offset.
 */
final class Reassociation {
  /** Most machines hold a signed number of so many bits in an instruction. */
  private static final int SMALL_CONSTANT_BITS = 12;

  private Reassociation() {}

  /** The other combines look for a constant only on the right. The node keeps its flags. */
  static @Nullable Term constantToTheRight(CombineContext context, SDNode node) {
    if (constantOf(node.getOperand(0)) == null || constantOf(node.getOperand(1)) != null) {
      return null;
    }
    SDValue[] operands = node.getOperands().toArray(SDValue[]::new);
    operands[0] = node.getOperand(1);
    operands[1] = node.getOperand(0);
    return context.term(context.dag().getNodeLike(node, operands).getValue(0));
  }

  /** {@code (x op c1) op c2} is {@code x op (c1 op c2)}, for any associative operation. */
  static @Nullable Term mergeConstants(CombineContext context, SDNode node) {
    SDValue inner = node.getOperand(0);
    BigInteger first = constantOf(inner, node.getOpcode());
    BigInteger second = constantOf(node.getOperand(1));
    if (first == null || second == null) {
      return null;
    }
    // A base at a large offset is worth sharing among the addresses that lie near it.
    if (!inner.hasOneUse()
        && (node.getOpcode() == ISD.MUL
            || (node.getOpcode() == ISD.ADD && !isSmall(first.add(second), widthOf(inner))))) {
      return null;
    }
    Term both = context.operand(inner.node(), 1).apply(node.getOpcode(), context.operand(node, 1));
    Term folded =
        Simplifier.apply(new RuleNode(context.builder(), both.value().node()), false, true);
    return folded == null ? null : context.operand(inner.node(), 0).apply(node.getOpcode(), folded);
  }

  static @Nullable Term sum(CombineContext context, SDNode node) {
    Term simpler = sum(context, node.getOperand(0), node.getOperand(1));
    return simpler != null ? simpler : sum(context, node.getOperand(1), node.getOperand(0));
  }

  private static @Nullable Term sum(CombineContext context, SDValue a, SDValue b) {
    BigInteger constant = constantOf(b);
    if (a.getOpcode() == ISD.SUB) {
      BigInteger minuend = constantOf(a.getOperand(0));
      if (a.getOperand(1).equals(b)) {
        return context.operand(a.node(), 0);
      } else if (minuend != null && constant != null && a.hasOneUse()) {
        return context.term(b).constant(minuend.add(constant)).sub(context.operand(a.node(), 1));
      } else if (constant == null && Match.isZero(a.getOperand(0))) {
        return context.term(b).sub(context.operand(a.node(), 1));
      }
    }
    return constant == null && isOffset(a)
        ? context.operand(a.node(), 0).add(context.term(b)).add(context.operand(a.node(), 1))
        : null;
  }

  static @Nullable Term difference(CombineContext context, SDNode node) {
    SDValue a = node.getOperand(0);
    SDValue b = node.getOperand(1);
    BigInteger constant = constantOf(b);
    if (constant != null) {
      return context.term(a).add(context.term(b).constant(constant.negate()));
    } else if (a.getOpcode() == ISD.ADD
        && (a.getOperand(0).equals(b) || a.getOperand(1).equals(b))) {
      return context.operand(a.node(), a.getOperand(0).equals(b) ? 1 : 0);
    } else if (b.getOpcode() == ISD.SUB && Match.isZero(b.getOperand(0))) {
      return context.term(a).add(context.operand(b.node(), 1));
    } else if (isOffset(a)) {
      return context.operand(a.node(), 0).sub(context.term(b)).add(context.operand(a.node(), 1));
    }
    return isOffset(b)
        ? context.term(a).sub(context.operand(b.node(), 0)).sub(context.operand(b.node(), 1))
        : null;
  }

  /** {@code (i + c) << k} is {@code (i << k) + (c << k)}, as in the address of {@code a[i + c]}. */
  static @Nullable Term scaledIndex(CombineContext context, SDNode shift) {
    SDValue index = shift.getOperand(0);
    int places = placesOf(shift.getValue(0), ISD.SHL);
    BigInteger offset = constantOf(index, ISD.ADD);
    if (places == 0
        || offset == null
        || !index.hasOneUse()
        || !isSmall(offset.shiftLeft(places), widthOf(index))) {
      return null;
    }
    Term scaled = context.operand(index.node(), 0).shl(places);
    return scaled.add(scaled.constant(offset.shiftLeft(places)));
  }

  /** Two shifts by constants that one can do. */
  static @Nullable Term shifts(CombineContext context, SDNode node) {
    ISD opcode = (ISD) node.getOpcode();
    SDValue inner = node.getOperand(0);
    int places = placesOf(node.getValue(0), opcode);
    if (places == 0) {
      return null;
    } else if (placesOf(inner, opcode) > 0) {
      return context.operand(inner.node(), 0).shift(opcode, places + placesOf(inner, opcode));
    } else if (opcode == ISD.SRL && places == widthOf(inner) - 1 && placesOf(inner, ISD.SRA) > 0) {
      return context.operand(inner.node(), 0).srl(places);
    }
    return null;
  }

  /** Whether a value is a sum with a constant, which nothing else needs. */
  private static boolean isOffset(SDValue value) {
    return constantOf(value, ISD.ADD) != null && value.hasOneUse();
  }

  private static boolean isSmall(BigInteger constant, int width) {
    return Bits.signed(Bits.low(constant, width), width).bitLength() < SMALL_CONSTANT_BITS;
  }
}
