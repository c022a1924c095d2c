package dev.lowergen.eval.builtins;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.arguments.DomainArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The functions that read the tables as they stand. Each notes the cells that it looked at, so that
 * the checks know that a rule had a use even if a later one overwrites it.
 */
final class TableReads {
  private TableReads() {}

  static void defineIn(Builtins<Value> all) {
    for (ActionTable table : ActionTables.ALL) {
      defineQuery(all, table, table.lookUp().name(), /* testsLegality= */ false);
      table.queries().forEach(name -> defineQuery(all, table, name, /* testsLegality= */ false));
      table
          .queriesOfLegalTypes()
          .forEach(name -> defineQuery(all, table, name, /* testsLegality= */ true));
    }
    for (Setting<?, ?> setting : Settings.ALL) {
      setting.function().ifPresent(usage -> define(all, usage, a -> answer(a, setting)));
    }
    // These take something other than a setting's key, or give something other than its answer.
    define(all, "isTypeLegal(type)", TableReads::isTypeLegal);
    define(all, "getTypeAction(type)", a -> conversion(a).action());
    define(all, "getTypeToTransformTo(type)", a -> conversion(a).type());
    define(all, "getPointerTy(addressSpace?)", TableReads::pointer);
    define(all, "getBooleanContents(type)", TableReads::booleanContents);
    all.define(
        "TargetLoweringBase::getPreferredVectorAction(type)",
        a -> Value.of(TypeActions.defaultPreference(a.one(0, Kind.TYPE))));
  }

  private static void define(
      Builtins<Value> all, String usage, Function<CallArguments, Object> read) {
    all.define(
        usage,
        a -> {
          a.evaluateFirst(a.count());
          Object answer = read.apply(a);
          return answer instanceof Optional<?> maybe
              ? maybe.map(Value::of).orElse(Value.none())
              : Value.of(answer);
        });
  }

  private static void defineQuery(
      Builtins<Value> all, ActionTable table, String name, boolean testsLegality) {
    LookUp query = new LookUp(name, table.keys());
    define(
        all,
        query.toString(),
        a -> {
          Tables tables = a.tables();
          List<Object> keys = keys(a, query);
          int last = keys.size() - 1;
          Cell.Action cell =
              new Cell.Action(table.row(keys.subList(0, last).toArray()), (EVT) keys.get(last));
          note(a, cell);
          if (testsLegality) {
            note(a, Cell.of(Settings.REGISTER_CLASS, cell.registerType()));
          } else if (name.equals(OperationTable.DESTINATION.name())) {
            note(a, new Cell.Destination(cell.row().opcode(), cell.type()));
          }
          return query.ask(tables, keys);
        });
  }

  /** A type need have no cells if the method has an answer for any. */
  private static List<Object> keys(CallArguments a, LookUp query) {
    List<Object> keys = new ArrayList<>();
    for (Class<?> type : query.widestMethod().getParameterTypes()) {
      int index = keys.size();
      if (EVT.class.isAssignableFrom(type)) {
        keys.add(type == EVT.class ? a.one(index, Kind.ANY_TYPE) : a.one(index, Kind.TYPE));
      } else {
        keys.add(DomainArguments.candidate(a, index, query.parameters().get(index).domain()));
      }
    }
    return keys;
  }

  private static <K> Object answer(CallArguments a, Setting<K, ?> setting) {
    Tables tables = a.tables();
    K key = DomainArguments.candidate(a, 0, setting.keys());
    note(a, setting, key);
    return setting.answer(tables, key);
  }

  private static boolean isTypeLegal(CallArguments a) {
    Tables tables = a.tables();
    Optional<EVT> type = a.optional(0, Kind.ANY_TYPE);
    type.ifPresent(asked -> note(a, Settings.REGISTER_CLASS, asked));
    return type.filter(tables::isTypeLegal).isPresent();
  }

  private static TypeConversion conversion(CallArguments a) {
    Tables tables = a.tables();
    EVT type = a.one(0, Kind.ANY_TYPE);
    TypeConversion conversion = derived(a, () -> tables.getTypeConversion(type));
    List<Cell> cells = new ArrayList<>(tables.cellsBehind(Settings.TYPE_CONVERSION, type));
    if (!conversion.type().equals(type)) {
      // The spec did not ask whether that one is legal, so it must not be told that it asked early.
      cells.remove(Cell.of(Settings.REGISTER_CLASS, conversion.type()));
    }
    cells.forEach(cell -> note(a, cell));
    return conversion;
  }

  private static EVT pointer(CallArguments a) {
    Tables tables = a.tables();
    int space = a.count() == 0 ? 0 : a.number(0, 0, Integer.MAX_VALUE);
    note(a, Settings.POINTER_TYPE, new PerAddressSpace.AddressSpace(space));
    return derived(a, () -> tables.getPointerTy(space));
  }

  private static BooleanContent booleanContents(CallArguments a) {
    Tables tables = a.tables();
    EVT type = a.one(0, Kind.ANY_TYPE);
    Setting.Compared compared = Setting.Compared.of(type.isVector(), type.isFloatingPoint());
    note(a, Settings.BOOLEAN_CONTENTS, compared);
    return tables.getBooleanContents(compared);
  }

  /** An answer that follows from the legal integer types. */
  private static <T> T derived(CallArguments a, Supplier<T> answer) {
    try {
      return answer.get();
    } catch (IllegalStateException noInteger) {
      throw a.evaluation()
          .mistake(Code.BAD_VALUE, a.span(), "no integer type has a register class yet");
    } catch (IllegalArgumentException tooLarge) {
      throw a.bad(0, requireNonNull(tooLarge.getMessage()));
    }
  }

  private static <K> void note(CallArguments a, Setting<K, ?> setting, K key) {
    a.tables().cellsBehind(setting, key).forEach(cell -> note(a, cell));
  }

  private static void note(CallArguments a, Cell cell) {
    a.evaluation().read(cell, a.span());
  }
}
