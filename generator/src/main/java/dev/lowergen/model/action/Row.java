package dev.lowergen.model.action;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of one action table: all of a cell's keys but the last type. */
public final class Row {
  private final ActionTable table;
  private final Object[] keys;

  /** Every read and write of a cell looks its row up. */
  private final int hash;

  Row(ActionTable table, Object... keys) {
    this.table = table;
    this.keys = keys;
    this.hash = 31 * table.hashCode() + Arrays.hashCode(keys);
  }

  /** The row of an opcode in the table of operations. */
  public static Row of(Opcode opcode) {
    return new Row(ActionTables.OPERATIONS, opcode);
  }

  public ActionTable table() {
    return table;
  }

  /** One value for each of the table's {@linkplain ActionTable#rowKeys row keys}. */
  public List<Object> keys() {
    return List.of(keys);
  }

  public <T> T get(Key<T> key) {
    return key.domain().javaType().cast(keys[table.keys().indexOf(key)]);
  }

  /** Whether a release has cells for each type and opcode of LLVM's among the keys. */
  public boolean hasCellsIn(Release release) {
    for (Object key : keys) {
      if ((key instanceof EVT type && !release.hasCells(type))
          || (key instanceof ISD && !release.opcodes().contains(key))) {
        return false;
      }
    }
    return true;
  }

  public boolean isOperation() {
    return table == ActionTables.OPERATIONS;
  }

  /** The opcode of a row that {@link #isOperation}. */
  public Opcode opcode() {
    return (Opcode) keys[0];
  }

  /** What stands before the type in a cell's name, as in "LOAD f32" or "SEXTLOAD i32 from i8". */
  public String title() {
    String preposition = table.preposition();
    return table.name(this) + (preposition.equals(ActionTable.ON) ? "" : " " + preposition);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && table == row.table && Arrays.equals(keys, row.keys);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** The words that start the row's lines in a dump. */
  @Override
  public String toString() {
    return Stream.of(keys).map(Object::toString).collect(joining(" ", table.dumpWords() + " ", ""));
  }
}
