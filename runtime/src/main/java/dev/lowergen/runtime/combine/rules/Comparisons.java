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

/** Comparisons that ask less, or ask what another has answered already. */
final class Comparisons {
  private Comparisons() {}

  static @Nullable Term simplify(Machine machine, SDNode node) {
    SDValue a = node.getOperand(0);
    SDValue b = node.getOperand(1);
    CondCode code = node.getCondCode();
    if (!a.getValueType().isInteger()) {
      return null;
    } else if (constantOf(a) != null
        && constantOf(b) == null
        && machine.has(code.swapped(), a.getValueType())) {
      return machine.comparison(node.getValueType(0), b, code.swapped(), a);
    }
    Term simpler = ofTruthValue(machine, node);
    simpler = simpler != null ? simpler : ofDifference(machine, node);
    simpler = simpler != null ? simpler : ofLowHalves(machine, node);
    simpler = simpler != null ? simpler : ofSignOfPair(machine, node);
    return simpler != null ? simpler : ofSignExtended(machine, node);
  }

  /** {@code setcc (setcc a, b), 0} is the inner comparison, or its opposite. */
  private static @Nullable Term ofTruthValue(Machine machine, SDNode node) {
    TwoValued answer =
        TwoValued.ofComparison(node.getOperand(0), node.getCondCode(), node.getOperand(1), machine);
    if (answer == null) {
      return null;
    }
    EVT type = node.getValueType(0);
    BooleanContent contents = TwoValued.contentsOf(node.getValue(0), machine);
    Term yes = machine.context().constant(TwoValued.trueBits(contents, type.getSizeInBits()), type);
    if (answer.isConstant()) {
      return answer.ifTrue().signum() != 0 ? yes : yes.constant(0);
    }
    Term same =
        machine
            .term(answer.truth())
            .convertTruth(TwoValued.contentsOf(answer.truth(), machine), type, contents);
    return answer.isInverted() ? same.xor(yes) : same;
  }

  /** {@code a - b == 0} is {@code a == b}, and {@code x + 1 == 5} is {@code x == 4}. */
  private static @Nullable Term ofDifference(Machine machine, SDNode node) {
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
      other = machine.operand(left.node(), 1);
    } else if (opcode != ISD.SUB && inner != null) {
      other =
          machine.term(left).constant(opcode == ISD.ADD ? right.subtract(inner) : right.xor(inner));
    } else {
      return null;
    }
    return withOperands(machine, node, machine.operand(left.node(), 0), other);
  }

  /** Sign extension keeps both the signed and the unsigned order. */
  private static @Nullable Term ofLowHalves(Machine machine, SDNode node) {
    if (!Extensions.fitsHalf(machine, node.getOperand(0))
        || !Extensions.fitsHalf(machine, node.getOperand(1))) {
      return null;
    }
    EVT half = machine.registerType(node.getOperand(0).getValueType());
    return withOperands(
        machine,
        node,
        machine.operand(node, 0).truncate(half),
        machine.operand(node, 1).truncate(half));
  }

  /** LLVM IR spells {@code x >= 0} as {@code x > -1}, and the first needs only the top register. */
  private static @Nullable Term ofSignOfPair(Machine machine, SDNode node) {
    CondCode code = node.getCondCode();
    SDValue left = node.getOperand(0);
    BigInteger right = constantOf(node.getOperand(1));
    if ((code != CondCode.SETGT && code != CondCode.SETLE)
        || right == null
        || right.bitCount() != widthOf(left)
        || !machine.isPair(left.getValueType())) {
      return null;
    }
    SelectionDAG dag = machine.context().dag();
    return machine.term(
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
  private static @Nullable Term ofSignExtended(Machine machine, SDNode node) {
    InPlaceExtension left =
        node.getCondCode().isSigned() ? null : InPlaceExtension.of(node.getOperand(0));
    if (left == null || !masksCopiesOfSign(machine, left)) {
      return null;
    }
    Term source = machine.term(left.source());
    BigInteger constant = constantOf(node.getOperand(1));
    if (constant != null) {
      return constant.bitLength() <= left.bits()
          ? withOperands(machine, node, source, source.constant(Bits.signed(constant, left.bits())))
          : null;
    }
    InPlaceExtension right = InPlaceExtension.of(node.getOperand(1));
    return right != null && right.bits() == left.bits() && masksCopiesOfSign(machine, right)
        ? withOperands(machine, node, source, machine.term(right.source()))
        : null;
  }

  private static boolean masksCopiesOfSign(Machine machine, InPlaceExtension mask) {
    return !mask.signed() && Extensions.isExtended(machine.term(mask.source()), true, mask.bits());
  }

  /** {@code xor (setcc a, b), true} is the opposite comparison. */
  static @Nullable Term inverted(Machine machine, SDNode xor) {
    SDValue compared = xor.getOperand(0);
    BigInteger constant = constantOf(xor.getOperand(1));
    if (compared.getOpcode() != ISD.SETCC
        || constant == null
        || !compared.hasOneUse()
        || !constant.equals(
            TwoValued.trueBits(TwoValued.contentsOf(compared, machine), widthOf(compared)))) {
      return null;
    }
    SDValue a = compared.getOperand(0);
    CondCode opposite = compared.node().getCondCode().inverse(a.getValueType().isInteger());
    return machine.comparison(compared.getValueType(), a, opposite, compared.getOperand(1));
  }

  private static Term withOperands(Machine machine, SDNode node, Term a, Term b) {
    return new TermNode(machine.context(), node).with(node.getValueType(0), a, b);
  }

  private static boolean isEquality(CondCode code) {
    return code == CondCode.SETEQ || code == CondCode.SETNE;
  }
}
