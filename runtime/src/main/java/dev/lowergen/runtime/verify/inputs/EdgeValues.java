package dev.lowergen.runtime.verify.inputs;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The values of one lane at which rules go wrong. Each list starts with the one before it. */
public enum EdgeValues {
  /** Few enough to combine in threes. */
  FEW,
  /** Few enough to combine in pairs. */
  SOME,
  /** For a single operand, or a constant. */
  MANY;

  /** Numbers at the boundaries of rounding, and at the limits of narrower types. */
  static final List<Double> NUMBERS =
      List.of(
          0.5, 2.0, 3.0, 2.5, 0.1, 10.0, 0.75, 3.5, 127.0, 127.5, 128.0, 128.5, 129.0, 255.0, 255.5,
          256.0, 32767.5, 32768.0, 65504.0, 65520.0, 65535.5, 65536.0, 0x1p23, 0x1p31, 0x1p32,
          0x1p52, 0x1p63, 0x1p64, 0x1p127);

  private static final int MOST_COUNTED = 66;

  /** The bits of these values, as far as a lane of the domain can have them. */
  public List<BigInteger> of(Domain domain) {
    EVT type = domain.type().getScalarType();
    Stream<BigInteger> values =
        Stream.of(values())
            .limit(ordinal() + 1)
            .flatMap(
                edges ->
                    domain.bound() > 0
                        ? edges.below(domain.bound())
                        : type.isFloatingPoint()
                            ? edges.floats(FloatFormat.of(type))
                            : edges.integers(type.getSizeInBits()));
    return values
        .map(value -> Bits.low(value, type.getSizeInBits()))
        .filter(domain::admits)
        .distinct()
        .toList();
  }

  private Stream<BigInteger> below(int bound) {
    IntStream numbers =
        switch (this) {
          case FEW -> IntStream.of(0, 1, bound / 2, bound - 1);
          case SOME -> IntStream.of(2, 7, 8, bound / 2 - 1, bound / 2 + 1, bound - 2);
          case MANY -> IntStream.range(0, Math.min(bound, 256));
        };
    return numbers.filter(n -> n >= 0 && n < bound).mapToObj(BigInteger::valueOf);
  }

  private Stream<BigInteger> integers(int width) {
    BigInteger least = Bits.bit(width - 1);
    BigInteger half = Bits.bit(width / 2);
    return switch (this) {
      case FEW -> Stream.concat(numbers(0, 1, -1), Stream.of(least, least.not()));
      case SOME ->
          withNegatives(
              Stream.of(
                      numbers(2, 3, 7, 10, width, 0x80, 0xff),
                      around(half),
                      around(least),
                      Stream.of(half.shiftRight(1), least.shiftRight(1), everyOtherBit(width)))
                  .flatMap(some -> some));
      case MANY ->
          withNegatives(
              Stream.of(
                      IntStream.range(0, MOST_COUNTED).mapToObj(BigInteger::valueOf),
                      IntStream.range(0, Math.min(width, 256))
                          .mapToObj(Bits::bit)
                          .flatMap(EdgeValues::around),
                      numbers(100, 641, 1000, 10_000, 1_000_000_007, 0xff00, 0xff0000, 0xff00ff))
                  .flatMap(some -> some));
    };
  }

  private Stream<BigInteger> floats(FloatFormat format) {
    BigInteger one = format.round(1);
    BigInteger infinity = format.infinity();
    BigInteger leastNormal = Bits.bit(format.fractionBits());
    BigInteger firstWhole = format.round(false, BigInteger.ONE, format.fractionBits());
    Stream<BigInteger> magnitudes =
        switch (this) {
          case FEW -> Stream.of(BigInteger.ZERO, one, infinity, format.nan());
          // 1.5 times the number after 1 is a tie, which the least number breaks in a fused sum.
          case SOME ->
              Stream.of(
                  BigInteger.ONE,
                  format.round(1.5),
                  one.add(BigInteger.ONE),
                  infinity.subtract(BigInteger.ONE),
                  infinity.add(BigInteger.ONE),
                  format.round(0.5),
                  format.round(2),
                  format.round(3),
                  leastNormal);
          case MANY ->
              Stream.of(
                      Stream.of(one, leastNormal, firstWhole, firstWhole.add(leastNormal)),
                      Stream.of(firstWhole.subtract(leastNormal), infinity.subtract(leastNormal)),
                      Stream.of(format.nan(), format.round(1.5)),
                      NUMBERS.stream().map(format::round))
                  .flatMap(some -> some)
                  .flatMap(EdgeValues::around);
        };
    return magnitudes.flatMap(bits -> Stream.of(bits, bits.or(format.sign())));
  }

  private static BigInteger everyOtherBit(int width) {
    return Bits.ones(width).divide(BigInteger.valueOf(3));
  }

  private static Stream<BigInteger> numbers(long... numbers) {
    return LongStream.of(numbers).mapToObj(BigInteger::valueOf);
  }

  private static Stream<BigInteger> around(BigInteger number) {
    return Stream.of(number, number.subtract(BigInteger.ONE), number.add(BigInteger.ONE));
  }

  private static Stream<BigInteger> withNegatives(Stream<BigInteger> numbers) {
    return numbers.flatMap(number -> Stream.of(number, number.negate()));
  }
}
