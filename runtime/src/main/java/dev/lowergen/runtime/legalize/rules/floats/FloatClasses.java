package dev.lowergen.runtime.legalize.rules.floats;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Expands {@code IS_FPCLASS}. Each class is a range of bit patterns, so a run of neighbouring
 * classes takes one comparison of integers, which raises no exception even for a signalling NaN.
 */
public final class FloatClasses {
  /** The bits that stand for zero, subnormal, normal, infinity, signalling NaN and quiet NaN. */
  private static final List<Integer> POSITIVE = List.of(6, 7, 8, 9, 0, 1);

  private static final List<Integer> NEGATIVE = List.of(5, 4, 3, 2, 0, 1);

  private FloatClasses() {}

  public static Term expand(RuleNode node) {
    FloatFormat format = FloatFormat.of(node.operand(0).type());
    BigInteger classes = node.operand(1).asConstant().orElseThrow();
    List<Boolean> positive = POSITIVE.stream().map(classes::testBit).toList();
    List<Boolean> negative = NEGATIVE.stream().map(classes::testBit).toList();
    Term bits = node.operand(0).bits();
    List<Term> tests = new ArrayList<>();
    if (positive.equals(negative)) {
      addRuns(tests, bits.and(format.sign().not()), positive, format);
    } else {
      addRuns(tests, bits, positive, format);
      addRuns(tests, bits.xor(bits.constant(format.sign())), negative, format);
    }
    return tests.stream()
        .reduce(Term::or)
        .map(node::answer)
        .orElse(node.context().constant(0, node.type()));
  }

  /** Adds a test for each run of wanted classes. Bits that have the sign set fail them all. */
  private static void addRuns(
      List<Term> tests, Term bits, List<Boolean> wanted, FloatFormat format) {
    List<BigInteger> starts =
        List.of(
            BigInteger.ZERO,
            BigInteger.ONE,
            Bits.bit(format.fractionBits()),
            format.infinity(),
            format.infinity().add(BigInteger.ONE),
            format.nan(),
            format.sign());
    int first = 0;
    for (int i = 0; i <= wanted.size(); i++) {
      if (i == wanted.size() || !wanted.get(i)) {
        if (i > first) {
          Term offset = bits.sub(bits.constant(starts.get(first)));
          tests.add(
              offset.compare(
                  CondCode.SETULT, bits.constant(starts.get(i).subtract(starts.get(first)))));
        }
        first = i + 1;
      }
    }
  }
}
