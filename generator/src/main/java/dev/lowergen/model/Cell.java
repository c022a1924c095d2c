package dev.lowergen.model;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.AbstractList;
import java.util.List;
import java.util.function.BiFunction;

/** One thing in the tables that a rule can write or read. */
public sealed interface Cell {
  /** The cells that an effect writes. A sweep has many, so they are made as they are asked for. */
  static List<? extends Cell> of(Effect effect) {
    if (effect instanceof Effect.Actions set) {
      return across(set.rows(), set.types());
    } else if (effect instanceof Effect.Destination set) {
      return product(set.opcodes(), set.types(), Destination::new);

    } else if (effect instanceof Effect.RegisterClass add) {
      return add.types().stream().map(RegisterClass::new).toList();
    } else if (effect instanceof Effect.Combine add) {
      return add.opcodes().stream().map(Combine::new).toList();
    } else if (effect instanceof Effect.Assign<?, ?> set) {
      return set.keys().stream().map(key -> new Entry(set.setting(), key)).toList();
    }
    return List.of();
  }

  /** What an effect puts in each of its cells. */
  static Object valueOf(Effect effect) {
    if (effect instanceof Effect.Actions set) {
      return set.action();
    } else if (effect instanceof Effect.Destination set) {
      return set.to().map(MVT::name).orElse("none");
    } else if (effect instanceof Effect.RegisterClass add) {
      return add.name();
    }
    return effect instanceof Effect.Assign<?, ?> set ? requireNonNull(set.value()) : true;
  }

  /** The cells where some rows meet some types. */
  static List<Action> across(List<? extends Row> rows, List<MVT> types) {
    return product(rows, types, Action::new);
  }

  private static <K, C> List<C> product(List<K> keys, List<MVT> types, BiFunction<K, MVT, C> cell) {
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

  /** The action of an operation. */
  static Action of(Opcode opcode, MVT type) {
    return new Action(new Row.Operation(opcode), type);
  }

  /** A cell of an action table. */
  record Action(Row row, MVT type) implements Cell {
    public LegalizeAction in(Tables tables) {
      return tables.action(row, type);
    }

    /** The action, with the destination of an operation that is Promote. */
    public String valueIn(Tables tables) {
      LegalizeAction action = in(tables);
      return action == LegalizeAction.PROMOTE && row instanceof Row.Operation operation
          ? "Promote to "
              + tables.getTypeToPromoteTo(operation.opcode(), type).map(MVT::name).orElse("none")
          : action.toString();
    }

    /**
     * The type that must be legal for a node to read this: for an access, not the one in memory.
     */
    public MVT registerType() {
      if (row instanceof Row.LoadExt load) {
        return load.value();
      }
      return row instanceof Row.TruncStore store ? store.value() : type;
    }

    @Override
    public String toString() {
      return row.title() + " " + type;
    }
  }

  /** Where an operation goes if it is Promote. */
  record Destination(Opcode opcode, MVT type) implements Cell {}

  /** Whether a type is legal. */
  record RegisterClass(MVT type) implements Cell {}

  /** Whether the target combines an opcode. */
  record Combine(Opcode opcode) implements Cell {}

  /** One key of a setting. */
  record Entry(Setting<?, ?> setting, Object key) implements Cell {}
}
