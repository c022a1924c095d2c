package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.MemOperand;
import java.util.function.UnaryOperator;

/**
 * The bytes that accesses reach, in some representation. Several are given as an integer with the
 * first in its low bits. A bad address makes the behaviour undefined.
 *
 * @param <V> the representation of a bit vector
 */
public interface MemoryModel<V extends BitVector<V>> {
  /** Returns so many bytes if a bit is set. Otherwise it touches none, and returns anything. */
  Poisonable<V> read(MemOperand place, Poisonable<V> address, int size, V happens);

  /** Writes some bytes if a bit is set. */
  void write(MemOperand place, Poisonable<V> address, Poisonable<V> bytes, V happens);

  /**
   * Replaces so many bytes by what a function makes of them, and returns the old ones. A narrow
   * atomic may be done on the word around it, so this may reach outside its object if it changes
   * nothing there.
   */
  Poisonable<V> exchange(
      MemOperand place, Poisonable<V> address, int size, UnaryOperator<Poisonable<V>> update);
}
