package dev.lowergen.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Numbers values, so that the page holds each once however many cells share it. */
final class Pool<T> {
  private final Map<T, Integer> numbers = new LinkedHashMap<>();
  private final ToIntFunction<T> weigh;
  private long weight;

  Pool() {
    this(value -> 1);
  }

  Pool(ToIntFunction<T> weigh) {
    this.weigh = weigh;
  }

  int add(T value) {
    return numbers.computeIfAbsent(
        value,
        fresh -> {
          weight += weigh.applyAsInt(fresh);
          return numbers.size();
        });
  }

  /** That of all its values together. */
  long weight() {
    return weight;
  }

  List<T> values() {
    return List.copyOf(numbers.keySet());
  }
}
