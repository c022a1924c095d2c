package dev.lowergen.plan;

import dev.lowergen.model.key.Key;
import dev.lowergen.plan.choice.Choice;
import java.util.List;

/**
 * A large table in two steps: the keys but the last select a row, and the row tests the last, which
 * is a type. A row holds only changes, so keys with different defaults can share it.
 *
 * @param keys the table's keys
 * @param hasOwnOpcodes whether a key ranges over the family's own opcodes, as well as LLVM's
 * @param selection gives the name of a row; keys that inherit have no changes
 * @param rows each that is selected, in the order of first use
 * @param <V> what a cell holds
 */
public record RowPlan<V>(
    List<Key<?>> keys, boolean hasOwnOpcodes, Choice<String> selection, List<NamedRow<V>> rows) {
  /** A row, with a name in camel case that says what it does and is unique in its table. */
  public record NamedRow<V>(String name, Choice<V> cells) {}

  /** The keys that select a row. */
  public List<Key<?>> rowKeys() {
    return keys.subList(0, keys.size() - 1);
  }

  /** The key that a row tests. */
  public Key<?> typeKey() {
    return keys.get(keys.size() - 1);
  }
}
