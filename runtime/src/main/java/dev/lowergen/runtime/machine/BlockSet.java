package dev.lowergen.runtime.machine;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Some blocks of a {@link ControlFlow}, by their indices. Unlike a bit set, a small one stays small
 * in a large function.
 */
public final class BlockSet {
  private final int[] ascending;

  BlockSet(IntStream blocks) {
    this.ascending = blocks.sorted().toArray();
  }

  /** Returns whether the block with this index is in the set. */
  public boolean contains(int block) {
    return Arrays.binarySearch(ascending, block) >= 0;
  }

  /** Returns its blocks in the order of their indices. */
  public IntStream stream() {
    return Arrays.stream(ascending);
  }
}
