package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code ADDC}, {@code ADDE}, {@code SUBC} and {@code SUBE}, which pass their carry as glue. Expand
 * turns them into {@code UADDO} and its kin, whose carry is a value.
 *
 * <p>The glue of an expanded node is replaced by that of a stand-in, {@code ADDC(carry, -1)}, which
 * carries just when its operand is 1. The next node of the chain takes the carry out again and is
 * expanded too, so nothing is left to use the stand-in.
 */
public final class GlueCarries {
  private GlueCarries() {}

  /** A stand-in is known by its {@code TargetConstant}. */
  public static boolean isStandIn(SDNode node) {
    return node.getOpcode() == ISD.ADDC
        && node.getOperand(1).getOpcode() == ISD.TargetConstant
        && node.getOperand(1).asConstant().orElseThrow().bitCount()
            == node.getValueType(0).getSizeInBits();
  }

  /** Null if the carry comes from one of the target's own nodes, or goes to one. */
  public static @Nullable Term expand(RuleNode node) {
    RuleContext context = node.context();
    Term sum =
        isStandIn(node.sdNode()) ? null : withCarryAsValue(context.term(node.sdNode().getValue(0)));
    if (sum == null) {
      return null;
    }
    EVT word = node.types().nearestLegal(node.type());
    Term ones =
        context.node(ISD.TargetConstant, word, new Attribute.Bits(Bits.ones(word.getSizeInBits())));
    return context.merge(sum, glued(ISD.ADDC, sum.result(1).asNumber(word), ones).result(1));
  }

  /**
   * Does the operation on the low and then the high half, if the target has both of the opcodes
   * that this needs.
   */
  public static @Nullable Term ofHalves(RuleNode node) {
    boolean adds = node.opcode().base() == ISD.ADD;
    ISD continuing = adds ? ISD.ADDE : ISD.SUBE;
    EVT word = node.types().nearestLegal(node.type());
    if (!node.context().targetSupports(node.opcode(), word)
        || !node.context().targetSupports(continuing, word)) {
      return null;
    }
    Term a = node.operand(0);
    Term b = node.operand(1);
    Term low =
        node.opcode() == continuing
            ? glued(continuing, a.low(), b.low(), node.operand(2))
            : glued(node.opcode(), a.low(), b.low());
    Term high = glued(continuing, a.high(), b.high(), low.result(1));
    return node.context().merge(low.join(high), high.result(1));
  }

  private static Term glued(ISD opcode, Term... operands) {
    return operands[0]
        .terms()
        .node(opcode, List.of(operands[0].type(), MVT.Glue), Attribute.NONE, operands);
  }

  /** Result 0 of the same sum or difference, whose result 1 is a truth value. */
  private static @Nullable Term withCarryAsValue(Term glued) {
    Term a = glued.operand(0);
    Term b = glued.operand(1);
    boolean adds = glued.is(ISD.ADDC) || glued.is(ISD.ADDE);
    if (glued.is(ISD.ADDC) || glued.is(ISD.SUBC) || glued.operand(2).is(ISD.CARRY_FALSE)) {
      return Overflows.of(adds ? ISD.UADDO : ISD.USUBO, a, b);
    }
    Term carry = carryIn(glued.operand(2));
    return carry == null
        ? null
        : Overflows.of(adds ? ISD.UADDO_CARRY : ISD.USUBO_CARRY, a, b, carry);
  }

  /**
   * The carry in some glue, as a truth value. Real glue cannot be read, so for a node that stays
   * the carry is computed again.
   */
  private static @Nullable Term carryIn(Term glue) {
    if (isStandIn(glue.value().node())) {
      Term bit = glue.operand(0);
      return bit.convertTruth(BooleanContent.ZERO_OR_ONE, bit.type(), bit.contents());
    }
    Signature source = glue.value().getOpcode().signature();
    Term sum =
        source == Signature.GLUE_OUT || source == Signature.GLUE_IN_OUT
            ? withCarryAsValue(glue)
            : null;
    return sum == null ? null : sum.result(1);
  }
}
