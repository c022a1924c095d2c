package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Chooses inputs: mostly the values at which rules go wrong, and otherwise random ones. */
record InputChooser(Random random) {
  /**
   * What an argument may be.
   *
   * @param bound if above 0, what each lane is mostly to stay below
   * @param nonzero whether no lane may be zero, which a long vector of divisors would rarely escape
   */
  record Domain(EVT type, int bound, boolean nonzero, Optional<BigInteger> fixed) {}

  private static final double[] FLOAT_EDGES = {
    0,
    1,
    0.5,
    1.5,
    2.5,
    0.49999999999999994,
    0.75,
    3,
    127,
    128,
    255.5,
    256,
    32768,
    65504,
    65520,
    65536,
    0x1p23,
    0x1p31,
    0x1p32,
    0x1p52,
    0x1p63,
    0x1p64,
    0x1p127,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  List<BigInteger> row(List<Domain> domains) {
    List<BigInteger> row = new ArrayList<>();
    for (Domain domain : domains) {
      // Equal and nearly equal operands are rare by chance, and decide comparisons and carries.
      boolean echo =
          !row.isEmpty()
              && domain.type().equals(domains.get(0).type())
              && domain.bound() == domains.get(0).bound()
              && random.nextInt(4) == 0;
      BigInteger near =
          echo
              ? row.get(0)
                  .xor(
                      random.nextBoolean()
                          ? BigInteger.ZERO
                          : Bits.bit(random.nextInt(domain.type().getSizeInBits())))
              : null;
      row.add(domain.fixed().orElseGet(() -> near != null ? near : value(domain)));
    }
    return row;
  }

  BigInteger any(EVT type) {
    return value(new Domain(type, 0, false, Optional.empty()));
  }

  private BigInteger value(Domain domain) {
    EVT scalar = domain.type().getScalarType();
    List<Value> lanes =
        Stream.generate(() -> Value.of(scalar, lane(scalar, domain.bound())))
            .filter(lane -> !domain.nonzero() || lane.bits().signum() != 0)
            .limit(domain.type().getLaneCount())
            .toList();
    return Value.join(domain.type(), lanes).bits();
  }

  private BigInteger lane(EVT type, int bound) {
    if (bound > 0) {
      int[] edges = {0, 1, bound / 2 - 1, bound / 2, bound / 2 + 1, bound - 1};
      return BigInteger.valueOf(
          Math.floorMod(
              random.nextBoolean() ? edges[random.nextInt(edges.length)] : random.nextInt(),
              bound));
    }
    return type.isFloatingPoint() ? floating(FloatFormat.of(type)) : integer(type.getSizeInBits());
  }

  private BigInteger integer(int width) {
    BigInteger magnitude =
        switch (random.nextInt(7)) {
          case 0 -> BigInteger.valueOf(random.nextInt(3));
          case 1 -> nearby(Bits.bit(width - 1));
          case 2 -> nearby(Bits.bit(random.nextInt(width)));
          case 3 -> new BigInteger(1 + random.nextInt(width), random);
          case 4 -> nearby(sparse(width));
          default -> new BigInteger(width, random);
        };
    return random.nextInt(3) == 0 ? magnitude.negate() : magnitude;
  }

  private BigInteger floating(FloatFormat format) {
    int fraction = format.fractionBits();
    BigInteger exponent =
        BigInteger.valueOf(
            format.bias()
                + (random.nextBoolean()
                    ? random.nextInt(9) - 3
                    : random.nextInt(Math.min(format.bias(), 70))));
    BigInteger magnitude =
        switch (random.nextInt(8)) {
          case 0, 1 -> format.round(FLOAT_EDGES[random.nextInt(FLOAT_EDGES.length)]);
          case 2 -> nearby(format.round(FLOAT_EDGES[random.nextInt(FLOAT_EDGES.length)])).abs();
          case 3 -> new BigInteger(format.exponentBits() + fraction, random);
          case 4 -> new BigInteger(1 + random.nextInt(fraction + 1), random);
          case 5 -> exponent.shiftLeft(fraction).or(sparse(fraction));
          default -> exponent.shiftLeft(fraction).or(new BigInteger(fraction, random));
        };
    return random.nextInt(3) == 0 ? magnitude.xor(format.sign()) : magnitude;
  }

  /** A few bits far apart: one of them lands on a rounding tie, and another breaks it. */
  private BigInteger sparse(int width) {
    int top = random.nextBoolean() ? width : 1 + random.nextInt(width);
    int tie = Math.max(0, top - List.of(8, 9, 11, 12, 24, 25, 54).get(random.nextInt(7)));
    return Bits.bit(top - 1).setBit(tie).setBit(random.nextInt(tie + 1));
  }

  private BigInteger nearby(BigInteger number) {
    return number.add(BigInteger.valueOf(random.nextInt(3) - 1));
  }
}
