package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * What the top bits of each lane are sure to be, judging by the last few operations. A bit that is
 * known to be zero is not poison either, so the mask that would clear it can go.
 */
public final class KnownBits {
  private static final int DEPTH = 4;

  private KnownBits() {}

  public static int leadingZeros(Term value) {
    return count(value, false, DEPTH);
  }

  /** How many top bits equal the sign, itself included. */
  public static int signBits(Term value) {
    return Math.max(1, count(value, true, DEPTH));
  }

  /** Counts copies of the sign or, if not {@code signs}, zeros. */
  private static int count(Term value, boolean signs, int depth) {
    int width = value.width();
    SDNode node = value.value().node();
    Optional<BigInteger> constant = value.asConstant();
    if (constant.isPresent()) {
      return width - (signs ? Bits.signed(constant.get(), width) : constant.get()).bitLength();
    }
    if (depth == 0 || !(node.getOpcode() instanceof ISD opcode)) {
      return 0;
    }
    int bits = countOfOperation(value, opcode, signs, depth);
    // Where the sign is poison its copies are too, so only zeros are in doubt.
    return bits > 0 && !signs && spreadsPoison(value, opcode) && Poison.mayBeIn(value) ? 0 : bits;
  }

  /** Whether the top bits can be poison though those of the operands are not. */
  private static boolean spreadsPoison(Term value, ISD opcode) {
    if (value.value().node().hasFlag(NodeFlag.EXACT)
        || (opcode == ISD.SHL && !value.value().node().getFlags().isEmpty())) {
      return true;
    }
    return switch (opcode) {
      case AND, OR, XOR, ZERO_EXTEND, TRUNCATE, LOAD -> false;
      case SHL, SRL, SRA -> places(value) == 0 || places(value) == value.width();
      default -> true;
    };
  }

  private static int countOfOperation(Term value, ISD opcode, boolean signs, int depth) {
    int width = value.width();
    SDNode node = value.value().node();
    if (TruthValues.isResult(value)) {
      return extended(value.operand(0).contents().extension(), width - 1, signs);
    }
    IntUnaryOperator of = index -> count(value.operand(index), signs, depth - 1);
    return switch (opcode) {
      case AND ->
          Math.max(
              signs ? ofBoth(of, 0) : 0,
              Math.max(
                  count(value.operand(0), false, depth - 1),
                  count(value.operand(1), false, depth - 1)));
      case OR, XOR, UMAX -> ofBoth(of, 0);
      case SMIN, SMAX -> Math.max(ofBoth(of, 0), signs ? signBitsOfClamp(value) : 0);
      case UMIN ->
          signs
              ? Math.max(ofBoth(of, 0), count(value, false, depth))
              : Math.max(of.applyAsInt(0), of.applyAsInt(1));
      case SHL -> places(value) == 0 ? 0 : Math.max(0, of.applyAsInt(0) - places(value));
      case SELECT, VSELECT -> ofBoth(of, 1);
      case SRL -> Math.min(width, places(value) + count(value.operand(0), false, depth - 1));
      case SRA ->
          signs ? Math.min(width, places(value) + Math.max(1, of.applyAsInt(0))) : of.applyAsInt(0);
      case ZERO_EXTEND ->
          width - value.operand(0).width() + count(value.operand(0), false, depth - 1);
      case SIGN_EXTEND ->
          signs ? width - value.operand(0).width() + Math.max(1, of.applyAsInt(0)) : 0;
      case TRUNCATE -> Math.max(0, of.applyAsInt(0) - (value.operand(0).width() - width));
      case SIGN_EXTEND_INREG, AssertSext ->
          extended(ISD.SIGN_EXTEND, width - node.getInnerType().getScalarSizeInBits(), signs);
      case AssertZext -> width - node.getInnerType().getScalarSizeInBits();
      case CTPOP, CTLZ, CTTZ -> width - Bits.needed(width);
      case LOAD -> {
        LoadSDNode load = (LoadSDNode) node;
        yield value.value().resNo() > 0
            ? 0
            : extended(
                load.getExtensionType().extension(),
                width - load.getMemoryVT().getScalarSizeInBits(),
                signs);
      }
      default -> 0;
    };
  }

  /** A value that is held from both sides by constants lies between them. */
  private static int signBitsOfClamp(Term outer) {
    Term inner = outer.operand(0);
    return inner.is(outer.is(ISD.SMIN) ? ISD.SMAX : ISD.SMIN)
        ? Math.min(count(outer.operand(1), true, 0), count(inner.operand(1), true, 0))
        : 0;
  }

  /** What holds for two neighbouring operands alike. Mostly nothing is known of the first. */
  private static int ofBoth(IntUnaryOperator of, int first) {
    int bits = of.applyAsInt(first);
    return bits == 0 ? 0 : Math.min(bits, of.applyAsInt(first + 1));
  }

  private static int extended(ISD extension, int added, boolean signs) {
    return extension == ISD.ZERO_EXTEND
        ? added
        : extension == ISD.SIGN_EXTEND && signs ? added + 1 : 0;
  }

  /** A constant amount, up to the width; 0 for a variable one. */
  private static int places(Term shift) {
    BigInteger amount = shift.operand(1).asConstant().orElse(BigInteger.ZERO);
    return amount.bitLength() < Integer.SIZE
        ? Math.min(amount.intValue(), shift.width())
        : shift.width();
  }
}
