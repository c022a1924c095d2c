package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** SimplerComparisons that ask less, or ask what another has answered already. */
final class SimplerComparisons {
  private SimplerComparisons() {}

  static @Nullable Term simplify(CombineContext context, SDNode node) {
    SDValue a = node.getOperand(0);
    SDValue b = node.getOperand(1);
    CondCode code = node.getCondCode();
    if (!a.getValueType().isInteger()) {
      return null;
    } else if (constantOf(a) != null
        && constantOf(b) == null
        && context.has(code.swapped(), a.getValueType())) {
      return context.comparison(node.getValueType(0), b, code.swapped(), a);
    }
    Term simpler = ofTruthValue(context, node);
    simpler = simpler != null ? simpler : ofDifference(context, node);
    simpler = simpler != null ? simpler : ofLowHalves(context, node);
    simpler = simpler != null ? simpler : ofSignOfPair(context, node);
    return simpler != null ? simpler : ofSignExtended(context, node);
  }

  /** {@code setcc (setcc a, b), 0} is the inner comparison, or its opposite. */
  private static @Nullable Term ofTruthValue(CombineContext context, SDNode node) {
    TwoValued answer =
        TwoValued.ofComparison(node.getOperand(0), node.getCondCode(), node.getOperand(1), context);
    if (answer == null) {
      return null;
    }
    EVT type = node.getValueType(0);
    BooleanContent contents = TwoValued.contentsOf(node.getValue(0), context);
    Term yes = context.builder().constant(TwoValued.trueBits(contents, type.getSizeInBits()), type);
    if (answer.isConstant()) {
      return answer.ifTrue().signum() != 0 ? yes : yes.constant(0);
    }
    Term same =
        context
            .term(answer.truth())
            .convertTruth(TwoValued.contentsOf(answer.truth(), context), type, contents);
    return answer.isInverted() ? same.xor(yes) : same;
  }

  /** {@code a - b == 0} is {@code a == b}, and {@code x + 1 == 5} is {@code x == 4}. */
  private static @Nullable Term ofDifference(CombineContext context, SDNode node) {
    SDValue left = node.getOperand(0);
    Opcode opcode = left.getOpcode();
    BigInteger right = constantOf(node.getOperand(1));
    if (!isEquality(node.getCondCode())
        || right == null
        || (opcode != ISD.ADD && opcode != ISD.SUB && opcode != ISD.XOR)
        || !left.hasOneUse()) {
      return null;
    }
    BigInteger inner = constantOf(left.getOperand(1));
    Term other;
    if (opcode != ISD.ADD && right.signum() == 0) {
      other = context.operand(left.node(), 1);
    } else if (opcode != ISD.SUB && inner != null) {
      other =
          context.term(left).constant(opcode == ISD.ADD ? right.subtract(inner) : right.xor(inner));
    } else {
      return null;
    }
    return withOperands(context, node, context.operand(left.node(), 0), other);
  }

  /** Sign extension keeps both the signed and the unsigned order. */
  private static @Nullable Term ofLowHalves(CombineContext context, SDNode node) {
    if (!Extensions.fitsHalf(context, node.getOperand(0))
        || !Extensions.fitsHalf(context, node.getOperand(1))) {
      return null;
    }
    EVT half = context.registerType(node.getOperand(0).getValueType());
    return withOperands(
        context,
        node,
        context.operand(node, 0).truncate(half),
        context.operand(node, 1).truncate(half));
  }

  /** LLVM IR spells {@code x >= 0} as {@code x > -1}, and the first needs only the top register. */
  private static @Nullable Term ofSignOfPair(CombineContext context, SDNode node) {
    CondCode code = node.getCondCode();
    SDValue left = node.getOperand(0);
    BigInteger right = constantOf(node.getOperand(1));
    if ((code != CondCode.SETGT && code != CondCode.SETLE)
        || right == null
        || right.bitCount() != widthOf(left)
        || !context.isPair(left.getValueType())) {
      return null;
    }
    SelectionDAG dag = context.dag();
    return context.term(
        dag.getSetCC(
            node.getValueType(0),
            left,
            dag.getConstant(0, left.getValueType()),
            code == CondCode.SETGT ? CondCode.SETGE : CondCode.SETLT));
  }

  /**
   * Promotion masks both sides of an unsigned comparison. But extending both with their signs keeps
   * their order too, and where they are so extended already it costs nothing.
   */
  private static @Nullable Term ofSignExtended(CombineContext context, SDNode node) {
    InPlaceExtension left =
        node.getCondCode().isSigned() ? null : InPlaceExtension.of(node.getOperand(0));
    if (left == null || !masksCopiesOfSign(context, left)) {
      return null;
    }
    Term source = context.term(left.source());
    BigInteger constant = constantOf(node.getOperand(1));
    if (constant != null) {
      return constant.bitLength() <= left.bits()
          ? withOperands(context, node, source, source.constant(Bits.signed(constant, left.bits())))
          : null;
    }
    InPlaceExtension right = InPlaceExtension.of(node.getOperand(1));
    return right != null && right.bits() == left.bits() && masksCopiesOfSign(context, right)
        ? withOperands(context, node, source, context.term(right.source()))
        : null;
  }

  private static boolean masksCopiesOfSign(CombineContext context, InPlaceExtension mask) {
    return !mask.signed() && Extensions.isExtended(context.term(mask.source()), true, mask.bits());
  }

  /** {@code xor (setcc a, b), true} is the opposite comparison. */
  static @Nullable Term inverted(CombineContext context, SDNode xor) {
    SDValue compared = xor.getOperand(0);
    BigInteger constant = constantOf(xor.getOperand(1));
    if (compared.getOpcode() != ISD.SETCC
        || constant == null
        || !compared.hasOneUse()
        || !constant.equals(
            TwoValued.trueBits(TwoValued.contentsOf(compared, context), widthOf(compared)))) {
      return null;
    }
    SDValue a = compared.getOperand(0);
    CondCode opposite = compared.node().getCondCode().inverse(a.getValueType().isInteger());
    return context.comparison(compared.getValueType(), a, opposite, compared.getOperand(1));
  }

  private static Term withOperands(CombineContext context, SDNode node, Term a, Term b) {
    return new TermNode(context.builder(), node).with(node.getValueType(0), a, b);
  }

  private static boolean isEquality(CondCode code) {
    return code == CondCode.SETEQ || code == CondCode.SETNE;
  }
}
