package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import java.math.BigInteger;

/**
 * What the top bits of each lane are sure to be, judging by the last few operations. A bit that is
 * known to be zero is not poison either, so the mask that would clear it can go.
 */
public final class KnownBits {
  private static final int DEPTH = 4;

  private final RuleContext context;

  KnownBits(RuleContext context) {
    this.context = context;
  }

  public static int leadingZeros(Term value) {
    return RuleContext.of(value).knownBits().zeros(value.value(), DEPTH);
  }

  /** How many top bits equal the sign, itself included. */
  public static int signBits(Term value) {
    return Math.max(1, RuleContext.of(value).knownBits().count(value.value(), true, DEPTH));
  }

  private int zeros(SDValue value, int depth) {
    return count(value, false, depth);
  }

  /** Counts copies of the sign or, if not {@code signs}, zeros. */
  private int count(SDValue value, boolean signs, int depth) {
    BigInteger constant = value.getLaneConstant();
    if (constant != null) {
      int width = widthOf(value);
      return width - (signs ? Bits.signed(constant, width) : constant).bitLength();
    }
    if (depth == 0 || !(value.getOpcode() instanceof ISD opcode)) {
      return 0;
    }
    int bits = countOfOperation(value, opcode, signs, depth - 1);
    // Where the sign is poison its copies are too, so only zeros are in doubt.
    return bits > 0 && !signs && spreadsPoison(value, opcode) && Poison.mayBeIn(context.term(value))
        ? 0
        : bits;
  }

  /** Whether the top bits can be poison though those of the operands are not. */
  private static boolean spreadsPoison(SDValue value, ISD opcode) {
    if (value.node().hasFlag(NodeFlag.EXACT)
        || (opcode == ISD.SHL && !value.node().getFlags().isEmpty())) {
      return true;
    }
    return switch (opcode) {
      case AND, OR, XOR, ZERO_EXTEND, TRUNCATE, LOAD -> false;
      case SHL, SRL, SRA -> places(value) == 0 || places(value) == widthOf(value);
      default -> true;
    };
  }

  /** The depth is what is left for the operands. */
  private int countOfOperation(SDValue value, ISD opcode, boolean signs, int depth) {
    int width = widthOf(value);
    SDNode node = value.node();
    if (node.getNumOperands() == 0) {
      return 0;
    }
    SDValue first = node.getOperand(0);
    if (TruthValues.resultOf(opcode) == value.resNo()) {
      return extended(context.term(first).contents().extension(), width - 1, signs);
    }
    return switch (opcode) {
      case AND -> Math.max(signs ? ofBoth(node, 0, true, depth) : 0, zerosOfEither(node, depth));
      case OR, XOR, UMAX -> ofBoth(node, 0, signs, depth);
      case SMIN, SMAX -> Math.max(ofBoth(node, 0, signs, depth), signs ? signBitsOfClamp(node) : 0);
      case UMIN ->
          signs
              ? Math.max(ofBoth(node, 0, true, depth), zeros(value, depth + 1))
              : zerosOfEither(node, depth);
      case SHL -> places(value) == 0 ? 0 : Math.max(0, count(first, signs, depth) - places(value));
      case SELECT, VSELECT -> ofBoth(node, 1, signs, depth);
      case SRL -> Math.min(width, places(value) + zeros(first, depth));
      case SRA ->
          signs
              ? Math.min(width, places(value) + Math.max(1, count(first, true, depth)))
              : zeros(first, depth);
      case ZERO_EXTEND -> width - widthOf(first) + zeros(first, depth);
      case SIGN_EXTEND ->
          signs ? width - widthOf(first) + Math.max(1, count(first, true, depth)) : 0;
      case TRUNCATE -> Math.max(0, count(first, signs, depth) - (widthOf(first) - width));
      case SIGN_EXTEND_INREG, AssertSext ->
          extended(ISD.SIGN_EXTEND, width - node.getInnerType().getScalarSizeInBits(), signs);
      case AssertZext -> width - node.getInnerType().getScalarSizeInBits();
      case CTPOP, CTLZ, CTTZ -> width - Bits.needed(width);
      case LOAD -> {
        LoadSDNode load = (LoadSDNode) node;
        yield value.resNo() > 0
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
  private int signBitsOfClamp(SDNode outer) {
    SDValue inner = outer.getOperand(0);
    return inner.getOpcode() == (outer.getOpcode() == ISD.SMIN ? ISD.SMAX : ISD.SMIN)
        ? Math.min(count(outer.getOperand(1), true, 0), count(inner.getOperand(1), true, 0))
        : 0;
  }

  /** What holds for two neighbouring operands alike. Mostly nothing is known of the first. */
  private int ofBoth(SDNode node, int first, boolean signs, int depth) {
    int bits = count(node.getOperand(first), signs, depth);
    return bits == 0 ? 0 : Math.min(bits, count(node.getOperand(first + 1), signs, depth));
  }

  private int zerosOfEither(SDNode node, int depth) {
    return Math.max(zeros(node.getOperand(0), depth), zeros(node.getOperand(1), depth));
  }

  private static int extended(ISD extension, int added, boolean signs) {
    return extension == ISD.ZERO_EXTEND
        ? added
        : extension == ISD.SIGN_EXTEND && signs ? added + 1 : 0;
  }

  /** A constant amount, up to the width; 0 for a variable one. */
  private static int places(SDValue shift) {
    BigInteger amount = shift.getOperand(1).getLaneConstant();
    if (amount == null) {
      return 0;
    }
    int width = widthOf(shift);
    return amount.bitLength() < Integer.SIZE ? Math.min(amount.intValue(), width) : width;
  }

  private static int widthOf(SDValue value) {
    return value.getValueType().getScalarSizeInBits();
  }
}
