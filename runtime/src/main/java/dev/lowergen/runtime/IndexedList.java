package dev.lowergen.runtime;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list without repeats, whose {@code indexOf} and {@code contains} take constant time.
 */
final class IndexedList<T> extends AbstractList<T> implements RandomAccess {
  private final Object[] items;
  private final Class<? extends Enum<?>> constants;

  /** One more than the index of each constant, and so 0 for those that are not here. */
  private final int[] byOrdinal;

  /**
   * The same for the other items, as an open hash table. The JIT cannot inline the {@code hashCode}
   * and {@code equals} that a {@code HashMap} calls, as it has seen keys of every class there.
   */
  private final int[] byHash;

  /** Most of the items are among the {@code count} constants of one enum. */
  IndexedList(List<? extends T> list, Class<? extends Enum<?>> constants, int count) {
    this.items = list.toArray();
    this.constants = constants;
    this.byOrdinal = new int[count];
    int others = 0;
    for (Object item : items) {
      others += item instanceof Enum ? 0 : 1;
    }
    this.byHash = new int[Integer.highestOneBit(4 * others + 1)];
    for (int index = 0; index < items.length; index++) {
      Object item = items[index];
      int[] table = item instanceof Enum ? byOrdinal : byHash;
      int slot = item instanceof Enum<?> constant ? constant.ordinal() : slotOf(item);
      if (table[slot] != 0) {
        throw new IllegalArgumentException(item + " is listed twice");
      }
      table[slot] = index + 1;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // They came from a list of T.
  public T get(int index) {
    return (T) items[index];
  }

  @Override
  public int size() {
    return items.length;
  }

  @Override
  public Object[] toArray() {
    return items.clone();
  }

  @Override
  public int indexOf(@Nullable Object item) {
    if (item instanceof Enum<?> constant) {
      return item.getClass() == constants ? byOrdinal[constant.ordinal()] - 1 : -1;
    }
    return item == null ? -1 : byHash[slotOf(item)] - 1;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }

  /** The slot that has an item, or else the empty one where it belongs. */
  private int slotOf(Object item) {
    int slot = item.hashCode() & (byHash.length - 1);
    while (byHash[slot] != 0 && !item.equals(items[byHash[slot] - 1])) {
      slot = (slot + 1) & (byHash.length - 1);
    }
    return slot;
  }
}
