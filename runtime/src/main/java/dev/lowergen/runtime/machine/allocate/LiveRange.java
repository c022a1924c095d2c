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
final class LiveRange {
  /**
   * A read or a write of the value.
   *
   * @param stretch numbers the runs of instructions that lie in one block with no call among them
   * @param partner for a copy, its other side. A copy can use the stack directly, and other
   *     instructions need a register
   */
  record Reference(int position, int stretch, double frequency, @Nullable MachineOperand partner) {
    boolean isWrite() {
      return position % 2 == 1;
    }
  }

  /**
   * How much of a value's life a range covers. One that gets no register is split into ranges of a
   * later kind.
   */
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
  @Nullable LiveRange joinedInto;

  /** If the value is a constant, the instruction that computes it. */
  @Nullable MachineInstr constant;

  boolean isQueued;
  @Nullable String register;

  /** If it has no register, the smaller ranges that hold the value where instructions need it. */
  final NavigableMap<Integer, LiveRange> pieces = new TreeMap<>();

  LiveRange(EVT type, Extent extent) {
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

  boolean overlaps(LiveRange other) {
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

  /** The range or piece that has the value in a register at a position. */
  LiveRange at(int position) {
    return register != null
        ? this
        : requireNonNull(pieces.floorEntry(position)).getValue().at(position);
  }
}
