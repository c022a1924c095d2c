package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.libcall.Routine;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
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
  private static final byte UNSEEN = 0;
  private static final byte ENTERED = 1;
  private static final byte CLEAN = 2;
  private static final byte SUSPECT = 3;

  /** By id. */
  private byte[] verdicts = {};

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

  private boolean judge(Terms terms, SDNode start) {
    if (start.getId() >= verdicts.length || verdicts[start.getId()] < CLEAN) {
      judgeWithOperands(terms, start);
    }
    return verdicts[start.getId()] == SUSPECT;
  }

  /**
   * Judges operands before their users, each node once, and without recursion. It ends even on a
   * cycle, which a faulty combine hook can make.
   */
  private void judgeWithOperands(Terms terms, SDNode start) {
    if (verdicts.length < terms.dag().getIdLimit()) {
      verdicts = Arrays.copyOf(verdicts, 2 * terms.dag().getIdLimit());
    }
    Deque<SDNode> pending = new ArrayDeque<>();
    pending.push(start);
    while (verdicts[start.getId()] < CLEAN) {
      SDNode node = pending.element();
      boolean inherited = verdicts[node.getId()] == SUSPECT;
      verdicts[node.getId()] = ENTERED;
      for (int i = 0, count = sources(node); i < count; i++) {
        SDNode source = node.getOperand(i).node();
        inherited |= verdicts[source.getId()] == SUSPECT;
        if (verdicts[source.getId()] == UNSEEN) {
          pending.push(source);
        }
      }
      if (pending.element() == node) {
        byte verdict = inherited || isCreatedBy(terms, node) ? SUSPECT : CLEAN;
        verdicts[pending.pop().getId()] = verdict;
      }
    }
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
    } else if (node.hasPoisonFlag()) {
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
