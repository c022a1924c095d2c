package dev.lowergen.model.table;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.util.List;
import java.util.Optional;

/** What one run of one rule does to the tables. A later effect overwrites an earlier one. */
public sealed interface Effect {
  /** The cells that it writes. A sweep has many, so they are made as they are asked for. */
  List<? extends Cell> cells();

  /** What it puts in each of them. */
  Object value();

  /** The keys that it sets in a setting; none if it writes something else. */
  default <K> List<K> keysOf(Setting<K, ?> setting) {
    return this instanceof Assign<?, ?> set && set.setting == setting
        ? set.keys.stream().map(setting.keys().javaType()::cast).toList()
        : List.of();
  }

  /** Gives one action to the cells where some rows of one table meet some types. */
  record Actions(List<Row> rows, List<EVT> types, LegalizeAction action) implements Effect {
    /** The places of its types in a row. */
    public int[] columnsIn(Release release) {
      int[] columns = new int[types.size()];
      for (int i = 0; i < columns.length; i++) {
        columns[i] = release.indexOf(types.get(i));
      }
      return columns;
    }

    @Override
    public List<Cell.Action> cells() {
      return Cell.product(rows, types, Cell.Action::new);
    }

    @Override
    public Object value() {
      return action;
    }
  }

  /** Names where some operations go if they are Promote; empty for {@code none}. */
  record Destinations(List<Opcode> opcodes, List<EVT> types, Optional<EVT> to) implements Effect {
    @Override
    public List<Cell.Destination> cells() {
      return Cell.product(opcodes, types, Cell.Destination::new);
    }

    @Override
    public Object value() {
      return to.map(EVT::toString).orElse("none");
    }
  }

  /** Says that the instruction selector has a pattern for some cells of one action table. */
  record Patterns(List<Row> rows, List<EVT> types) implements Effect {
    @Override
    public List<Cell.Matched> cells() {
      return Cell.product(rows, types, (row, type) -> new Cell.Matched(new Cell.Action(row, type)));
    }

    @Override
    public Object value() {
      return true;
    }
  }

  /** Gives some keys of a setting one value. */
  record Assign<K, V>(Setting<K, V> setting, List<K> keys, V value) implements Effect {
    @Override
    public List<Cell> cells() {
      return keys.stream().map(key -> Cell.of(setting, key)).toList();
    }
  }

  /** Asks for the cells that no rule sets to follow the patterns, once all rules have run. */
  record ExpandUnmatched() implements Effect {
    @Override
    public List<Cell> cells() {
      return List.of();
    }

    @Override
    public Object value() {
      return true;
    }
  }

  /** Derives the type actions from the register classes so far. */
  record ComputeRegisterProperties() implements Effect {
    @Override
    public List<Cell> cells() {
      return List.of();
    }

    @Override
    public Object value() {
      return true;
    }
  }
}
