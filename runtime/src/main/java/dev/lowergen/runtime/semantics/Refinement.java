package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.bits.Concrete;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Decides whether a rewritten graph's value is an acceptable result for the original's. The
 * verifier, the solver and the replay of its counterexamples all use this.
 *
 * @param movesBits whether a NaN must keep its payload
 * @param hasWholeLanes whether a lane may be anything if just one of its expected bits is poison
 * @param opcodes those that give the results. Some of them put a float in an integer
 */
public record Refinement(boolean movesBits, boolean hasWholeLanes, List<Opcode> opcodes) {
  /**
   * Returns a bit for each lane, which is set if {@code actual} is not acceptable there.
   *
   * @param open a mask of the expected bits that are junk, and so need not match
   */
  public <V extends BitVector<V>> List<V> fails(
      Poisonable<V> expected, V open, Poisonable<V> actual) {
    List<V> fails = new ArrayList<>();
    Optional<FloatFormat> format = formatOf(expected.type().getScalarType());
    for (int i = 0; i < expected.type().getLaneCount(); i++) {
      Poisonable<V> want = expected.lane(i);
      Poisonable<V> got = actual.lane(i);
      V free = want.poison().or(open.extract(i * want.width(), want.width()));
      V isRight = want.bits().xor(got.bits()).or(got.poison()).andNot(free).isZero();
      if (hasWholeLanes) {
        isRight = isRight.or(want.isPoison());
      }
      if (format.isPresent()) {
        V areNaNs = isNaN(format.get(), want.bits()).and(isNaN(format.get(), got.bits()));
        isRight = isRight.or(areNaNs.andNot(got.isPoison()));
      }
      fails.add(isRight.not());
    }
    return fails;
  }

  /**
   * Returns whether {@code actual} is acceptable, given two runs of the original with different
   * junk. A bit in which those differ need not match.
   */
  public boolean holds(
      Poisonable<Concrete> one, Poisonable<Concrete> other, Poisonable<Concrete> actual) {
    Concrete none = one.bits().constant(0);
    // Float arithmetic leaves no bits open. It may leave a choice, as FMULADD does between two
    // roundings.
    boolean isChoice = one.type().isFloatingPoint() && !movesBits;
    List<Concrete> first =
        fails(
            one,
            isChoice ? none : one.knownOnes().xor(other.knownOnes()).or(other.poison()),
            actual);
    List<Concrete> second = isChoice ? fails(other, none, actual) : first;
    return IntStream.range(0, first.size()).noneMatch(i -> first.get(i).and(second.get(i)).isSet());
  }

  /** Returns a bit that tells whether the low bits of a pattern are a NaN. */
  public static <V extends BitVector<V>> V isNaN(FloatFormat format, V bits) {
    V hasTopExponent = bits.extract(format.fractionBits(), format.exponentBits()).not().isZero();
    return hasTopExponent.andNot(bits.extract(0, format.fractionBits()).isZero());
  }

  /**
   * The float format of a lane, if its NaNs may differ in their payloads. Empty if the bits must
   * match.
   */
  private Optional<FloatFormat> formatOf(EVT lane) {
    if (movesBits) {
      return Optional.empty();
    } else if (lane.isFloatingPoint()) {
      return Optional.of(FloatFormat.of(lane));
    }
    return opcodes.stream()
        .map(Opcode::nonStrict)
        .filter(opcode -> opcode.has(Property.F16_BITS) || opcode.has(Property.BF16_BITS))
        .filter(opcode -> lane.getSizeInBits() >= Short.SIZE)
        .findFirst()
        .map(opcode -> opcode.has(Property.F16_BITS) ? FloatFormat.HALF : FloatFormat.BFLOAT);
  }
}
