package dev.lowergen.runtime.machine.allocate;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  final List<Reference> references = new ArrayList<>();

  /** From each first position to the one after the last. No two overlap or touch. */
  final NavigableMap<Integer, Integer> segments = new TreeMap<>();

  /** The instruction that can make the value again anywhere, if there is one. */
  @Nullable MachineInstr constant;

  @Nullable String register;

  /** If it has no register, the smaller ranges that hold the value where instructions need it. */
  final NavigableMap<Integer, Range> pieces = new TreeMap<>();

  Range(EVT type, Extent extent) {
    this.type = type;
    this.extent = extent;
  }

  void cover(int from, int to) {
    Map.Entry<Integer, Integer> before = segments.floorEntry(from);
    int start = before != null && before.getValue() >= from ? before.getKey() : from;
    NavigableMap<Integer, Integer> joined = segments.subMap(start, true, to, true);
    int end = joined.isEmpty() ? to : Math.max(to, joined.lastEntry().getValue());
    joined.clear();
    segments.put(start, end);
  }

  boolean overlaps(Range other) {
    if (other.segments.size() < segments.size()) {
      return other.overlaps(this);
    }
    return segments.entrySet().stream()
        .anyMatch(
            segment -> {
              Map.Entry<Integer, Integer> last = other.segments.lowerEntry(segment.getValue());
              return last != null && last.getValue() > segment.getKey();
            });
  }

  int size() {
    return segments.entrySet().stream()
        .mapToInt(segment -> segment.getValue() - segment.getKey())
        .sum();
  }

  /** The range whose register an instruction other than a copy uses at a position. */
  Range at(int position) {
    return register != null
        ? this
        : requireNonNull(pieces.floorEntry(position)).getValue().at(position);
  }
}
