package dev.lowergen.prove.decide;

import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.symbolic.FloatPatterns;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.semantics.Poisonable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** When one value may stand for another. The solver and the replay both ask this. */
record Refinement(Claim claim) {
  /**
   * A bit for each lane, which is set if it may not.
   *
   * @param open the expected bits that are known to be junk
   */
  <V extends BitVector<V>> List<V> fails(Poisonable<V> expected, V open, Poisonable<V> actual) {
    List<V> fails = new ArrayList<>();
    Optional<FloatFormat> format = formatOf(expected.type().getScalarType());
    for (int i = 0; i < expected.type().getLaneCount(); i++) {
      Poisonable<V> want = expected.lane(i);
      Poisonable<V> got = actual.lane(i);
      V free = want.poison().or(open.extract(i * want.width(), want.width()));
      V isRight = want.bits().xor(got.bits()).or(got.poison()).andNot(free).isZero();
      if (claim.hasWholeLanes()) {
        isRight = isRight.or(want.isPoison());
      }
      if (format.isPresent()) {
        isRight =
            isRight.or(
                FloatPatterns.isNaN(format.get(), want.bits())
                    .and(FloatPatterns.isNaN(format.get(), got.bits()))
                    .andNot(got.isPoison()));
      }
      fails.add(isRight.not());
    }
    return fails;
  }

  /** The format of the floats in a result of some type, if any NaN will do for another there. */
  private Optional<FloatFormat> formatOf(EVT lane) {
    if (claim.movesBits()) {
      return Optional.empty();
    } else if (lane.isFloatingPoint()) {
      return Optional.of(FloatFormat.of(lane));
    }
    for (SDValue result : claim.before().getRoot().getOperands()) {
      Opcode opcode = result.getOpcode().nonStrict();
      if (opcode.has(Property.F16_BITS) || opcode.has(Property.BF16_BITS)) {
        return Optional.of(opcode.has(Property.F16_BITS) ? FloatFormat.HALF : FloatFormat.BFLOAT);
      }
    }
    return Optional.empty();
  }
}
