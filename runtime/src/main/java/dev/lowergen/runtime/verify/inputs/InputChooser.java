package dev.lowergen.runtime.verify.inputs;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Chooses inputs: mostly the values at which rules go wrong, and otherwise random ones.
 *
 * @param constants the lanes of the graph's constants, near which its result is apt to change
 */
public record InputChooser(Random random, List<BigInteger> constants) {
  public InputChooser(Random random) {
    this(random, List.of());
  }

  public List<BigInteger> row(List<Domain> domains) {
    List<BigInteger> row = new ArrayList<>();
    for (Domain domain : domains) {
      Domain earlier = domains.get(row.isEmpty() ? 0 : random.nextInt(row.size()));
      boolean echoes = !row.isEmpty() && earlier.equals(domain) && random.nextInt(4) == 0;
      row.add(
          domain
              .fixed()
              .orElseGet(
                  () -> echoes ? echo(row.get(domains.indexOf(earlier)), domain) : value(domain)));
    }
    return row;
  }

  /** Equal and nearly equal operands are rare by chance, and decide comparisons and carries. */
  private BigInteger echo(BigInteger earlier, Domain domain) {
    EVT type = domain.type();
    BigInteger sign = Bits.bit(type.getScalarSizeInBits() - 1);
    return switch (domain.bound() > 0 ? 0 : random.nextInt(5)) {
      case 0, 1 -> earlier;
      case 2 ->
          earlier.xor(domain.join(lane -> type.isFloatingPoint() ? sign : BigInteger.ONE.negate()));
      default -> earlier.flipBit(random.nextInt(type.getSizeInBits()));
    };
  }

  public BigInteger value(Domain domain) {
    EVT type = domain.type();
    if (type.isVector() && type.getScalarSizeInBits() > 1 && random.nextInt(4) == 0) {
      // Only two distinct lanes, since other values would hide what a reduction does with a special
      // pair.
      BigInteger one = lane(domain);
      BigInteger other =
          type.isFloatingPoint() && random.nextBoolean()
              ? one.xor(FloatFormat.of(type).sign())
              : lane(domain);
      return domain.join(lane -> random.nextBoolean() ? one : other);
    }
    return domain.join(lane -> lane(domain));
  }

  private BigInteger lane(Domain domain) {
    EVT type = domain.type().getScalarType();
    BigInteger lane;
    do {
      lane =
          domain.bound() > 0
              ? below(domain.bound())
              : type.isFloatingPoint()
                  ? floating(FloatFormat.of(type))
                  : integer(type.getSizeInBits());
    } while (!domain.admits(lane));
    return lane;
  }

  private BigInteger below(int bound) {
    int[] edges = {0, 1, bound / 2 - 1, bound / 2, bound / 2 + 1, bound - 1};
    return BigInteger.valueOf(
        Math.floorMod(
            random.nextBoolean() ? edges[random.nextInt(edges.length)] : random.nextInt(), bound));
  }

  private BigInteger integer(int width) {
    BigInteger magnitude =
        switch (random.nextInt(constants.isEmpty() ? 7 : 11)) {
          case 0 -> BigInteger.valueOf(random.nextInt(3));
          case 1 -> nearby(Bits.bit(width - 1));
          case 2 -> nearby(Bits.bit(random.nextInt(width)));
          case 3 -> new BigInteger(1 + random.nextInt(width), random);
          case 4 -> new RoundingTies(random).integer(width);
          case 5, 6 -> new BigInteger(width, random);
          default -> nearby(relatedTo(anyOf(constants), width));
        };
    return random.nextInt(3) == 0 ? magnitude.negate() : magnitude;
  }

  /** A reciprocal that is slightly off first shows beside the greatest multiples of the divisor. */
  private BigInteger relatedTo(BigInteger constant, int width) {
    boolean signed = random.nextBoolean();
    BigInteger most = Bits.ones(signed ? width - 1 : width);
    BigInteger size = signed ? Bits.signed(Bits.low(constant, width), width).abs() : constant;
    BigInteger limit = random.nextBoolean() ? most : most.and(new BigInteger(width, random));
    return switch (size.signum() == 0 ? 0 : random.nextInt(6)) {
      case 0 -> constant;
      case 1 -> most.subtract(size);
      case 2 -> most.divide(size);
      default -> limit.subtract(limit.mod(size));
    };
  }

  private BigInteger floating(FloatFormat format) {
    int fraction = format.fractionBits();
    BigInteger magnitude =
        switch (random.nextInt(constants.isEmpty() ? 10 : 11)) {
          case 0 -> anyOf(List.of(BigInteger.ZERO, format.round(1), format.nan()));
          case 1 -> random.nextBoolean() ? BigInteger.ZERO : nearby(format.infinity());
          case 2 -> nearby(format.round(anyOf(EdgeValues.NUMBERS)));
          case 3 -> new BigInteger(format.exponentBits() + fraction, random);
          case 4 -> new BigInteger(1 + random.nextInt(fraction + 1), random);
          case 5, 6 -> new RoundingTies(random).floating(format);
          case 7, 8 -> ordinary(format, random.nextInt(9) - 3);
          case 9 -> ordinary(format, random.nextInt(Math.min(format.bias(), 70)));
          default -> nearby(anyOf(constants)).abs();
        };
    return random.nextInt(3) == 0 ? magnitude.xor(format.sign()) : magnitude;
  }

  private BigInteger ordinary(FloatFormat format, int exponent) {
    return BigInteger.valueOf((long) format.bias() + exponent)
        .shiftLeft(format.fractionBits())
        .or(new BigInteger(format.fractionBits(), random));
  }

  private BigInteger nearby(BigInteger number) {
    return number.add(BigInteger.valueOf(random.nextInt(3) - 1L));
  }

  private <T> T anyOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
