package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.libcall.Routine;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * Finds out which values may have poison in some bit.
 *
 * <p>Poison in one lane must not reach the others, and a mask must still clear it. Rules need to
 * take care because they pack lanes into integers, and because the junk bits of a promoted value or
 * the padding lanes of a widened one may be poison though the value itself is not. Most values
 * cannot be poison at all, and those get the shorter code.
 */
public final class Poison {
  private final BitSet entered = new BitSet();
  private final BitSet judged = new BitSet();
  private final BitSet suspect = new BitSet();

  /** Whether some input can make some bit of the value poison. */
  public static boolean mayBeIn(Term value) {
    return RuleContext.of(value).poison().judge(value.terms(), value.value().node());
  }

  /** The value with junk in place of any poison, for an operation that would spread it. */
  public static Term freeze(Term value) {
    return mayBeIn(value) ? value.apply(ISD.FREEZE) : value;
  }

  /** Whether a node gives bits that are junk, which unlike poison a graph may compute with. */
  public static boolean addsJunkBits(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case INTEGER_EXTEND -> node.getOpcode() == ISD.ANY_EXTEND;
      case VECTOR_IN_REGISTER -> node.getOpcode() == ISD.ANY_EXTEND_VECTOR_INREG;
      case EXTRACT_ELEMENT, INTEGER_REDUCE ->
          node.getOperand(0).getValueType().getScalarType().bitsLT(node.getValueType(0));
      default -> false;
    };
  }

  /**
   * Judges operands before their users, each node once, and without recursion. It ends even on a
   * cycle, which a faulty combine hook can make.
   */
  private boolean judge(Terms terms, SDNode start) {
    Deque<SDNode> pending = new ArrayDeque<>();
    pending.push(start);
    while (!judged.get(start.getId())) {
      SDNode node = pending.element();
      entered.set(node.getId());
      boolean inherited = false;
      for (int i = 0; i < sources(node); i++) {
        SDNode source = node.getOperand(i).node();
        inherited |= suspect.get(source.getId());
        if (!entered.get(source.getId())) {
          pending.push(source);
        }
      }
      if (pending.element() == node) {
        if (inherited || isCreatedBy(terms, node)) {
          suspect.set(node.getId());
        }
        judged.set(pending.pop().getId());
      }
    }
    return suspect.get(start.getId());
  }

  /**
   * How many operands, from the first, can pass poison on. What a store puts in memory reaches a
   * load through the chain. An address cannot, since that is an error.
   */
  private static int sources(SDNode node) {
    return node.getOpcode() == ISD.FREEZE
        ? 0
        : node.getNumOperands() - (node instanceof MemSDNode access && !access.isIndexed() ? 1 : 0);
  }

  /** Whether operands that are free of poison can give it. The graph's assertions are believed. */
  private static boolean isCreatedBy(Terms terms, SDNode node) {
    if (node.getNumOperands() == 0) {
      return node.getOpcode() == ISD.POISON;
    } else if (node.getFlags().stream().anyMatch(NodeFlag::makesPoison)) {
      return true;
    }
    Signature signature = node.getOpcode().signature();
    int condition = TruthValues.operandOf(node.getOpcode());
    if (condition >= 0) {
      return !isTruthValue(terms.term(node.getOperand(condition)));
    }
    Term first = terms.term(node.getOperand(0));
    Term last = terms.term(node.getOperand(node.getNumOperands() - 1));
    return switch (signature) {
      case SHIFT ->
          node.getOpcode() != ISD.ROTL
              && node.getOpcode() != ISD.ROTR
              && !isBelow(last, first.width());
      case SHIFT_PARTS -> !isBelow(last, 2 * first.width());
      case EXTRACT_ELEMENT, INSERT_ELEMENT -> !isBelow(last, first.type().getLaneCount());
      case LIBRARY_CALL ->
          Routine.of(((Attribute.Call) node.getAttribute()).routine())
              .map(routine -> routine.opcode().signature())
              .map(of -> of == Signature.SHIFT || of == Signature.FLOAT_TO_INTEGER)
              .orElse(true);
      case FIXED_POINT -> node.getOpcode() == ISD.SDIVFIX || node.getOpcode() == ISD.UDIVFIX;
      case STRICT_FLOAT -> node.getOpcode().nonStrict().signature() == Signature.FLOAT_TO_INTEGER;
      case FLOAT_TO_INTEGER -> true;
      // A call gives what registers hold, as a block's parameters do.
      case UNCHECKED -> node.getOpcode() != FunctionOpcode.CALL;
      default -> false;
    };
  }

  private static boolean isBelow(Term value, int limit) {
    BigInteger most =
        value
            .asConstant()
            .orElseGet(() -> Bits.ones(value.width() - KnownBits.leadingZeros(value)));
    return most.compareTo(BigInteger.valueOf(limit)) < 0;
  }

  private static boolean isTruthValue(Term value) {
    return switch (value.contents()) {
      case UNDEFINED -> true;
      case ZERO_OR_ONE -> KnownBits.leadingZeros(value) >= value.width() - 1;
      case ZERO_OR_NEGATIVE_ONE -> KnownBits.signBits(value) == value.width();
    };
  }
}
