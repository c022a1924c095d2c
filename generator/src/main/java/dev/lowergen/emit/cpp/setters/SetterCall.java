package dev.lowergen.emit.cpp.setters;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.runtime.LegalizeAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A setter, applied to each way of taking one key from each set.
 *
 * @param line the rule that it comes from; after merging, the first such
 * @param value its last argument, in C++; empty if it has only keys
 */
record SetterCall(Guard guard, Span line, Setter setter, List<Set<Object>> keys, String value) {
  private static final String OPERATIONS = ActionTables.OPERATIONS.rule();

  /** Whether the tables could be different if the two changed places. */
  boolean conflictsWith(SetterCall other) {
    if (!differsInSomeTable(other) && !other.differsInSomeTable(this)) {
      return false;
    }
    for (int i = 0; i < Math.min(keys.size(), other.keys.size()); i++) {
      if (Collections.disjoint(keys.get(i), other.keys.get(i))) {
        return false;
      }
    }
    return guard.overlaps(other.guard);
  }

  private boolean differsInSomeTable(SetterCall other) {
    String table = other.setter.name();
    if (table.equals(setter.name())) {
      return !value.equals(other.value);
    } else if (setter.equals(Setter.PROMOTION)) {
      return table.equals(OPERATIONS)
          ? !other.value.equals(LegalizeAction.PROMOTE.toString())
          : other.setter.equals(Setter.DESTINATION) && !value.equals(other.value);
    }
    return setter.equals(Setter.REGISTER_PROPERTIES) && other.setter.equals(Setter.REGISTER_CLASS);
  }

  /** One call that does the work of both, if they differ in just one set of keys. */
  Optional<SetterCall> withKeysOf(SetterCall other) {
    if (!guard.equals(other.guard) || !setsTheSameAs(other)) {
      return Optional.empty();
    }
    int[] different =
        IntStream.range(0, keys.size())
            .filter(i -> !keys.get(i).equals(other.keys.get(i)))
            .toArray();
    if (different.length > 1) {
      return Optional.empty();
    }
    List<Set<Object>> joined = new ArrayList<>(keys);
    for (int i : different) {
      joined.set(i, new LinkedHashSet<>(keys.get(i)));
      joined.get(i).addAll(other.keys.get(i));
    }
    return Optional.of(new SetterCall(guard, line, setter, joined, value));
  }

  /** Likewise, if they are the same call for different combinations of features. */
  Optional<SetterCall> withGuardOf(SetterCall other) {
    return setsTheSameAs(other) && keys.equals(other.keys) && !guard.overlaps(other.guard)
        ? Optional.of(where(guard.or(other.guard)))
        : Optional.empty();
  }

  SetterCall where(Guard other) {
    return new SetterCall(other, line, setter, keys, value);
  }

  private boolean setsTheSameAs(SetterCall other) {
    return value.equals(other.value) && setter.name().equals(other.setter.name());
  }
}
