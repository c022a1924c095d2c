package dev.lowergen.runtime.legalize.rules.compare;

import static dev.lowergen.runtime.CondCode.SETEQ;
import static dev.lowergen.runtime.CondCode.SETGE;
import static dev.lowergen.runtime.CondCode.SETLT;
import static dev.lowergen.runtime.CondCode.SETNE;
import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Comparison;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Comparisons: by other condition codes, by routines, by arithmetic, or half by half. */
public final class Comparisons {
  /** Makes one comparison, and gives its truth value. */
  private interface Tester {
    Term test(CondCode code, Term a, Term b);
  }

  private Comparisons() {}

  public static @Nullable Term expand(RuleNode node) {
    RuleContext context = node.context();
    Term a = node.operand(0);
    Term b = node.operand(1);
    EVT type = a.type();
    CondCode code = node.sdNode().getCondCode();
    if (node.opcode() == ISD.SETCCCARRY) {
      EVT exact = EVT.getIntegerVT(a.width() + 2);
      ISD extension = TruthValues.extensionFor(code);
      Term difference =
          a.resize(extension, exact)
              .sub(b.resize(extension, exact))
              .sub(node.operand(2).asNumber(exact));
      return node.answer(difference.compare(code.isUnsigned() ? otherSignedness(code) : code, 0));
    }
    Term truth = null;
    if (node.isLegal(type) && !context.targetSupports(code, type)) {
      truth = byTargetCodes(context, code, a, b);
      if (truth == null && type.isInteger() && (code.isSigned() || code.isUnsigned())) {
        truth = byTargetCodes(context, otherSignedness(code), flipSign(a), flipSign(b));
      }
    } else if (node.isLegal(type) && !type.isVector() && node.targetSupports(ISD.SELECT_CC)) {
      Term no = context.constant(0, node.type());
      Term yes = no.constant(a.contents() == BooleanContent.ZERO_OR_NEGATIVE_ONE ? -1 : 1);
      return context.node(ISD.SELECT_CC, node.type(), node.sdNode().getAttribute(), a, b, yes, no);
    }
    if (truth == null && !type.isVector()) {
      truth = type.isInteger() ? byArithmetic(code, a, b) : byRoutines(context, code, a, b);
    }
    return truth == null ? null : node.answer(truth);
  }

  private static @Nullable Term byCodes(
      CondCode code, Term a, Term b, Predicate<CondCode> available, Tester tester) {
    return Comparison.find(code, a.type().isFloatingPoint(), available)
        .map(way -> build(way, a, b, tester))
        .orElse(null);
  }

  private static Term build(Comparison way, Term a, Term b, Tester tester) {
    if (way instanceof Comparison.Not not) {
      return build(not.inner(), a, b, tester).invert();
    } else if (way instanceof Comparison.Both both) {
      return build(both.left(), a, b, tester)
          .apply(both.opcode(), build(both.right(), a, b, tester));
    }
    Comparison.Test test = (Comparison.Test) way;
    return switch (test.operands()) {
      case A_B -> tester.test(test.code(), a, b);
      case B_A -> tester.test(test.code(), b, a);
      case A_A -> tester.test(test.code(), a, a);
      case B_B -> tester.test(test.code(), b, b);
    };
  }

  private static @Nullable Term byTargetCodes(RuleContext context, CondCode code, Term a, Term b) {
    return byCodes(
        code, a, b, other -> context.targetSupports(other, a.type()), (c, x, y) -> x.compare(c, y));
  }

  private static @Nullable Term byRoutines(RuleContext context, CondCode code, Term a, Term b) {
    return byCodes(
        code,
        a,
        b,
        other -> LibraryCalls.canCompare(context, other, a.type()),
        (c, x, y) -> LibraryCalls.compare(context, c, x, y));
  }

  /**
   * Compares without any comparison instruction. The answer is the borrow of a subtraction,
   * computed in the top bit.
   */
  private static @Nullable Term byArithmetic(CondCode code, Term a, Term b) {
    return byCodes(
        code,
        a,
        b,
        Set.of(SETEQ, SETLT, SETULT)::contains,
        (c, left, right) -> {
          Term x = c == SETEQ ? left.xor(right) : c == SETLT ? flipSign(left) : left;
          Term y = c == SETEQ ? left.constant(1) : c == SETLT ? flipSign(right) : right;
          Term borrow = x.not().and(y).or(x.xor(y).not().and(x.sub(y))).srl(x.width() - 1);
          return borrow.convertTruth(BooleanContent.ZERO_OR_ONE, borrow.type(), borrow.contents());
        });
  }

  public static Term ofHalves(CondCode code, Term a, Term b) {
    if (code == SETEQ || code == SETNE) {
      return a.low().xor(b.low()).or(a.high().xor(b.high())).compare(code, 0);
    } else if ((code == SETLT || code == SETGE) && ConstantValues.isZero(b)) {
      return a.high().compare(code, 0);
    }
    CondCode unsigned = code.isSigned() ? otherSignedness(code) : code;
    return a.high()
        .compare(SETEQ, b.high())
        .select(a.low().compare(unsigned, b.low()), a.high().compare(code, b.high()));
  }

  /** Flipping the sign bit turns the signed order into the unsigned one, and back. */
  private static Term flipSign(Term value) {
    return value.xor(value.constant(Bits.bit(value.width() - 1)));
  }

  private static CondCode otherSignedness(CondCode code) {
    return switch (code) {
      case SETLT -> CondCode.SETULT;
      case SETLE -> CondCode.SETULE;
      case SETGT -> CondCode.SETUGT;
      case SETGE -> CondCode.SETUGE;
      case SETULT -> CondCode.SETLT;
      case SETULE -> CondCode.SETLE;
      case SETUGT -> CondCode.SETGT;
      case SETUGE -> CondCode.SETGE;
      default -> throw new IllegalArgumentException(code + " is no order of integers");
    };
  }
}
