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
  private final Map<T, Integer> indices = new HashMap<>();

  IndexedList(List<? extends T> items) {
    this.items = List.copyOf(items);
    for (T item : items) {
      if (indices.put(item, indices.size()) != null) {
        throw new IllegalArgumentException(item + " is listed twice");
      }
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
    Integer index = indices.get(item);
    return index == null ? -1 : index;
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return indices.containsKey(item);
  }
}
