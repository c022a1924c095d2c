package dev.lowergen.runtime.machine.allocate;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The positions at which a value must be held somewhere, and where it is. Instruction {@code i} of
 * a function reads at position {@code 2i}, and writes at {@code 2i + 1}.
 */
final class Range {
  /**
   * A read or a write.
   *
   * @param stretch the same for references in one block with no call between them
   * @param partner for a copy, its other side. A copy can use the stack, and the rest cannot
   */
  record Reference(int position, int stretch, double frequency, @Nullable MachineOperand partner) {
    boolean isWrite() {
      return position % 2 == 1;
    }
  }

  /** How much of a value a range holds. One that gets no register makes ranges of the next kind. */
  enum Extent {
    WHOLE,
    STRETCH,
    ONE_INSTRUCTION
  }

  final EVT type;
  final Extent extent;
  final List<Reference> references = new ArrayList<>(2);

  /** The first position of each segment, and the one after its last, in order. No two touch. */
  private int[] bounds = new int[2];

  private int boundCount;

  /** The range that this has become a part of, if it has. */
  @Nullable Range joinedInto;

  /** The instruction that can make the value again anywhere, if there is one. */
  @Nullable MachineInstr constant;

  boolean hasClaimed;
  @Nullable String register;

  /** If it has no register, the smaller ranges that hold the value where instructions need it. */
  final NavigableMap<Integer, Range> pieces = new TreeMap<>();

  Range(EVT type, Extent extent) {
    this.type = type;
    this.extent = extent;
  }

  int segments() {
    return boundCount / 2;
  }

  int start(int segment) {
    return bounds[2 * segment];
  }

  int end(int segment) {
    return bounds[2 * segment + 1];
  }

  void cover(int from, int to) {
    // The new segment takes the place of these, which it overlaps or touches.
    int first = boundsBelow(from) / 2;
    int after = (boundsBelow(to + 1) + 1) / 2;
    int start = first < after ? Math.min(from, start(first)) : from;
    int end = first < after ? Math.max(to, end(after - 1)) : to;
    if (first == after && boundCount == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * boundCount);
    }
    System.arraycopy(bounds, 2 * after, bounds, 2 * first + 2, boundCount - 2 * after);
    boundCount += 2 * (first + 1 - after);
    bounds[2 * first] = start;
    bounds[2 * first + 1] = end;
  }

  boolean overlaps(Range other) {
    if (other.boundCount < boundCount) {
      return other.overlaps(this);
    }
    for (int i = 0; i < segments(); i++) {
      int next = other.boundsBelow(start(i) + 1) / 2;
      if (next < other.segments() && other.start(next) < end(i)) {
        return true;
      }
    }
    return false;
  }

  private int boundsBelow(int position) {
    int found = Arrays.binarySearch(bounds, 0, boundCount, position);
    return found >= 0 ? found : -found - 1;
  }

  int size() {
    int size = 0;
    for (int i = 0; i < segments(); i++) {
      size += end(i) - start(i);
    }
    return size;
  }

  /** The range whose register an instruction other than a copy uses at a position. */
  Range at(int position) {
    return register != null
        ? this
        : requireNonNull(pieces.floorEntry(position)).getValue().at(position);
  }
}
