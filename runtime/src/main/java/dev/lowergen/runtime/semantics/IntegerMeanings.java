package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import java.math.BigInteger;
import java.util.List;

/**
 * Integer operations on one lane.
 *
 * <p>Poison is tracked bit by bit, as unknown bits would be in hardware: a known bit decides an AND
 * or an OR, and a sum is poison only from its lowest poison bit upwards. The opcodes that have no
 * such rule are in {@link Arithmetic}.
 */
record IntegerMeanings<V extends BitVector<V>>(Algebra<V> algebra) {

  List<Poisonable<V>> evaluate(Operation operation, List<Poisonable<V>> in) {
    EVT type = operation.type();
    return switch (operation.opcode()) {
      case SMUL_LOHI -> both(ISD.MUL, ISD.MULHS, in);
      case UMUL_LOHI -> both(ISD.MUL, ISD.MULHU, in);
      case SDIVREM -> both(ISD.SDIV, ISD.SREM, in);
      case UDIVREM -> both(ISD.UDIV, ISD.UREM, in);
      case SHL_PARTS -> halves(ShiftMeanings.left(ShiftMeanings.whole(in), in.get(2)), type);
      case SRA_PARTS, SRL_PARTS ->
          halves(
              ShiftMeanings.right(ShiftMeanings.whole(in), in.get(2), operation.isSigned()), type);
      case SMULFIX, UMULFIX, SMULFIXSAT, UMULFIXSAT, SDIVFIX, UDIVFIX, SDIVFIXSAT, UDIVFIXSAT ->
          List.of(new FixedPointMeanings<>(algebra).evaluate(operation, in));
      default -> List.of(single(operation, in));
    };
  }

  private Poisonable<V> single(Operation operation, List<Poisonable<V>> in) {
    EVT type = operation.type();
    Poisonable<V> a = in.get(0);
    Poisonable<V> b = in.size() > 1 ? in.get(1) : a;
    return switch (operation.opcode()) {
      case ADD, PTRADD -> carrying(a.bits().add(b.bits()), a, b);
      case SUB -> carrying(a.bits().subtract(b.bits()), a, b);
      case MUL -> carrying(a.bits().multiply(b.bits()), a, b);
      case CLMUL -> carrying(Arithmetic.carrylessProduct(a.bits(), b.bits()), a, b);
      case AND -> and(a, b);
      case OR -> or(a, b);
      case XOR -> new Poisonable<>(type, a.bits().xor(b.bits()), a.poison().or(b.poison()));
      case SHL -> ShiftMeanings.left(a, b);
      case SRA, SRL -> ShiftMeanings.right(a, b, operation.isSigned());
      case SSHLSAT, USHLSAT -> ShiftMeanings.saturating(a, b, operation.isSigned());
      case ROTL -> ShiftMeanings.funnel(a, a, b, true);
      case ROTR -> ShiftMeanings.funnel(a, a, b, false);
      case FSHL -> ShiftMeanings.funnel(a, b, in.get(2), true);
      case FSHR -> ShiftMeanings.funnel(a, b, in.get(2), false);
      case BSWAP -> a.reverse(Byte.SIZE);
      case BITREVERSE -> a.reverse(1);
      case CTLZ_ZERO_UNDEF, CTTZ_ZERO_UNDEF -> junkForZero(a, byFormula(operation, in));
      case TRUNCATE -> a.slice(type, 0);
      case SIGN_EXTEND, ZERO_EXTEND ->
          a.move(type, v -> v.extend(type.getSizeInBits(), operation.isSigned()));
      case ANY_EXTEND -> anyExtend(a, type);
      case SIGN_EXTEND_INREG -> extendInPlace(operation, a);
      case AssertSext, AssertZext -> a.poisonIf(a.isIdenticalTo(extendInPlace(operation, a)).not());
      default -> byFormula(operation, in);
    };
  }

  private Poisonable<V> byFormula(Operation operation, List<Poisonable<V>> in) {
    Poisonable<V> a = in.get(0);
    if (in.size() == 1) {
      return Poisonable.of(operation.type(), Arithmetic.unary(operation, a.bits()), a.isPoison());
    }
    Poisonable<V> b = in.get(1);
    if (operation.opcode().has(Property.DIVIDES)) {
      requireQuotient(a, b, operation.isSigned());
    }
    V result = Arithmetic.binary(operation, a.bits(), b.bits());
    return Poisonable.of(operation.type(), result, a.isPoison().or(b.isPoison()));
  }

  private void requireQuotient(Poisonable<V> a, Poisonable<V> b, boolean signed) {
    algebra.undefinedIf(b.isPoison(), "division by poison");
    algebra.undefinedIf(b.bits().isZero(), "division by zero");
    if (signed) {
      V isLeast = a.bits().isNegative().and(a.bits().negate().isNegative());
      V isMinusOne = b.bits().not().isZero();
      // A lowering may make any number of poison, and so the least one.
      algebra.undefinedIf(a.isPoison().and(isMinusOne), "division of poison by -1");
      algebra.undefinedIf(isLeast.and(isMinusOne), "division of the least number by -1");
    }
  }

  private Poisonable<V> carrying(V result, Poisonable<V> a, Poisonable<V> b) {
    V either = a.poison().or(b.poison());
    return new Poisonable<>(a.type(), result, either.or(either.negate()));
  }

  private Poisonable<V> and(Poisonable<V> a, Poisonable<V> b) {
    V poison = a.poison().and(b.bits().or(b.poison())).or(b.poison().and(a.bits()));
    return new Poisonable<>(a.type(), a.bits().and(b.bits()), poison);
  }

  private Poisonable<V> or(Poisonable<V> a, Poisonable<V> b) {
    V poison = a.poison().or(b.poison()).andNot(a.knownOnes()).andNot(b.knownOnes());
    return new Poisonable<>(a.type(), a.bits().or(b.bits()), poison);
  }

  private Poisonable<V> junkForZero(Poisonable<V> a, Poisonable<V> count) {
    V isZero = a.bits().or(a.poison()).isZero();
    return Poisonable.select(
        isZero, Poisonable.of(count.type(), algebra.junk(count.width(), isZero)), count);
  }

  Poisonable<V> anyExtend(Poisonable<V> a, EVT type) {
    return anyExtend(a, type, algebra.constant(1, BigInteger.ONE));
  }

  /** The new bits matter only if the bit {@code used} is set. */
  Poisonable<V> anyExtend(Poisonable<V> a, EVT type, V used) {
    int width = type.getSizeInBits();
    V bits = width == a.width() ? a.bits() : a.bits().append(algebra.junk(width - a.width(), used));
    return new Poisonable<>(type, bits, a.poison().resize(width));
  }

  private Poisonable<V> extendInPlace(Operation operation, Poisonable<V> a) {
    int inner = operation.innerWidth();
    return a.move(a.type(), v -> v.resize(inner).extend(a.width(), operation.isSigned()));
  }

  private List<Poisonable<V>> both(ISD first, ISD second, List<Poisonable<V>> in) {
    EVT type = in.get(0).type();
    return List.of(single(new Operation(first, type), in), single(new Operation(second, type), in));
  }

  private List<Poisonable<V>> halves(Poisonable<V> whole, EVT half) {
    return List.of(whole.slice(half, 0), whole.slice(half, half.getSizeInBits()));
  }
}
