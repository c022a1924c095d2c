package dev.lowergen.runtime.machine.allocate;

/**
 * A range that wants a register.
 *
 * @param whole the range that it is a piece of, or itself
 * @param gain how many instructions that saves for each call of the function
 * @param rank those with a higher one choose first
 */
record Claim(Range range, Range whole, double gain, int size, long rank) {
  double density() {
    return gain / size;
  }
}
