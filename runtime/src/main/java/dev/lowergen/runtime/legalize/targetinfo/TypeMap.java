package dev.lowergen.runtime.legalize.targetinfo;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers an immutable answer for each type. Threads may share it, if they all find the same. */
final class TypeMap<V> {
  private final Function<EVT, V> answer;

  private final Map<EVT, V> others = new ConcurrentHashMap<>();

  /** Made when first needed, since most handlers never ask. */
  private @Nullable Object @Nullable [] byOrdinal;

  TypeMap(Function<EVT, V> answer) {
    this.answer = answer;
  }

  @SuppressWarnings("unchecked") // Only answers are put in the array.
  V get(EVT type) {
    Object found = inArray(type);
    return found != null ? (V) found : find(type);
  }

  boolean has(EVT type) {
    return inArray(type) != null || others.containsKey(type);
  }

  private @Nullable Object inArray(EVT type) {
    @Nullable Object[] known = byOrdinal;
    return known != null && type instanceof MVT simple ? known[simple.ordinal()] : null;
  }

  private V find(EVT type) {
    if (!(type instanceof MVT simple)) {
      return others.computeIfAbsent(type, answer);
    }
    @Nullable Object[] known =
        Objects.requireNonNullElseGet(byOrdinal, () -> new Object[MVT.all().size()]);
    byOrdinal = known;
    V found = answer.apply(type);
    known[simple.ordinal()] = found;
    return found;
  }
}
