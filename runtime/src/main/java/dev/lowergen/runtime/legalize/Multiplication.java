package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Products, and their high halves. */
final class Multiplication {
  private Multiplication() {}

  /** The low half of a full product; result 1 is the high half. */
  static Term both(boolean signed, Term a, Term b) {
    return a.terms()
        .node(
            signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI,
            List.of(a.type(), a.type()),
            Attribute.NONE,
            a,
            b);
  }

  static Term byConstant(Term value, int factor) {
    return Integer.bitCount(factor) == 1
        ? value.shl(Integer.numberOfTrailingZeros(factor))
        : value.mul(value.constant(factor));
  }

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    Term b = n.b();
    boolean signed = n.opcode() == ISD.MULHS || n.opcode() == ISD.SMUL_LOHI;
    return switch (n.opcode()) {
      case MUL -> {
        Term shifted = byPowerOfTwo(a, b);
        yield shifted != null
            ? shifted
            : n.width() == 1
                ? a.and(b)
                : n.has(ISD.UMUL_LOHI) || n.has(ISD.SMUL_LOHI)
                    ? both(!n.has(ISD.UMUL_LOHI), a, b)
                    : multipliesHalves(n) ? inHalves(n) : null;
      }
      case SMUL_LOHI, UMUL_LOHI -> {
        ISD high = signed ? ISD.MULHS : ISD.MULHU;
        Term wide = n.has(high) ? null : doubleWidth(n, signed);
        yield wide != null
            ? n.context().merge(wide.truncate(n.type()), wide.srl(n.width()).truncate(n.type()))
            : n.context()
                .merge(
                    a.mul(b),
                    n.has(high) || !n.isLegal(n.type()) ? a.apply(high, b) : high(n, signed));
      }
      default -> high(n, signed);
    };
  }

  private static @Nullable Term byPowerOfTwo(Term a, Term b) {
    return b.asConstant()
        .filter(factor -> factor.bitCount() == 1)
        .map(factor -> a.shl(factor.getLowestSetBit()))
        .orElse(null);
  }

  /** Where a register pair has no product, a few of its halves' are cheaper than a call. */
  private static boolean multipliesHalves(Site n) {
    if (n.type().isVector() || !n.isLegal(n.type()) || n.width() == 1) {
      return false;
    }
    EVT half = EVT.getIntegerVT(n.width() / 2);
    TargetLoweringBase tables = n.context().tables();
    return tables.isOperationLegal(ISD.MUL, half)
        && (tables.isOperationLegal(ISD.MULHU, half)
            || tables.isOperationLegal(ISD.UMUL_LOHI, half));
  }

  private static Term inHalves(Site n) {
    Term low = both(false, n.a().low(), n.b().low());
    Term cross = n.a().low().mul(n.b().high()).add(n.a().high().mul(n.b().low()));
    return low.join(low.result(1).add(cross));
  }

  private static Term high(Site n, boolean signed) {
    Term a = n.a();
    Term b = n.b();
    if (n.has(signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI)) {
      return both(signed, a, b).result(1);
    }
    Term wide = doubleWidth(n, signed);
    if (wide != null) {
      return wide.srl(n.width()).truncate(n.type());
    }
    // Read as unsigned, a negative factor is 2^width too large, which adds the other factor.
    Term excess = a.signMask().and(b).add(b.signMask().and(a));
    if (signed) {
      return (n.has(ISD.MULHU) || n.has(ISD.UMUL_LOHI) || !n.isLegal(n.type())
              ? a.apply(ISD.MULHU, b)
              : inQuarters(a, b))
          .sub(excess);
    }
    return n.has(ISD.MULHS) ? a.apply(ISD.MULHS, b).add(excess) : inQuarters(a, b);
  }

  /**
   * One product of twice the width, if that is an instruction or this width needs a call anyway.
   */
  private static @Nullable Term doubleWidth(Site n, boolean signed) {
    if (!n.isLegal(n.type())) {
      return null;
    }
    Context context = n.context();
    ISD extension = signed ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
    Optional<EVT> wider =
        n.types()
            .wider(n.type())
            .filter(
                wide -> wide.getScalarSizeInBits() >= 2 * n.width() && context.has(ISD.MUL, wide))
            .findFirst();
    if (wider.isPresent() || n.has(ISD.MUL) || multipliesHalves(n) || n.type().isVector()) {
      return wider
          .map(wide -> n.a().resize(extension, wide).mul(n.b().resize(extension, wide)))
          .orElse(null);
    }
    EVT twice = EVT.getIntegerVT(2 * n.width());
    return LibraryCalls.call(
        context, ISD.MUL, twice, n.a().resize(extension, twice), n.b().resize(extension, twice));
  }

  /** Long multiplication in digits of half the width. A digit's product plus two digits fits. */
  private static Term inQuarters(Term a, Term b) {
    int half = a.width() / 2;
    BigInteger digit = Bits.ones(half);
    if (half == 0) {
      return a.constant(0);
    }
    Term first = a.srl(half).mul(b.and(digit)).add(a.and(digit).mul(b.and(digit)).srl(half));
    Term second = a.and(digit).mul(b.srl(half)).add(first.and(digit));
    return a.srl(half).mul(b.srl(half)).add(first.srl(half)).add(second.srl(half));
  }

  static Term ofHalves(Site n) {
    Term a = n.a();
    Term b = n.b();
    if (n.opcode() == ISD.MUL) {
      Term result = byPowerOfTwo(a, b);
      if (result == null && !n.context().has(ISD.MUL, n.types().nearestLegal(n.type()))) {
        result = LibraryCalls.apply(n);
      }
      Term low = both(false, a.low(), b.low());
      return result != null
          ? result
          : low.join(low.result(1).add(a.low().mul(b.high())).add(a.high().mul(b.low())));
    }
    // The same long multiplication as above, with the halves as digits.
    Term lowest = product(a.low(), b.low());
    Term first = product(a.high(), b.low()).add(lowest.high().zeroExtend(n.type()));
    Term second = product(a.low(), b.high()).add(first.low().zeroExtend(n.type()));
    Term high =
        product(a.high(), b.high())
            .add(first.high().zeroExtend(n.type()))
            .add(second.high().zeroExtend(n.type()));
    return n.opcode() == ISD.MULHU
        ? high
        : n.context().merge(lowest.low().join(second.low()), high);
  }

  private static Term product(Term a, Term b) {
    Term low = both(false, a, b);
    return low.join(low.result(1));
  }

  /** With neither a multiplier nor a routine: add the first factor for each bit of the second. */
  static @Nullable Term bitByBit(Site n) {
    if (n.opcode() != ISD.MUL) {
      return null;
    }
    Term sum = n.a().constant(0);
    for (int bit = 0; bit < n.width(); bit++) {
      sum = sum.add(n.a().shl(bit).and(n.b().srl(bit).and(1).negate()));
    }
    return sum;
  }
}
