package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.KnownBits;
import dev.lowergen.runtime.legalize.rules.integer.Division;
import java.math.BigInteger;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Divisions and remainders that need no divider, or a narrower one. */
final class Quotients {
  private Quotients() {}

  static @Nullable Term byConstant(CombineContext context, SDNode node) {
    BigInteger bits = constantOf(node.getOperand(1));
    if (bits == null || bits.signum() == 0) {
      return null;
    }
    Term x = context.operand(node, 0);
    boolean signed = node.getOpcode().has(Property.SIGNED);
    BigInteger divisor = signed ? Bits.signed(bits, x.width()) : bits;
    signed &= divisor.signum() < 0 || KnownBits.leadingZeros(x) == 0;
    boolean isRemainder = node.getOpcode() == ISD.SREM || node.getOpcode() == ISD.UREM;
    Term quotient =
        node.hasFlag(NodeFlag.EXACT)
            ? exactQuotient(context, x, divisor, signed)
            : quotient(context, x, divisor, signed);
    if (quotient == null || !(isRemainder || node.getNumValues() == 2)) {
      return quotient;
    }
    Term remainder =
        divisor.abs().bitCount() == 1
            ? Division.remainderByPowerOfTwo(x, divisor.getLowestSetBit(), signed)
            : x.sub(context.product(signed, quotient, x.constant(divisor)));
    return isRemainder ? remainder : context.builder().merge(quotient, remainder);
  }

  /** Numbers that fit one register need no routine for a pair. */
  static @Nullable Term ofLowHalves(CombineContext context, SDNode node) {
    EVT type = node.getValueType(0);
    if (!context.isPair(type)) {
      return null;
    }
    Term a = context.operand(node, 0);
    Term b = context.operand(node, 1);
    EVT half = context.registerType(type);
    if (Math.min(KnownBits.leadingZeros(a), KnownBits.leadingZeros(b)) < half.getSizeInBits()) {
      return null;
    }
    boolean isRemainder = node.getOpcode() == ISD.SREM || node.getOpcode() == ISD.UREM;
    return a.truncate(half)
        .apply(isRemainder ? ISD.UREM : ISD.UDIV, b.truncate(half))
        .zeroExtend(type);
  }

  /** With no remainder, dividing by an odd number is multiplying by its inverse. */
  private static @Nullable Term exactQuotient(
      CombineContext context, Term x, BigInteger divisor, boolean signed) {
    int twos = divisor.getLowestSetBit();
    BigInteger odd = divisor.shiftRight(twos);
    if (!odd.abs().equals(BigInteger.ONE) && !context.multiplies(x.type())) {
      return null;
    }
    Term shifted = x.shift(signed ? ISD.SRA : ISD.SRL, twos);
    return odd.abs().equals(BigInteger.ONE)
        ? odd.signum() < 0 ? shifted.negate() : shifted
        : context.product(signed, shifted, x.constant(odd.modInverse(Bits.bit(x.width()))));
  }

  private static @Nullable Term quotient(
      CombineContext context, Term x, BigInteger divisor, boolean signed) {
    if (divisor.abs().bitCount() == 1) {
      Term quotient = Division.quotientByPowerOfTwo(x, divisor.getLowestSetBit(), signed);
      return divisor.signum() < 0 ? quotient.negate() : quotient;
    } else if (!signed && divisor.bitLength() > significantBits(x)) {
      return x.constant(0);
    } else if (!signed && divisor.bitLength() == x.width() && !x.type().isVector()) {
      return x.constant(divisor.subtract(BigInteger.ONE))
          .compare(CondCode.SETULT, x)
          .asNumber(x.type());
    } else if (context.isPromoted(x.type()) && context.hasHighProduct(signed, x.type())) {
      // In the whole register the dividend is short, which makes for a simpler reciprocal.
      ISD extension = signed ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
      Term wide =
          quotient(context, x.resize(extension, context.registerType(x.type())), divisor, signed);
      return wide == null ? null : wide.truncate(x.type());
    }
    BinaryOperator<Term> highProduct = highProduct(context, x.type(), signed);
    return highProduct == null
        ? null
        : signed
            ? signedQuotient(x, divisor, highProduct)
            : unsignedQuotient(x, divisor, highProduct);
  }

  private static Term unsignedQuotient(
      Term x, BigInteger divisor, BinaryOperator<Term> highProduct) {
    int bits = significantBits(x);
    Reciprocal reciprocal = Reciprocal.unsigned(divisor, x.width(), bits);
    Term dividend = x;
    if (reciprocal.factor().bitLength() > x.width() && !divisor.testBit(0)) {
      int twos = divisor.getLowestSetBit();
      reciprocal = Reciprocal.unsigned(divisor.shiftRight(twos), x.width(), bits - twos);
      dividend = x.srl(twos);
    }
    Term high = highProduct.apply(dividend, x.constant(reciprocal.factor()));
    // The factor's extra bit adds x itself, and the sum is halved on the way so that it fits.
    return reciprocal.factor().bitLength() > x.width()
        ? dividend.sub(high).srl(1).add(high).srl(reciprocal.shift() - 1)
        : high.srl(reciprocal.shift());
  }

  private static Term signedQuotient(Term x, BigInteger divisor, BinaryOperator<Term> highProduct) {
    Reciprocal reciprocal = Reciprocal.signed(divisor.abs(), x.width());
    Term high = highProduct.apply(x, x.constant(reciprocal.factor()));
    // A factor with its top bit set is read as 2^width less, which takes x from the product.
    Term corrected = reciprocal.factor().testBit(x.width() - 1) ? high.add(x) : high;
    Term floor = corrected.shift(ISD.SRA, reciprocal.shift());
    return divisor.signum() < 0 ? x.signMask().sub(floor) : floor.add(x.srl(x.width() - 1));
  }

  /** How to get the high half of a product, if that is cheaper than dividing; otherwise null. */
  private static @Nullable BinaryOperator<Term> highProduct(
      CombineContext context, EVT type, boolean signed) {
    ISD high = signed ? ISD.MULHS : ISD.MULHU;
    EVT register = context.registerType(type);
    int width = type.getScalarSizeInBits();
    if (register.getScalarSizeInBits() < width) {
      // Four products of halves beat a routine. Those of a longer number would not.
      boolean fitsPair = !type.isVector() && width <= 2 * register.getSizeInBits();
      return fitsPair && context.hasHighProduct(false, type) ? (a, b) -> a.apply(high, b) : null;
    } else if (context.hasHighProduct(signed, type)) {
      return (a, b) -> context.highProduct(signed, a, b);
    }
    return Stream.concat(Stream.of(register), context.builder().types().wider(register))
        .filter(
            wide ->
                wide.getScalarSizeInBits() >= 2 * width
                    && wide.hasSameLanes(type)
                    && context.has(ISD.MUL, wide))
        .findFirst()
        .<BinaryOperator<Term>>map(
            wide ->
                (a, b) ->
                    a.resize(high.extension(), wide)
                        .mul(b.resize(high.extension(), wide))
                        .srl(width)
                        .truncate(type))
        .orElse(null);
  }

  private static int significantBits(Term x) {
    return x.width() - KnownBits.leadingZeros(x);
  }
}
