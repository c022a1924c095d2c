package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.MemOperand;
import java.util.function.UnaryOperator;

/**
 * Memory, as the meanings of accesses see it. Several bytes are passed as a little-endian integer.
 * A bad address makes the behaviour undefined.
 *
 * @param <V> the representation of a bit vector
 */
public interface MemoryModel<V extends BitVector<V>> {
  /**
   * Reads {@code size} bytes if the bit {@code happens} is set. Otherwise it touches none, and may
   * return anything.
   */
  Poisonable<V> read(MemOperand place, Poisonable<V> address, int size, V happens);

  /** Writes the bytes if the bit {@code happens} is set. */
  void write(MemOperand place, Poisonable<V> address, Poisonable<V> bytes, V happens);

  /**
   * Replaces {@code size} bytes by what a function makes of them, and returns the old ones. A
   * narrow atomic may be done on the word around it, so this may reach outside its object if it
   * changes nothing there.
   */
  Poisonable<V> exchange(
      MemOperand place, Poisonable<V> address, int size, UnaryOperator<Poisonable<V>> update);
}
