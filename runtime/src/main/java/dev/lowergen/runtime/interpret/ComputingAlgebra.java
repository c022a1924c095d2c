package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.Concrete;
import java.math.BigInteger;

/** The algebra that computes: open bits are junk, and undefined behaviour ends the run. */
record ComputingAlgebra(Junk source) implements Algebra<Concrete> {
  @Override
  public Concrete constant(int width, BigInteger number) {
    return Concrete.of(width, number);
  }

  @Override
  public Concrete junk(int width, Concrete used) {
    return Concrete.of(width, used.isSet() ? source.bits(width) : BigInteger.ZERO);
  }

  @Override
  public void undefinedIf(Concrete condition, String reason) {
    if (condition.isSet()) {
      throw new UndefinedBehaviorException(reason);
    }
  }
}
