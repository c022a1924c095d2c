package dev.lowergen.runtime.interpret;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.FloatFormat;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The JVM's own floats are the judge for the two formats that it has. */
class SoftFloatTest {
  private static double any(Random random) {
    return switch (random.nextInt(4)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> Double.longBitsToDouble(random.nextLong() & 0x801F_FFFF_FFFF_FFFFL);
      case 2 ->
          List.of(0.0, -0.0, 0.5, Double.MAX_VALUE, Double.NEGATIVE_INFINITY, Double.NaN, 0x1p-149)
              .get(random.nextInt(7));
      default -> (random.nextInt(2001) - 1000) / 8.0;
    };
  }

  private static SoftFloat soft(double number) {
    return SoftFloat.of(FloatFormat.DOUBLE, number);
  }

  @Property(seed = "1", tries = 3000)
  void agreesWithDoublesAndFloats(@ForAll long seed) {
    Random random = new Random(seed);
    double a = any(random);
    double b = any(random);
    double c = random.nextBoolean() ? any(random) : -a * b;
    SoftFloat x = soft(a);
    SoftFloat y = soft(b);
    SoftFloat narrow = x.convert(FloatFormat.SINGLE);
    assertThat(
            Stream.of(
                    x.add(y),
                    x.subtract(y),
                    x.multiply(y),
                    x.divide(y),
                    x.remainder(y),
                    x.squareRoot(),
                    x.fusedMultiplyAdd(y, soft(c)),
                    x.roundToIntegral(RoundingMode.HALF_EVEN),
                    x.roundToIntegral(RoundingMode.FLOOR),
                    x.scale(BigInteger.valueOf(-1030)),
                    narrow,
                    narrow.divide(y.convert(FloatFormat.SINGLE)),
                    SoftFloat.of(FloatFormat.SINGLE, BigInteger.valueOf(seed)))
                .map(SoftFloat::toDouble))
        .containsExactly(
            a + b,
            a - b,
            a * b,
            a / b,
            a % b,
            Math.sqrt(a),
            Math.fma(a, b, c),
            Math.rint(a),
            Math.floor(a),
            Math.scalb(a, -1030),
            (double) (float) a,
            (double) ((float) a / (float) b),
            (double) (float) seed);
  }
}
