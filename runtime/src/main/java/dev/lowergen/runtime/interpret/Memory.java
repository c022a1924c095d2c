package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects that a graph may touch, in address spaces that do not overlap. An access that is not
 * within one object is an {@link UndefinedBehaviorException}.
 */
public final class Memory {
  /**
   * The graph's own objects start halfway through what so many bits reach, or a shorter pointer.
   */
  private static final int USUAL_REACH = 16;

  private record Address(int space, long offset) {}

  private static final Comparator<Address> ORDER =
      Comparator.comparingInt(Address::space).thenComparing(Address::offset, Long::compareUnsigned);

  private final TreeMap<Address, Value[]> objects = new TreeMap<>(ORDER);

  /** The bytes that stores have made outside any object; null if that is not allowed. */
  private final @Nullable Map<Address, Value> loose;

  private long free;

  private Memory(@Nullable Map<Address, Value> loose) {
    this.loose = loose;
  }

  /** Makes a memory with no objects. */
  public Memory() {
    this(null);
  }

  /** Returns a memory in which a store may go anywhere, and a load may read what was stored. */
  public static Memory open() {
    return new Memory(new HashMap<>());
  }

  /**
   * Adds an object with these bytes, and returns this memory.
   *
   * @throws IllegalArgumentException if it overlaps another
   */
  public Memory add(int addressSpace, long address, byte[] bytes) {
    Address start = new Address(addressSpace, address);
    if (overlaps(start, bytes.length)) {
      throw new IllegalArgumentException(
          "the object at 0x" + Long.toHexString(address) + " overlaps another");
    }
    objects.put(
        start,
        IntStream.range(0, bytes.length)
            .mapToObj(i -> Value.of(MVT.i8, bytes[i]))
            .toArray(Value[]::new));
    return this;
  }

  /** Returns so many bytes, as an integer with the first in its low bits. */
  public Value read(int addressSpace, long address, int size) {
    Address start = new Address(addressSpace, address);
    Optional<List<Value>> within = within(start, size);
    List<Value> bytes = new ArrayList<>(within.orElse(List.of()));
    for (int i = bytes.size(); i < size; i++) {
      Value stored = loose == null ? null : loose.get(new Address(addressSpace, address + i));
      if (stored == null) {
        throw outside("load", start, size);
      }
      bytes.add(stored);
    }
    return Value.join(EVT.getIntegerVT(8 * size), bytes);
  }

  /** Writes the bytes of a value, the lowest first. */
  public void write(int addressSpace, long address, Value value) {
    Address start = new Address(addressSpace, address);
    int size = value.type().getStoreSize();
    Optional<List<Value>> within = within(start, size);
    for (int i = 0; i < size; i++) {
      if (within.isPresent()) {
        within.get().set(i, value.slice(MVT.i8, 8 * i));
      } else if (loose != null && !overlaps(start, size)) {
        loose.put(new Address(addressSpace, address + i), value.slice(MVT.i8, 8 * i));
      } else {
        throw outside("store", start, size);
      }
    }
  }

  /** Makes an object in address space 0, with a gap on either side, and returns its address. */
  long allocate(int size, int alignment, EVT pointer, Junk junk) {
    free = Math.max(free, 1L << (Math.min(USUAL_REACH, pointer.getSizeInBits()) - 1));
    do {
      free = (free + alignment) & -alignment;
    } while (overlaps(new Address(0, free - 1), size + 2));
    long address = free;
    if (Long.SIZE - Long.numberOfLeadingZeros(address + size - 1) > pointer.getSizeInBits()) {
      throw new UnsupportedOperationException(
          "the graph's stack objects and pooled constants need more room than an "
              + pointer
              + " reaches");
    }
    objects.put(
        new Address(0, address),
        Stream.generate(() -> junk.value(MVT.i8)).limit(size).toArray(Value[]::new));
    free += size;
    return address;
  }

  private Optional<List<Value>> within(Address start, int size) {
    Map.Entry<Address, Value[]> object = objects.floorEntry(start);
    if (object == null || object.getKey().space() != start.space()) {
      return Optional.empty();
    }
    long from = start.offset() - object.getKey().offset();
    return from >= 0 && from <= object.getValue().length - size
        ? Optional.of(Arrays.asList(object.getValue()).subList((int) from, (int) from + size))
        : Optional.empty();
  }

  private boolean overlaps(Address start, int size) {
    Address next = objects.ceilingKey(start);
    return within(start, 1).isPresent()
        || (next != null
            && next.space() == start.space()
            && Long.compareUnsigned(next.offset() - start.offset(), size) < 0);
  }

  private static UndefinedBehaviorException outside(String access, Address start, int size) {
    return new UndefinedBehaviorException(
        "the %s-byte %s at 0x%x%s is outside any object"
            .formatted(
                size,
                access,
                start.offset(),
                start.space() == 0 ? "" : " in address space " + start.space()));
  }
}
