package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.compare.Comparisons;
import dev.lowergen.runtime.legalize.rules.integer.BitCounts;
import dev.lowergen.runtime.legalize.rules.integer.CarrylessProducts;
import dev.lowergen.runtime.legalize.rules.integer.GlueCarries;
import dev.lowergen.runtime.legalize.rules.integer.Multiplication;
import dev.lowergen.runtime.legalize.rules.integer.Shifts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Does an operation on the two halves of an integer that is too wide for a register. */
final class ExpandedIntegers {
  private ExpandedIntegers() {}

  /** Null if the opcode has no rule for halves, and so is to be expanded at its full width. */
  static @Nullable Term apply(RuleNode node, EVT illegal) {
    if (node.opcode() == ISD.SETCC) {
      return node.answer(
          Comparisons.ofHalves(node.sdNode().getCondCode(), node.operand(0), node.operand(1)));
    } else if (!illegal.equals(node.type())) {
      return null;
    }
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case AND, OR, XOR ->
          a.low()
              .apply(node.opcode(), node.operand(1).low())
              .join(a.high().apply(node.opcode(), node.operand(1).high()));
      case FREEZE -> a.low().apply(ISD.FREEZE).join(a.high().apply(ISD.FREEZE));
      case SELECT ->
          a.select(node.operand(1).low(), node.operand(2).low())
              .join(a.select(node.operand(1).high(), node.operand(2).high()));
      case ADD, SUB ->
          hasCarries(node) ? chained(node).result(0) : sum(node.opcode(), a, node.operand(1));
      case UADDO, USUBO, UADDO_CARRY, USUBO_CARRY -> hasCarries(node) ? chained(node) : null;
      case MUL, UMUL_LOHI, MULHU -> Multiplication.ofHalves(node);
      case CLMUL -> CarrylessProducts.ofHalves(a, node.operand(1));
      case ADDC, ADDE, SUBC, SUBE -> GlueCarries.ofHalves(node);
      case SHL, SRL, SRA -> Shifts.ofHalves(node);
      case SIGN_EXTEND_INREG -> inRegister(a, node.sdNode().getInnerType().getSizeInBits());
      default ->
          node.signature() == Signature.INTEGER_UNARY || node.signature() == Signature.BYTE_SWAP
              ? BitCounts.ofHalves(node)
              : null;
    };
  }

  private static boolean hasCarries(RuleNode node) {
    boolean adds = node.opcode().base() == ISD.ADD;
    return node.context()
        .targetSupports(
            adds ? ISD.UADDO_CARRY : ISD.USUBO_CARRY, node.types().nearestLegal(node.type()));
  }

  /** The low halves give a carry, which the high halves take. */
  private static Term chained(RuleNode node) {
    ISD plain = node.opcode().base();
    // Poison spoils a plain sum only from its bit upwards, but all of a sum that gives a carry.
    boolean isPlain = node.opcode() == plain;
    Term a = isPlain ? Poison.freeze(node.operand(0)) : node.operand(0);
    Term b = isPlain ? Poison.freeze(node.operand(1)) : node.operand(1);
    EVT half = a.low().type();
    List<EVT> types = List.of(half, node.types().setCCResult(half));
    ISD carrying = plain == ISD.ADD ? ISD.UADDO_CARRY : ISD.USUBO_CARRY;
    Term low =
        node.signature() == Signature.CARRY
            ? node.context()
                .node(carrying, types, Attribute.NONE, a.low(), b.low(), node.operand(2))
            : node.context()
                .node(
                    plain == ISD.ADD ? ISD.UADDO : ISD.USUBO,
                    types,
                    Attribute.NONE,
                    a.low(),
                    b.low());
    Term high =
        node.context().node(carrying, types, Attribute.NONE, a.high(), b.high(), low.result(1));
    return node.sdNode().getNumValues() == 1
        ? low.join(high)
        : node.withFlag(low.join(high), high.result(1));
  }

  /** With no carry flag: the low sum has wrapped if it is below one of its terms. */
  private static Term sum(ISD opcode, Term a, Term b) {
    Term low = a.low().apply(opcode, b.low());
    Term carry =
        opcode == ISD.ADD ? low.compare(SETULT, a.low()) : a.low().compare(SETULT, b.low());
    return low.join(a.high().apply(opcode, b.high()).apply(opcode, carry.asNumber(low.type())));
  }

  private static Term inRegister(Term a, int bits) {
    int half = a.width() / 2;
    if (bits > half) {
      return a.low().join(a.high().extendInPlace(ISD.SIGN_EXTEND, bits - half));
    }
    Term low = a.low().extendInPlace(ISD.SIGN_EXTEND, bits);
    return low.join(low.signMask());
  }
}
