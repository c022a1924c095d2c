package dev.lowergen.samples.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalDouble;

/**
 * One line of the table. In every unit, less is better.
 *
 * @param target the greatest ratio that will do; empty for a figure that is only reported
 */
record Result(String work, String unit, double measured, double baseline, OptionalDouble target) {
  static final String HEADER =
      "| Work | lowergen | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|";

  static Result of(String work, String unit, double measured, double baseline) {
    return new Result(work, unit, measured, baseline, OptionalDouble.empty());
  }

  Result atMost(double ratio) {
    return new Result(work, unit, measured, baseline, OptionalDouble.of(ratio));
  }

  @Override
  public String toString() {
    double ratio = measured / baseline;
    String verdict = "";
    if (target.isPresent()) {
      double most = target.getAsDouble();
      verdict = figure(most) + (ratio <= most ? ", met" : ", **missed**");
    }
    return "| %s | %s %s | %s %s | %s | %s |"
        .formatted(work, figure(measured), unit, figure(baseline), unit, figure(ratio), verdict);
  }

  private static String figure(double value) {
    return new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
