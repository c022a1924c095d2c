package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Products, and their high halves. */
public final class Multiplication {
  private Multiplication() {}

  /** The low half of a full product; result 1 is the high half. */
  public static Term both(boolean signed, Term a, Term b) {
    return a.terms()
        .node(
            signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI,
            List.of(a.type(), a.type()),
            Attribute.NONE,
            a,
            b);
  }

  static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    boolean signed = node.opcode().has(Property.SIGNED);
    return switch (node.opcode()) {
      case MUL -> low(node);
      case SMUL_LOHI, UMUL_LOHI -> {
        ISD high = signed ? ISD.MULHS : ISD.MULHU;
        Term wide = node.targetSupports(high) ? null : doubleWidth(node, signed);
        yield wide != null
            ? node.context()
                .merge(wide.truncate(node.type()), wide.srl(node.width()).truncate(node.type()))
            : node.context()
                .merge(
                    a.mul(b),
                    node.targetSupports(high) || !node.isLegal(node.type())
                        ? a.apply(high, b)
                        : high(node, signed));
      }
      case MULHS, MULHU -> high(node, signed);
      default -> throw node.missingRule();
    };
  }

  private static @Nullable Term low(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    Term shifted = byPowerOfTwo(a, b);
    if (shifted != null) {
      return shifted;
    } else if (node.width() == 1) {
      return a.and(b);
    } else if (node.targetSupports(ISD.UMUL_LOHI) || node.targetSupports(ISD.SMUL_LOHI)) {
      return both(!node.targetSupports(ISD.UMUL_LOHI), a, b);
    }
    return multipliesHalves(node) ? inHalves(node) : null;
  }

  private static @Nullable Term byPowerOfTwo(Term a, Term b) {
    return b.asConstant()
        .filter(factor -> factor.bitCount() == 1)
        .map(factor -> a.shl(factor.getLowestSetBit()))
        .orElse(null);
  }

  /** Whether the half type can multiply. A few such products are cheaper than a call. */
  private static boolean multipliesHalves(RuleNode node) {
    if (node.type().isVector() || !node.isLegal(node.type()) || node.width() % 2 != 0) {
      return false;
    }
    EVT half = EVT.getIntegerVT(node.width() / 2);
    TargetLoweringBase tables = node.tables();
    return tables.isOperationLegal(ISD.MUL, half)
        && (tables.isOperationLegal(ISD.MULHU, half)
            || tables.isOperationLegal(ISD.UMUL_LOHI, half));
  }

  private static Term inHalves(RuleNode node) {
    Term low = both(false, node.operand(0).low(), node.operand(1).low());
    Term cross =
        node.operand(0)
            .low()
            .mul(node.operand(1).high())
            .add(node.operand(0).high().mul(node.operand(1).low()));
    return low.join(low.result(1).add(cross));
  }

  private static Term high(RuleNode node, boolean signed) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    if (node.targetSupports(signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI)) {
      return both(signed, a, b).result(1);
    }
    Term wide = doubleWidth(node, signed);
    if (wide != null) {
      return wide.srl(node.width()).truncate(node.type());
    }
    // Read as unsigned, a negative factor is 2^width too large, which adds the other factor.
    Term excess = a.signMask().and(b).add(b.signMask().and(a));
    if (signed) {
      return (node.targetSupports(ISD.MULHU)
                  || node.targetSupports(ISD.UMUL_LOHI)
                  || !node.isLegal(node.type())
              ? a.apply(ISD.MULHU, b)
              : highByLongMultiplication(a, b))
          .sub(excess);
    }
    return node.targetSupports(ISD.MULHS)
        ? a.apply(ISD.MULHS, b).add(excess)
        : highByLongMultiplication(a, b);
  }

  /**
   * One product of twice the width, if that is an instruction or this width needs a call anyway.
   */
  private static @Nullable Term doubleWidth(RuleNode node, boolean signed) {
    if (!node.isLegal(node.type())) {
      return null;
    }
    RuleContext context = node.context();
    ISD extension = signed ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
    Optional<EVT> wider =
        node.types()
            .wider(node.type())
            .filter(
                wide ->
                    wide.getScalarSizeInBits() >= 2 * node.width()
                        && context.targetSupports(ISD.MUL, wide))
            .findFirst();
    if (wider.isPresent()
        || node.targetSupports(ISD.MUL)
        || multipliesHalves(node)
        || node.type().isVector()) {
      return wider
          .map(
              wide ->
                  node.operand(0)
                      .resize(extension, wide)
                      .mul(node.operand(1).resize(extension, wide)))
          .orElse(null);
    }
    EVT twice = EVT.getIntegerVT(Bits.roundUpToPowerOfTwo(2 * node.width()));
    return LibraryCalls.call(
        context,
        ISD.MUL,
        twice,
        node.operand(0).resize(extension, twice),
        node.operand(1).resize(extension, twice));
  }

  /** The high half of an unsigned product, from products of the same width. */
  private static Term highByLongMultiplication(Term a, Term b) {
    int half = a.width() / 2;
    if (half == 0) {
      return a.constant(0);
    } else if (a.width() % 2 == 0) {
      return aboveTwoDigits(a, b, half);
    }
    // Each top bit is left out of the digits, and adds the other factor one place below the result.
    Term x = a.and(Bits.ones(2 * half));
    Term y = b.and(Bits.ones(2 * half));
    return aboveTwoDigits(x, y, half)
        .add(b.signMask().and(x))
        .apply(ISD.AVGFLOORU, a.signMask().and(b));
  }

  /** Long multiplication of numbers of two digits. A digit's product plus two digits fits. */
  private static Term aboveTwoDigits(Term a, Term b, int half) {
    BigInteger digit = Bits.ones(half);
    Term first = a.srl(half).mul(b.and(digit)).add(a.and(digit).mul(b.and(digit)).srl(half));
    Term second = a.and(digit).mul(b.srl(half)).add(first.and(digit));
    return a.srl(half).mul(b.srl(half)).add(first.srl(half)).add(second.srl(half));
  }

  public static Term ofHalves(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    if (node.opcode() == ISD.MUL) {
      Term result = byPowerOfTwo(a, b);
      if (result == null
          && !node.context().targetSupports(ISD.MUL, node.types().nearestLegal(node.type()))) {
        result = LibraryCalls.apply(node);
      }
      Term low = both(false, a.low(), b.low());
      return result != null
          ? result
          : low.join(low.result(1).add(a.low().mul(b.high())).add(a.high().mul(b.low())));
    }
    // The same long multiplication as above, with the halves as digits.
    Term lowest = product(a.low(), b.low());
    Term first = product(a.high(), b.low()).add(lowest.high().zeroExtend(node.type()));
    Term second = product(a.low(), b.high()).add(first.low().zeroExtend(node.type()));
    Term high =
        product(a.high(), b.high())
            .add(first.high().zeroExtend(node.type()))
            .add(second.high().zeroExtend(node.type()));
    return node.opcode() == ISD.MULHU
        ? high
        : node.context().merge(lowest.low().join(second.low()), high);
  }

  private static Term product(Term a, Term b) {
    Term low = both(false, a, b);
    return low.join(low.result(1));
  }

  /** With neither a multiplier nor a routine: add the first factor for each bit of the second. */
  public static Term bitByBit(Term a, Term b, ISD addition) {
    Term sum = a.constant(0);
    for (int bit = 0; bit < a.width(); bit++) {
      sum = sum.apply(addition, a.shl(bit).and(b.srl(bit).and(1).negate()));
    }
    return sum;
  }
}
