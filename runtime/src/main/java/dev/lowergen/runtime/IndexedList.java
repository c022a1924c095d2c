package dev.lowergen.runtime;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list without repeats, which finds an item without a search. */
final class IndexedList<T> extends AbstractList<T> implements RandomAccess {
  private final List<T> items;
  private final Class<? extends Enum<?>> constants;

  /** One more than the index of each constant, and so 0 for those that are not here. */
  private final int[] byOrdinal;

  private final Map<T, Integer> others = new HashMap<>();

  /** Most of the items are among the {@code count} constants of one enum. */
  IndexedList(List<? extends T> items, Class<? extends Enum<?>> constants, int count) {
    this.items = List.copyOf(items);
    this.constants = constants;
    this.byOrdinal = new int[count];
    int index = 0;
    for (T item : this.items) {
      if (contains(item)) {
        throw new IllegalArgumentException(item + " is listed twice");
      } else if (item instanceof Enum<?> constant) {
        byOrdinal[constant.ordinal()] = index + 1;
      } else {
        others.put(item, index);
      }
      index++;
    }
  }

  @Override
  public T get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public int indexOf(@Nullable Object item) {
    return item != null && item.getClass() == constants
        ? byOrdinal[((Enum<?>) item).ordinal()] - 1
        : others.getOrDefault(item, -1);
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indexOf(item) >= 0;
  }
}
