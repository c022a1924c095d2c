package dev.lowergen.runtime.machine.allocate;

/**
 * A live range that is waiting for a register.
 *
 * @param whole the range that it was split from, or itself
 * @param gain how many instructions a register saves in one call of the function
 * @param rank requests with a higher rank choose first
 */
record Request(LiveRange range, LiveRange whole, double gain, int size, long rank) {
  /** The gain for each position that the range occupies. */
  double spillWeight() {
    return gain / size;
  }
}
