package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.bits.BitVector;
import java.util.List;

/**
 * The operations on scalar floats. They are not written in the algebra: the interpreter has exact
 * arithmetic of its own, and a solver has a theory of floats. Poison anywhere in an operand makes
 * the whole result poison.
 *
 * @param <V> the representation of a bit vector
 */
public interface FloatMeanings<V extends BitVector<V>> {
  /** Returns the results of an operation that computes with a float, or converts from or to one. */
  List<Poisonable<V>> evaluate(Operation operation, List<Poisonable<V>> operands);

  /** Returns the i1 that tells whether two floats stand in a relation. */
  Poisonable<V> compare(CondCode code, Poisonable<V> a, Poisonable<V> b);
}
