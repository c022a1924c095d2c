package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The stack objects of all active calls. The stack grows downwards from near the top of the address
 * space.
 */
final class CallStack {
  /** Keeps an access that runs off one object from landing in the next. */
  private static final int GAP = 2;

  private final Memory memory;
  private final Junk junk;
  private final Deque<Long> objects = new ArrayDeque<>();
  private long pointer;

  CallStack(Memory memory, EVT address, Junk junk) {
    this.memory = memory;
    this.junk = junk;
    this.pointer = (1L << Math.min(address.getSizeInBits(), 47)) - 16;
  }

  long pointer() {
    return pointer;
  }

  /** Makes an object of junk, and returns its address. */
  long push(long size, int alignment) {
    if (size < 0 || size > pointer - GAP) {
      throw new UndefinedBehaviorException(
          "the stack has no room for " + Long.toUnsignedString(size) + " bytes");
    }
    long start = (pointer - size - GAP) & -alignment;
    memory.allocateAt(start, size, junk);
    objects.push(start);
    pointer = start;
    return start;
  }

  /** Makes an object that holds a value. */
  long push(Value value, MemorySemantics accesses) {
    long address = push(value.type().getStoreSize(), value.type().getNaturalAlignment());
    accesses.write(0, address, value);
    return address;
  }

  /**
   * Moves the stack pointer. Moving it up frees the objects below it, and moving it down makes the
   * new space one object.
   */
  void moveTo(long target) {
    while (!objects.isEmpty() && objects.element() < target) {
      memory.release(objects.pop());
    }
    if (target < pointer) {
      memory.allocateAt(target, pointer - target, junk);
      objects.push(target);
    }
    pointer = target;
  }
}
