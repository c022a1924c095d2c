package dev.lowergen.prove.smt;

import dev.lowergen.runtime.bits.Bits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Does each product and quotient at just the width that its operands need. A solver takes very long
 * to see that a promoted one equals its original, and this makes the two one term.
 */
final class NeededWidths {
  private NeededWidths() {}

  /** Null if it has that width already. */
  static @Nullable SmtTerm adjust(SmtOperator operator, SmtTerm a, SmtTerm b) {
    boolean signed =
        operator != SmtOperator.UNSIGNED_DIVIDE && operator != SmtOperator.UNSIGNED_REMAINDER;
    int needed;
    if (operator == SmtOperator.MULTIPLY) {
      needed = Math.min(a.width(), signedBits(a) + signedBits(b));
    } else {
      // The least number divided by -1 needs one more bit.
      needed =
          signed
              ? Math.max(signedBits(a), signedBits(b)) + 1
              : Math.max(unsignedBits(a), unsignedBits(b));
    }
    return needed == a.width()
        ? null
        : resize(
            operator.apply(
                List.of(resize(a, needed, signed), resize(b, needed, signed)), 0, needed),
            a.width(),
            signed);
  }

  private static SmtTerm resize(SmtTerm term, int width, boolean signed) {
    return width < term.width() ? term.extract(0, width) : term.extend(width, signed);
  }

  private static int signedBits(SmtTerm term) {
    return switch (term.parts.operator()) {
      case CONSTANT -> Bits.signed(term.parts.number(), term.width()).bitLength() + 1;
      case SIGN_EXTEND -> signedBits(term.operand(0));
      case APPEND ->
          Math.min(unsignedBits(term) + 1, term.operand(0).width() + signedBits(term.operand(1)));
      default -> term.width();
    };
  }

  private static int unsignedBits(SmtTerm term) {
    return switch (term.parts.operator()) {
      case CONSTANT -> term.parts.number().bitLength();
      case APPEND ->
          term.operand(1).isFalse()
              ? unsignedBits(term.operand(0))
              : term.operand(0).width() + unsignedBits(term.operand(1));
      default -> term.width();
    };
  }
}
