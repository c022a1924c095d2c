package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Span;
import java.util.List;

/**
 * The values that a field is tried with, since nothing gives it one. Each but the first acts as a
 * feature, of which at most one is on.
 *
 * @param values as {@code -D} would take them
 */
public record Guess(String field, Span span, List<String> values) {
  /** The names of those features. */
  public List<String> alternatives() {
    return values.stream().skip(1).map(this::nameOf).toList();
  }

  /** The name of the feature that stands for a value. */
  public String nameOf(String value) {
    return field + "=" + value;
  }
}
