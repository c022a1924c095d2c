package dev.lowergen.prove.smt;

import static dev.lowergen.prove.smt.SmtOperator.ADD;
import static dev.lowergen.prove.smt.SmtOperator.APPEND;
import static dev.lowergen.prove.smt.SmtOperator.CONSTANT;
import static dev.lowergen.prove.smt.SmtOperator.EXTRACT;
import static dev.lowergen.prove.smt.SmtOperator.SIGN_EXTEND;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The simplifications that are made as a term is built. They remove the poison that is known to be
 * absent, see through parts and lanes, and tell addresses apart, so most claims reach the solver
 * small or not at all.
 */
final class Identities {
  private Identities() {}

  /** A simpler term for the operation, or null. A commutative operator has its constant last. */
  static @Nullable SmtTerm simplify(
      SmtOperator operator, List<SmtTerm> in, int position, int width) {
    SmtTerm a = in.get(0);
    SmtTerm b = in.get(Math.min(1, in.size() - 1));
    return switch (operator) {
      case ADD ->
          b.isFalse()
              ? a
              : b.is(CONSTANT) && isOffset(a) ? a.operand(0).add(a.operand(1).add(b)) : null;
      case SUBTRACT -> b.is(CONSTANT) ? a.add(b.negate()) : a == b ? a.constant(0) : null;
      case MULTIPLY ->
          b.isFalse() ? b : b == b.constant(1) ? a : NeededWidths.adjust(operator, a, b);
      case UNSIGNED_DIVIDE, SIGNED_DIVIDE -> NeededWidths.adjust(operator, a, b);
      case UNSIGNED_REMAINDER, SIGNED_REMAINDER -> remainder(operator, a, b);
      case AND ->
          a == b
              ? a
              : b.value()
                  .filter(Identities::isLowMask)
                  .map(mask -> a.resize(mask.bitLength()).resize(width))
                  .orElse(null);
      case OR -> a == b || b.isFalse() ? a : b.isAllOnes() ? b : null;
      case XOR -> xor(a, b);
      case SHIFT_LEFT, LOGICAL_SHIFT, ARITHMETIC_SHIFT ->
          a.isFalse() ? a : b.is(CONSTANT) ? shift(operator, a, b) : null;
      case EQUAL -> equal(a, b);
      case SELECT -> select(a, b, in.get(2));
      case APPEND -> append(a, b);
      case SIGN_EXTEND -> a.is(SIGN_EXTEND) ? a.operand(0).extend(width, true) : null;
      case EXTRACT -> extract(a, position, width);
      default -> null;
    };
  }

  /**
   * Writes it as {@code a - a / b * b}, which is how machines expand it. A solver would be very
   * slow to see that the two forms are equal.
   */
  private static SmtTerm remainder(SmtOperator operator, SmtTerm a, SmtTerm b) {
    SmtTerm resized = NeededWidths.adjust(operator, a, b);
    return resized != null
        ? resized
        : a.subtract(a.divide(b, operator == SmtOperator.SIGNED_REMAINDER).multiply(b));
  }

  private static boolean subtractsProduct(SmtTerm term) {
    if (!term.is(SmtOperator.SUBTRACT)) {
      return false;
    }
    SmtTerm taken = term.operand(1);
    return (taken.is(SIGN_EXTEND) ? taken.operand(0) : taken).is(SmtOperator.MULTIPLY);
  }

  private static boolean isLowMask(BigInteger bits) {
    return bits.bitCount() == bits.bitLength();
  }

  private static boolean isOffset(SmtTerm term) {
    return term.is(ADD) && term.operand(1).is(CONSTANT);
  }

  private static @Nullable SmtTerm xor(SmtTerm a, SmtTerm b) {
    if (b.is(CONSTANT) && a.is(SmtOperator.XOR) && a.operand(1).is(CONSTANT)) {
      return a.operand(0).xor(a.operand(1).xor(b));
    }
    return a == b ? a.constant(0) : b.isFalse() ? a : null;
  }

  private static SmtTerm shift(SmtOperator operator, SmtTerm a, SmtTerm amount) {
    boolean signed = operator == SmtOperator.ARITHMETIC_SHIFT;
    int count =
        amount
            .parts
            .number()
            .min(BigInteger.valueOf(signed ? a.width() - 1 : a.width()))
            .intValue();
    int kept = a.width() - count;
    return operator == SmtOperator.SHIFT_LEFT
        ? a.constant(0).extract(0, count).append(a.extract(0, kept))
        : a.extract(count, kept).extend(a.width(), signed);
  }

  private static @Nullable SmtTerm equal(SmtTerm a, SmtTerm b) {
    if (a.width() == 1 && b.is(CONSTANT)) {
      return a.xor(b.not());
    }
    boolean haveOneBase = (isOffset(a) ? a.operand(0) : a) == (isOffset(b) ? b.operand(0) : b);
    return haveOneBase ? a.extract(0, 1).constant(a == b ? 1 : 0) : null;
  }

  private static @Nullable SmtTerm select(SmtTerm test, SmtTerm ifSet, SmtTerm ifClear) {
    return test.isFalse() || ifSet == ifClear ? ifClear : test.is(CONSTANT) ? ifSet : null;
  }

  private static @Nullable SmtTerm append(SmtTerm low, SmtTerm high) {
    if (low.width() == 0 || high.width() == 0) {
      return low.width() == 0 ? high : low;
    }
    boolean areNeighbours =
        low.is(EXTRACT)
            && high.is(EXTRACT)
            && low.operand(0) == high.operand(0)
            && low.position() + low.width() == high.position();
    return areNeighbours
        ? low.operand(0).extract(low.position(), low.width() + high.width())
        : null;
  }

  private static @Nullable SmtTerm extract(SmtTerm a, int position, int width) {
    if (width == a.width()) {
      return a;
    } else if (a.is(EXTRACT)) {
      return a.operand(0).extract(a.position() + position, width);
    } else if (a.is(SmtOperator.MULTIPLY) && position + width < a.width()) {
      return a.operand(0)
          .resize(position + width)
          .multiply(a.operand(1).resize(position + width))
          .extract(position, width);
    } else if (position == 0 && subtractsProduct(a)) {
      return a.operand(0).resize(width).subtract(a.operand(1).resize(width));
    } else if (!a.is(APPEND) && !a.is(SIGN_EXTEND)) {
      return null;
    }
    SmtTerm low = a.operand(0);
    int inLow = Math.max(0, Math.min(width, low.width() - position));
    if (inLow == width) {
      return low.extract(position, width);
    } else if (a.is(SIGN_EXTEND)) {
      return (inLow > 0 ? low.extract(position, inLow) : low.isNegative()).extend(width, true);
    }
    return low.extract(position, inLow)
        .append(a.operand(1).extract(position + inLow - low.width(), width - inLow));
  }
}
