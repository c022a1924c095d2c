package dev.lowergen.runtime.legalize.simplify;

import static dev.lowergen.runtime.legalize.context.ConstantValues.isZero;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.KnownBits;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.Wrappers;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Removes needless nodes that rules leave behind, such as a mask that clears no bit, or a vector
 * that is built only to be taken apart. It gives an existing value, a constant, or a node that is
 * Legal, so it never undoes a rule.
 */
public final class Simplifier {
  private Simplifier() {}

  /**
   * Null if the node is as simple as it gets. A {@linkplain Wrappers wrapper} keeps its form unless
   * it is constant.
   */
  public static @Nullable Term apply(RuleNode node, boolean isWrapper, boolean foldFreely) {
    if (!mayApply(node.sdNode())) {
      return null;
    }
    Term simpler = undefined(node);
    simpler = simpler != null || isWrapper ? simpler : structural(node);
    simpler = simpler != null ? simpler : ConstantFolder.fold(node, foldFreely);
    return simpler != null || isWrapper ? simpler : algebraic(node);
  }

  /** A quick look, which allocates nothing, and is false for most of the commonest nodes. */
  public static boolean mayApply(SDNode node) {
    if (!(node.getOpcode() instanceof ISD opcode) || node.getNumOperands() == 0) {
      return false;
    }
    return switch (opcode.signature()) {
      case INTEGER_BINARY, INTEGER_PAIR, SHIFT ->
          hasConstantOrTwins(node) && !hasOnlyAPlainConstant(node);
      case SETCC -> hasConstantOrTwins(node) || node.getCondCode().constantAnswer().isPresent();
      case SELECT ->
          ConstantValues.isConstant(node.getOperand(0).node())
              || node.getOperand(1).equals(node.getOperand(2));
      case CHAINS -> node.getNumOperands() != 2 || hasEntryOrTwins(node);
      case LOAD, STORE, BRANCH, BRCOND, BR_CC -> false;
      default -> true;
    };
  }

  private static boolean hasEntryOrTwins(SDNode join) {
    SDValue a = join.getOperand(0);
    SDValue b = join.getOperand(1);
    return a.equals(b) || a.getOpcode() == ISD.EntryToken || b.getOpcode() == ISD.EntryToken;
  }

  private static boolean hasConstantOrTwins(SDNode node) {
    SDNode a = node.getOperand(0).node();
    SDNode b = node.getOperand(1).node();
    return a == b || ConstantValues.isConstant(a) || ConstantValues.isConstant(b);
  }

  /**
   * As in {@code x + 4}: only the identities would be special here, whatever is known of {@code x}.
   */
  private static boolean hasOnlyAPlainConstant(SDNode node) {
    Opcode opcode = node.getOpcode();
    return (opcode == ISD.ADD || opcode == ISD.MUL || opcode == ISD.SHL || opcode == ISD.SRA)
        && node.getOperand(1).node().getAttribute() instanceof Attribute.Bits bits
        && bits.value().bitLength() > (opcode == ISD.MUL ? 1 : 0)
        && !ConstantValues.isConstant(node.getOperand(0).node());
  }

  private static boolean isAllOnes(Term value) {
    return value.asConstant().filter(bits -> bits.bitCount() == value.width()).isPresent();
  }

  private static boolean isOne(Term value) {
    return value.asConstant().filter(BigInteger.ONE::equals).isPresent();
  }

  /** An operation that only moves the bits of {@code UNDEF} gives {@code UNDEF}. */
  private static @Nullable Term undefined(RuleNode node) {
    boolean nothing =
        switch (node.opcode()) {
          case TRUNCATE,
              ANY_EXTEND,
              BITCAST,
              EXTRACT_ELEMENT,
              EXTRACT_VECTOR_ELT,
              EXTRACT_SUBVECTOR ->
              node.operand(0).is(ISD.UNDEF);
          case BUILD_PAIR, BUILD_VECTOR, CONCAT_VECTORS ->
              node.operand(0).is(ISD.UNDEF)
                  && node.operands().stream().allMatch(operand -> operand.is(ISD.UNDEF));
          default -> false;
        };
    return nothing ? node.context().undef(node.type()) : null;
  }

  private static @Nullable Term structural(RuleNode node) {
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case MERGE_VALUES ->
          node.sdNode().getNumValues() == 1 ? a : node.context().term(node.sdNode().getValue(0));
      case TokenFactor -> chains(node);
      case EXTRACT_ELEMENT ->
          a.is(ISD.BUILD_PAIR) ? a.operand(isZero(node.operand(1)) ? 0 : 1) : null;
      case BITCAST ->
          a.type().equals(node.type())
              ? a
              : a.is(ISD.BITCAST) ? shortcut(node, ISD.BITCAST, a.operand(0)) : null;
      case ANY_EXTEND ->
          a.is(ISD.TRUNCATE) && a.operand(0).type().equals(node.type()) ? a.operand(0) : null;
      case TRUNCATE -> truncation(node, a);
      case EXTRACT_VECTOR_ELT, EXTRACT_SUBVECTOR, BUILD_VECTOR, CONCAT_VECTORS ->
          VectorSimplifier.apply(node);
      default -> null;
    };
  }

  private static @Nullable Term chains(RuleNode node) {
    List<SDValue> needed =
        Lists.distinct(
            Lists.filter(
                node.sdNode().getOperands(), chain -> chain.getOpcode() != ISD.EntryToken));
    return needed.size() > 1 && needed.size() == node.sdNode().getNumOperands()
        ? null
        : node.context().term(node.context().dag().getTokenFactor(needed));
  }

  private static @Nullable Term truncation(RuleNode node, Term a) {
    Signature source = a.value().getOpcode().signature();
    if (source != Signature.INTEGER_EXTEND && source != Signature.TRUNCATE) {
      return null;
    }
    Term inner = a.operand(0);
    return shortcut(
        node, inner.type().bitsLT(node.type()) ? (ISD) a.value().getOpcode() : ISD.TRUNCATE, inner);
  }

  /** One cast in place of two. */
  private static @Nullable Term shortcut(RuleNode node, ISD cast, Term source) {
    if (source.type().equals(node.type())) {
      return source;
    }
    return node.isLegal(source.type()) && node.tables().isOperationLegal(cast, node.type())
        ? node.context().node(cast, node.type(), source)
        : null;
  }

  private static @Nullable Term algebraic(RuleNode node) {
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case ADD, MUL, AND, OR, XOR, MULHU, UMUL_LOHI -> {
        Term simpler = commutative(node, a, node.operand(1));
        yield simpler != null ? simpler : commutative(node, node.operand(1), a);
      }
      case SUB -> isZero(node.operand(1)) ? a : a.equals(node.operand(1)) ? a.constant(0) : null;
      case SHL, SRA, ROTL, ROTR -> isZero(node.operand(1)) || isZero(a) ? a : null;
      case SRL ->
          isZero(node.operand(1)) || isZero(a) ? a : shiftsOutEveryOne(node) ? a.constant(0) : null;
      case SIGN_EXTEND_INREG ->
          KnownBits.signBits(a) > node.width() - node.sdNode().getInnerType().getScalarSizeInBits()
              ? a
              : null;
      case SELECT, VSELECT -> selection(a, node.operand(1), node.operand(2));
      case SETCC ->
          comparison(node)
              .map(
                  holds ->
                      node.context()
                          .constant(holds ? 1 : 0, node.type().changeElementType(MVT.i1))
                          .resize(a.contents().extension(), node.type()))
              .orElse(null);
      default -> null;
    };
  }

  private static boolean shiftsOutEveryOne(RuleNode shift) {
    Term result = shift.context().term(shift.sdNode().getValue(0));
    return shift.operand(1).asConstant().isPresent()
        && KnownBits.leadingZeros(result) == shift.width();
  }

  private static @Nullable Term selection(Term condition, Term ifTrue, Term ifFalse) {
    return ifTrue.equals(ifFalse)
        ? ifTrue
        : condition.asConstant().map(truth -> truth.testBit(0) ? ifTrue : ifFalse).orElse(null);
  }

  private static @Nullable Term commutative(RuleNode node, Term a, Term b) {
    if (a.value().equals(b.value())
        && node.opcode() != ISD.ADD
        && node.signature() == Signature.INTEGER_BINARY) {
      return node.opcode() == ISD.XOR
          ? a.constant(0)
          : node.opcode() == ISD.AND || node.opcode() == ISD.OR ? a : null;
    } else if (b.asConstant().isEmpty()) {
      return null;
    }
    return switch (node.opcode()) {
      case ADD -> isZero(b) ? a : null;
      case XOR -> isZero(b) ? a : a.is(ISD.XOR) && a.operand(1).equals(b) ? a.operand(0) : null;
      case OR -> isZero(b) ? a : isAllOnes(b) ? b : null;
      case AND -> mask(a, b);
      case MUL -> isZero(b) ? b : isOne(b) ? a : null;
      case MULHU -> isZero(b) || isOne(b) ? a.constant(0) : null;
      case UMUL_LOHI ->
          isZero(b) || isOne(b) ? node.context().merge(isZero(b) ? b : a, a.constant(0)) : null;
      default -> throw node.missingRule();
    };
  }

  /** A mask is needless if it keeps every bit that can be set, and gives 0 if it keeps none. */
  private static @Nullable Term mask(Term a, Term mask) {
    int possible = a.width() - KnownBits.leadingZeros(a);
    BigInteger kept = mask.asConstant().orElseThrow();
    if (kept.bitCount() >= possible && kept.not().getLowestSetBit() >= possible) {
      return a;
    }
    return kept.signum() == 0 || kept.getLowestSetBit() >= possible ? a.constant(0) : null;
  }

  private static Optional<Boolean> comparison(RuleNode node) {
    CondCode code = node.sdNode().getCondCode();
    Term a = node.operand(0);
    Term b = node.operand(1);
    if (a.type().isInteger() && a.value().equals(b.value())) {
      return Optional.of(code.holdsFor(0));
    } else if (a.type().isInteger() && code.isUnsigned()) {
      // Nothing is below zero, so only equal and greater are left.
      int order = isZero(b) ? 1 : isZero(a) ? -1 : 0;
      boolean decided = order != 0 && code.holdsFor(0) == code.holdsFor(order);
      return decided ? Optional.of(code.holdsFor(0)) : Optional.empty();
    }
    return code.constantAnswer();
  }
}
