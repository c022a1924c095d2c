package dev.lowergen.runtime.machine.emit;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.MachineFunction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Where a function's stack objects lie, above the arguments that its calls pass on the stack. The
 * small ones come first, where short offsets reach them.
 */
public final class StackLayout {
  private final Map<Attribute.Slot, Long> offsets = new HashMap<>();
  private final long outgoingBytes;
  private final long size;

  /**
   * Lays out a frame that starts at a multiple of the stack's alignment. An object that needs more
   * than that gets spare bytes, so that its address can be rounded up at run time.
   */
  public StackLayout(MachineFunction function, int stackAlignment) {
    outgoingBytes =
        roundUp(
            function
                .instructions()
                .mapToInt(
                    each ->
                        each.attribute() instanceof Attribute.Callee callee
                            ? callee.type().stackBytes()
                            : 0)
                .max()
                .orElse(0),
            stackAlignment);
    long end = outgoingBytes;
    for (Attribute.Slot slot :
        function.frame().stream().sorted(Comparator.comparingInt(Attribute.Slot::size)).toList()) {
      long start = roundUp(end, Math.min(slot.alignment(), stackAlignment));
      offsets.put(slot, start);
      end = start + slot.size() + Math.max(0, slot.alignment() - stackAlignment);
    }
    size = end;
  }

  /** Returns the least multiple of a power of two that is no less than a number. */
  public static long roundUp(long bytes, int alignment) {
    return (bytes + alignment - 1) & -alignment;
  }

  /** Returns how many bytes at the bottom are for the arguments of calls. They keep it aligned. */
  public long outgoingBytes() {
    return outgoingBytes;
  }

  /** Returns how far an object lies above the bottom. */
  public long offsetOf(Attribute.Slot slot) {
    return requireNonNull(offsets.get(slot));
  }

  /** Returns how far the last object ends above the bottom. */
  public long size() {
    return size;
  }
}
