package dev.lowergen.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers values, so that the page holds each once however many cells share it. */
final class Pool<T> {
  private final Map<T, Integer> numbers = new LinkedHashMap<>();

  int add(T value) {
    return numbers.computeIfAbsent(value, v -> numbers.size());
  }

  List<T> values() {
    return List.copyOf(numbers.keySet());
  }
}
