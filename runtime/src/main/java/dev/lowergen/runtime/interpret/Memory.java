package dev.lowergen.runtime.interpret;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The memory of a run: separate objects, each at an address in some address space. An access that
 * does not lie within one object is an {@link UndefinedBehaviorException}. The interpreter adds
 * stack objects, constants and globals itself, so add only what the arguments point to:
 *
 * <pre>{@code
 * Memory memory = new Memory().add(0, 0x1000, new byte[] {1, 2, 3, 4});
 * assert memory.read(0, 0x1002, 2).equals(Value.of(MVT.i16, 0x0403));
 * }</pre>
 *
 * <p>The methods here deal in raw bytes, whatever the graph's byte order.
 */
public final class Memory {
  /**
   * Allocated objects start in the middle of a 16-bit address space, or of a smaller one if
   * pointers are narrower.
   */
  private static final int USUAL_REACH = 16;

  private static final int MOST_BYTES = 64 << 20;

  private record Address(int space, long offset) {}

  private static final Comparator<Address> ORDER =
      Comparator.comparingInt(Address::space).thenComparing(Address::offset, Long::compareUnsigned);

  private final TreeMap<Address, MemoryObject> objects = new TreeMap<>(ORDER);

  /** The object of the last access, which is mostly that of the next. */
  private @Nullable MemoryObject recent;

  private long bytesInUse;

  /** The bytes that stores have made outside any object; null if that is not allowed. */
  private final @Nullable Map<Address, Value> loose;

  private long free;
  private @Nullable Consumer<String> onMisalignment;

  /** Hears of each {@link #read} and {@link #write}, on behalf of the node that is running. */
  RunListener listener = RunListener.NONE;

  @Nullable SDNode running;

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
    objects.put(start, new MemoryObject(addressSpace, address, bytes.clone()));
    return this;
  }

  /**
   * Allows accesses that are less aligned than they claim, as most machines do, and returns this
   * memory. By default such an access is an {@link UndefinedBehaviorException}.
   *
   * @param listener gets a message for each such access
   */
  public Memory allowMisalignment(Consumer<String> listener) {
    onMisalignment = listener;
    return this;
  }

  void misaligned(String message) {
    if (onMisalignment == null) {
      throw new UndefinedBehaviorException(message);
    }
    onMisalignment.accept(message);
  }

  /** Reads {@code size} bytes, as a little-endian integer. */
  public Value read(int addressSpace, long address, int size) {
    report(addressSpace, address, size, false);
    MemoryObject object = find(addressSpace, address, size);
    if (object != null) {
      return object.read(address, size);
    }
    List<Value> bytes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      Value stored = loose == null ? null : loose.get(new Address(addressSpace, address + i));
      if (stored == null) {
        throw outside("load", new Address(addressSpace, address), size);
      }
      bytes.add(stored);
    }
    return Value.join(EVT.getIntegerVT(8 * size), bytes);
  }

  /** Writes a value in little-endian order. */
  public void write(int addressSpace, long address, Value value) {
    int size = value.type().getStoreSize();
    report(addressSpace, address, size, true);
    if (loose == null || overlaps(new Address(addressSpace, address), size)) {
      writable(addressSpace, address, size).write(address, value);
      return;
    }
    for (int i = 0; i < size; i++) {
      loose.put(new Address(addressSpace, address + i), value.slice(MVT.i8, 8 * i));
    }
  }

  /** Copies bytes within an address space, as C's memmove does. */
  public void copy(int addressSpace, long to, long from, long size) {
    if (size != 0) {
      MemoryObject source = find(addressSpace, from, size);
      if (source == null) {
        throw outside("load", new Address(addressSpace, from), size);
      }
      writable(addressSpace, to, size).copy(to, source, from, (int) size);
    }
  }

  /** Sets each of {@code size} bytes to the low byte of a value. */
  public void fill(int addressSpace, long address, Value value, long size) {
    if (size != 0) {
      writable(addressSpace, address, size).fill(address, value, (int) size);
    }
  }

  /**
   * Makes an object of junk in address space 0, with a gap on either side, and returns its address.
   *
   * @throws UnsupportedOperationException if a pointer of that type could not reach it, or all
   *     objects together would have more than 64 MB
   */
  public long allocate(long size, int alignment, EVT pointer, Junk junk) {
    free = Math.max(free, 1L << (Math.min(USUAL_REACH, pointer.getSizeInBits()) - 1));
    do {
      free = (free + alignment) & -alignment;
    } while (size >= 0 && size <= MOST_BYTES && overlaps(new Address(0, free - 1), (int) size + 2));
    long address = free;
    if (Long.SIZE - Long.numberOfLeadingZeros(address + size - 1) > pointer.getSizeInBits()) {
      throw new UnsupportedOperationException(
          "the objects in memory need more room than an " + pointer + " reaches");
    }
    allocateAt(address, size, junk);
    free += size;
    return address;
  }

  /** Removes the object that starts at an address of space 0, and returns its size. */
  public int release(long address) {
    MemoryObject object = objects.remove(new Address(0, address));
    if (object == null) {
      throw new UndefinedBehaviorException("no object starts at 0x" + Long.toHexString(address));
    }
    recent = null;
    bytesInUse -= object.size();
    return object.size();
  }

  void allocateAt(long address, long size, Junk junk) {
    if (size < 0 || size > MOST_BYTES - bytesInUse) {
      throw new UnsupportedOperationException(
          "the objects in memory are over the limit of " + (MOST_BYTES >> 20) + " MB");
    } else if (overlaps(new Address(0, address), (int) size)) {
      throw new UnsupportedOperationException("the stack has run into another object");
    }
    bytesInUse += size;
    byte[] bytes = new byte[(int) size];
    MemoryObject.put(junk.bits(8 * bytes.length), bytes, 0, bytes.length);
    objects.put(new Address(0, address), new MemoryObject(0, address, bytes));
  }

  void write(long address, byte[] bytes) {
    writable(0, address, bytes.length)
        .copy(address, new MemoryObject(0, 0, bytes), 0, bytes.length);
  }

  /** Makes any later store to the object at an address an error. */
  void makeConstant(long address) {
    requireNonNull(objects.get(new Address(0, address))).isConstant = true;
  }

  /** Whether a byte can be read. */
  boolean has(int addressSpace, long address) {
    return find(addressSpace, address, 1) != null
        || (loose != null && loose.containsKey(new Address(addressSpace, address)));
  }

  private void report(int addressSpace, long address, int size, boolean writes) {
    if (running != null) {
      listener.accessed(running, addressSpace, address, size, writes);
    }
  }

  private MemoryObject writable(int addressSpace, long address, long size) {
    MemoryObject object = find(addressSpace, address, size);
    if (object == null) {
      throw outside("store", new Address(addressSpace, address), size);
    } else if (object.isConstant) {
      throw new UndefinedBehaviorException(
          "the store at 0x" + Long.toHexString(address) + " changes a constant");
    }
    return object;
  }

  private @Nullable MemoryObject find(int addressSpace, long address, long size) {
    if (recent == null || !recent.holds(addressSpace, address, size)) {
      Map.Entry<Address, MemoryObject> below =
          objects.floorEntry(new Address(addressSpace, address));
      recent =
          below != null && below.getValue().holds(addressSpace, address, size)
              ? below.getValue()
              : null;
    }
    return recent;
  }

  private boolean overlaps(Address start, int size) {
    Address next = objects.ceilingKey(start);
    return find(start.space(), start.offset(), 1) != null
        || (next != null
            && next.space() == start.space()
            && Long.compareUnsigned(next.offset() - start.offset(), size) < 0);
  }

  private static UndefinedBehaviorException outside(String access, Address start, long size) {
    return new UndefinedBehaviorException(
        "the %s-byte %s at 0x%x%s is outside any object"
            .formatted(
                size,
                access,
                start.offset(),
                start.space() == 0 ? "" : " in address space " + start.space()));
  }
}
