package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Removes the slack that rules leave when they meet. It gives an existing value, a constant, or a
 * node that is Legal, so it never undoes a rule.
 */
final class Simplifier {
  private Simplifier() {}

  static @Nullable Term apply(Site n, boolean carrier, boolean foldFreely) {
    if (!(n.node().getOpcode() instanceof ISD) || n.node().getNumOperands() == 0) {
      return null;
    }
    if (n.signature() == Signature.INTEGER_BINARY) {
      // The commonest nodes by far, and nothing can be done for them unless an operand stands out.
      SDNode a = n.node().getOperand(0).node();
      SDNode b = n.node().getOperand(1).node();
      if (a != b && !Folder.isConstant(a) && !Folder.isConstant(b)) {
        return null;
      }
    }
    Term simpler = undefined(n);
    simpler = simpler != null || carrier ? simpler : structural(n);
    simpler = simpler != null ? simpler : Folder.fold(n, foldFreely);
    return simpler != null || carrier ? simpler : algebraic(n);
  }

  static boolean isZero(Term value) {
    return value.asConstant().filter(bits -> bits.signum() == 0).isPresent();
  }

  private static boolean isAllOnes(Term value) {
    return value.asConstant().filter(bits -> bits.bitCount() == value.width()).isPresent();
  }

  private static boolean isOne(Term value) {
    return value.asConstant().filter(BigInteger.ONE::equals).isPresent();
  }

  /** Operations that only move bits give nothing from nothing. */
  private static @Nullable Term undefined(Site n) {
    boolean nothing =
        switch (n.opcode()) {
          case TRUNCATE,
              ANY_EXTEND,
              BITCAST,
              EXTRACT_ELEMENT,
              EXTRACT_VECTOR_ELT,
              EXTRACT_SUBVECTOR ->
              n.a().is(ISD.UNDEF);
          case BUILD_PAIR, BUILD_VECTOR, CONCAT_VECTORS ->
              n.a().is(ISD.UNDEF)
                  && n.operands().stream().allMatch(operand -> operand.is(ISD.UNDEF));
          default -> false;
        };
    return nothing ? n.context().undef(n.type()) : null;
  }

  private static @Nullable Term structural(Site n) {
    Term a = n.a();
    return switch (n.opcode()) {
      case MERGE_VALUES ->
          n.node().getNumValues() == 1 ? a : n.context().term(n.node().getValue(0));
      case TokenFactor -> chains(n);
      case EXTRACT_ELEMENT -> a.is(ISD.BUILD_PAIR) ? a.operand(isZero(n.b()) ? 0 : 1) : null;
      case BITCAST ->
          a.type().equals(n.type())
              ? a
              : a.is(ISD.BITCAST) ? shortcut(n, ISD.BITCAST, a.operand(0)) : null;
      case ANY_EXTEND ->
          a.is(ISD.TRUNCATE) && a.operand(0).type().equals(n.type()) ? a.operand(0) : null;
      case TRUNCATE -> truncation(n, a);
      case EXTRACT_VECTOR_ELT, EXTRACT_SUBVECTOR, BUILD_VECTOR, CONCAT_VECTORS ->
          VectorSimplifier.apply(n);
      default -> null;
    };
  }

  private static @Nullable Term chains(Site n) {
    List<SDValue> needed =
        n.node().getOperands().stream()
            .filter(chain -> chain.getOpcode() != ISD.EntryToken)
            .distinct()
            .toList();
    return needed.size() > 1 && needed.size() == n.node().getNumOperands()
        ? null
        : n.context().term(n.context().dag().getTokenFactor(needed));
  }

  private static @Nullable Term truncation(Site n, Term a) {
    Signature source = a.value().getOpcode().signature();
    if (source != Signature.INTEGER_EXTEND && source != Signature.TRUNCATE) {
      return null;
    }
    Term inner = a.operand(0);
    return shortcut(
        n, inner.type().bitsLT(n.type()) ? (ISD) a.value().getOpcode() : ISD.TRUNCATE, inner);
  }

  /** One cast in place of two. */
  private static @Nullable Term shortcut(Site n, ISD cast, Term source) {
    if (source.type().equals(n.type())) {
      return source;
    }
    return n.isLegal(source.type()) && n.context().tables().isOperationLegal(cast, n.type())
        ? n.context().node(cast, n.type(), source)
        : null;
  }

  private static @Nullable Term algebraic(Site n) {
    Term a = n.a();
    return switch (n.opcode()) {
      case ADD, MUL, AND, OR, XOR, MULHU, UMUL_LOHI -> {
        Term simpler = commutative(n, a, n.b());
        yield simpler != null ? simpler : commutative(n, n.b(), a);
      }
      case SUB -> isZero(n.b()) ? a : a.equals(n.b()) ? a.constant(0) : null;
      case SHL, SRA, ROTL, ROTR -> isZero(n.b()) || isZero(a) ? a : null;
      case SRL ->
          isZero(n.b())
              ? a
              : n.b().asConstant().isPresent()
                      && KnownBits.leadingZeros(n.context().term(n.node().getValue(0))) == n.width()
                  ? a.constant(0)
                  : isZero(a) ? a : null;
      case SIGN_EXTEND_INREG ->
          KnownBits.signBits(a) > n.width() - n.node().getInnerType().getScalarSizeInBits()
              ? a
              : null;
      case SELECT, VSELECT ->
          n.b().equals(n.c())
              ? n.b()
              : a.asConstant().map(truth -> truth.testBit(0) ? n.b() : n.c()).orElse(null);
      case SETCC ->
          comparison(n)
              .map(
                  holds ->
                      n.context()
                          .constant(holds ? 1 : 0, n.type().changeElementType(MVT.i1))
                          .resize(a.contents().extension(), n.type()))
              .orElse(null);
      default -> null;
    };
  }

  private static @Nullable Term commutative(Site n, Term a, Term b) {
    if (a.equals(b) && n.opcode() != ISD.ADD && n.signature() == Signature.INTEGER_BINARY) {
      return n.opcode() == ISD.XOR
          ? a.constant(0)
          : n.opcode() == ISD.AND || n.opcode() == ISD.OR ? a : null;
    } else if (b.asConstant().isEmpty()) {
      return null;
    }
    return switch (n.opcode()) {
      case ADD -> isZero(b) ? a : null;
      case XOR -> isZero(b) ? a : a.is(ISD.XOR) && a.operand(1).equals(b) ? a.operand(0) : null;
      case OR -> isZero(b) ? a : isAllOnes(b) ? b : null;
      case AND -> mask(a, b);
      case MUL -> isZero(b) ? b : isOne(b) ? a : null;
      case MULHU -> isZero(b) || isOne(b) ? a.constant(0) : null;
      default -> isZero(b) || isOne(b) ? n.context().merge(isZero(b) ? b : a, a.constant(0)) : null;
    };
  }

  private static @Nullable Term mask(Term a, Term mask) {
    int possible = a.width() - KnownBits.leadingZeros(a);
    BigInteger kept = mask.asConstant().orElseThrow();
    int firstKept = kept.signum() == 0 ? possible : kept.getLowestSetBit();
    return kept.not().getLowestSetBit() >= possible
        ? a
        : firstKept >= possible ? a.constant(0) : null;
  }

  private static Optional<Boolean> comparison(Site n) {
    CondCode code = n.node().getCondCode();
    if (n.a().type().isInteger() && n.a().equals(n.b())) {
      return Optional.of(code.holdsFor(0));
    } else if (n.a().type().isInteger() && code.isUnsigned()) {
      // Nothing is below zero, so only equal and greater are left.
      int order = isZero(n.b()) ? 1 : isZero(n.a()) ? -1 : 0;
      return Optional.of(code.holdsFor(0))
          .filter(holds -> order != 0 && holds == code.holdsFor(order));
    }
    return code.constantAnswer();
  }
}
