package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.placesOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Drops the work on bits that a node ignores. Promotion leaves much of that: a byte is extended,
 * added to, and stored as a byte again.
 */
final class LowBits {
  private static final int DEPTH = 4;

  private LowBits() {}

  /** The node with a simpler operand, if it looks at only the low bits of that. */
  static @Nullable Term ofOperand(CombineContext context, SDNode node) {
    int operand = node instanceof StoreSDNode ? 1 : 0;
    SDValue old = node.getOperand(operand);
    int bits = bitsUsedBy(node);
    SDValue simpler = bits > 0 && bits < widthOf(old) ? simplify(context, old, bits, DEPTH) : old;
    return simpler.equals(old)
        ? null
        : new TermNode(context.builder(), node).withOperand(operand, context.term(simpler));
  }

  private static int bitsUsedBy(SDNode node) {
    if (node instanceof StoreSDNode store) {
      return store.getMemoryVT().getScalarSizeInBits();
    }
    int width = widthOf(node.getValue(0));
    return switch ((ISD) node.getOpcode()) {
      case AND -> {
        BigInteger mask = constantOf(node.getOperand(1));
        yield mask == null ? width : mask.bitLength();
      }
      case SHL -> width - placesOf(node.getValue(0), ISD.SHL);
      case SIGN_EXTEND_INREG -> node.getInnerType().getScalarSizeInBits();
      case TRUNCATE -> width;

      default -> throw new IllegalArgumentException(node + " looks at all bits");
    };
  }

  /** A value with the same low bits; this very one if there is none simpler. */
  private static SDValue simplify(CombineContext context, SDValue value, int bits, int depth) {
    if (depth == 0 || !(value.getOpcode() instanceof ISD opcode)) {
      return value;
    }
    SDValue bypass = bypass(value, opcode, bits);
    if (bypass != null) {
      return bypass;
    }
    // No carry goes downwards. A node that is made anew has no flags, as its high bits change.
    return switch (opcode) {
      case ADD, SUB, MUL, AND, OR, XOR -> rebuild(context, value, 0, 1, bits, depth);
      case SELECT -> rebuild(context, value, 1, 2, bits, depth);
      case SHL -> rebuild(context, value, 0, 0, Math.max(1, bits - placesOf(value, opcode)), depth);
      case SRL, SRA -> {
        int places = placesOf(value, opcode);
        yield places > 0 && bits + places < widthOf(value)
            ? rebuild(context, value, 0, 0, bits + places, depth)
            : value;
      }
      default -> value;
    };
  }

  /** The operand whose low bits a node passes on as they are; null if there is none. */
  private static @Nullable SDValue bypass(SDValue value, ISD opcode, int bits) {
    InPlaceExtension extension = InPlaceExtension.of(value);
    if (extension != null) {
      return extension.bits() >= bits ? extension.source() : null;
    }
    return switch (opcode) {
      case ADD, OR, XOR ->
          endsInZeros(value.getOperand(1), bits)
              ? value.getOperand(0)
              : endsInZeros(value.getOperand(0), bits) ? value.getOperand(1) : null;
      case AND -> {
        BigInteger mask = constantOf(value.getOperand(1));
        yield mask != null && mask.testBit(0) && mask.not().getLowestSetBit() >= bits
            ? value.getOperand(0)
            : null;
      }
      case SRL -> {
        // Every bit of a sign mask is the same, so it does not matter which come down.
        int places = placesOf(value, opcode);
        boolean isSignMask = placesOf(value.getOperand(0), ISD.SRA) == widthOf(value) - 1;
        yield places > 0 && isSignMask && bits + places <= widthOf(value)
            ? value.getOperand(0)
            : null;
      }
      default -> null;
    };
  }

  private static boolean endsInZeros(SDValue value, int bits) {
    BigInteger constant = constantOf(value);
    return (constant != null ? constant.getLowestSetBit() : placesOf(value, ISD.SHL)) >= bits;
  }

  /** The value with its operands from one index to another simplified, unless others use it. */
  private static SDValue rebuild(
      CombineContext context, SDValue value, int first, int last, int bits, int depth) {
    if (!value.hasOneUse() || value.node().hasFlag(NodeFlag.UNIQUE)) {
      return value;
    }
    List<SDValue> operands = null;
    for (int i = first; i <= last; i++) {
      SDValue simpler = simplify(context, value.getOperand(i), bits, depth - 1);
      if (!simpler.equals(value.getOperand(i))) {
        operands = operands != null ? operands : new ArrayList<>(value.node().getOperands());
        operands.set(i, simpler);
      }
    }
    return operands == null
        ? value
        : context.dag().getNode(value.getOpcode(), value.getValueType(), operands);
  }
}
