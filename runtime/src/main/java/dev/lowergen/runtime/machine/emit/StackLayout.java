package dev.lowergen.runtime.machine.emit;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.MachineFunction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Assigns offsets to a function's stack objects. The bottom of the frame is for the arguments that
 * its calls pass on the stack. The objects lie above those, with the small ones first, where short
 * offsets reach them. The backend adds room for saved registers.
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

  /** Rounds a size up to a multiple of an alignment, which must be a power of two. */
  public static long roundUp(long bytes, int alignment) {
    return (bytes + alignment - 1) & -alignment;
  }

  /**
   * Returns the size of the area for the arguments of calls. It is a multiple of the stack's
   * alignment.
   */
  public long outgoingBytes() {
    return outgoingBytes;
  }

  /** Returns an object's offset from the bottom of the frame, in bytes. */
  public long offsetOf(Attribute.Slot slot) {
    return requireNonNull(offsets.get(slot));
  }

  /**
   * Returns the bytes that the arguments and the objects take together. It is not rounded up to the
   * stack's alignment.
   */
  public long size() {
    return size;
  }
}
