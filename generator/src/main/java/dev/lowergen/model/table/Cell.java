package dev.lowergen.model.table;

import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.AbstractList;
import java.util.List;
import java.util.function.BiFunction;

/** One thing in the tables that a rule can write or read. */
public sealed interface Cell {
  /** The action of an operation. */
  static Action of(Opcode opcode, EVT type) {
    return new Action(Row.of(opcode), type);
  }

  /** One key of a setting. */
  static <K> Cell of(Setting<K, ?> setting, K key) {
    return new OfSetting(setting, key);
  }

  /** A cell for each key and type, made when it is asked for. */
  static <K, C> List<C> product(List<K> keys, List<EVT> types, BiFunction<K, EVT, C> cell) {
    return new AbstractList<>() {
      @Override
      public C get(int index) {
        return cell.apply(keys.get(index / types.size()), types.get(index % types.size()));
      }

      @Override
      public int size() {
        return keys.size() * types.size();
      }
    };
  }

  /** A cell of an action table. */
  record Action(Row row, EVT type) implements Cell {
    public ActionTable table() {
      return row.table();
    }

    public LegalizeAction in(Tables tables) {
      return tables.action(row, type);
    }

    /** The action, with the destination of an operation that is Promote. */
    public String valueIn(Tables tables) {
      LegalizeAction action = in(tables);
      return action == LegalizeAction.PROMOTE && row.isOperation()
          ? "Promote to " + tables.destination(row.opcode(), type).map(EVT::toString).orElse("none")
          : action.toString();
    }

    /** The type that must be legal for a node to read this. */
    public EVT registerType() {
      return table().registerType(row, type);
    }

    @Override
    public String toString() {
      return row.title() + " " + type;
    }
  }

  /** Where an operation goes if it is Promote. */
  record Destination(Opcode opcode, EVT type) implements Cell {}

  /** Whether the instruction selector has a pattern for a cell. */
  record Matched(Action cell) implements Cell {}

  /** One key of a setting. */
  record OfSetting(Setting<?, ?> setting, Object key) implements Cell {}
}
