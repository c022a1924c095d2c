package dev.lowergen.eval.builtins;

import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.RTLIB;
import java.util.List;

/** Conversions between numbers and LLVM's enumerations, and to C++'s narrower integers. */
final class Casts {
  private Casts() {}

  static void defineIn(Builtins<Value> all) {
    all.define("!cast<int>(value)", a -> Value.of(number(a)));
    all.define("!cast<MVT>(value)", Casts::simpleType);
    all.define(
        "!cast<Opcode>(number)", a -> numbered(a, a.evaluation().vocabulary().opcodeOrder()));
    define(all, Kind.ACTION, LegalizeAction.values());
    define(all, Kind.TYPE_ACTION, LegalizeTypeAction.values());
    define(all, Kind.COND_CODE, CondCode.values());
    define(all, Kind.LOAD_EXT, LoadExtType.values());
    define(all, Kind.INDEXED_MODE, MemIndexedMode.values());
    define(all, Kind.BOOLEAN_CONTENT, BooleanContent.values());
    define(all, Kind.LIBCALL, RTLIB.values());
    all.define("!sext(value, bits)", a -> Value.of(a.number(0) << unused(a) >> unused(a)));
    all.define("!zext(value, bits)", Casts::zeroExtend);
  }

  private static void define(Builtins<Value> all, Kind<?> kind, Object[] constants) {
    all.define("!cast<" + kind + ">(number)", a -> numbered(a, List.of(constants)));
  }

  private static Value numbered(CallArguments a, List<?> order) {
    return Value.of(order.get(a.number(0, 0, order.size() - 1)));
  }

  /** LLVM numbers types from 1, and keeps 0 for the invalid one. */
  private static long number(CallArguments a) {
    List<?> order = a.evaluation().vocabulary().orderAround(a.value(0));
    return order.isEmpty()
        ? a.number(0)
        : a.placeIn(order, 0) + (order.get(0) instanceof EVT ? 1 : 0);
  }

  private static Value simpleType(CallArguments a) {
    if (a.isNone(0) || Kind.ANY_TYPE.from(a.value(0)).isPresent()) {
      return ifItHasCells(a.value(0), a);
    }
    List<EVT> types = a.evaluation().release().types();
    int number = a.number(0, 0, types.size());
    return number == 0 ? Value.none() : Value.of(types.get(number - 1));
  }

  /** The type itself, or none. */
  static Value ifItHasCells(Value type, CallArguments a) {
    return Kind.ANY_TYPE.from(type).filter(a.evaluation().release()::hasCells).isPresent()
        ? type
        : Value.none();
  }

  private static Value zeroExtend(CallArguments a) {
    long low = a.number(0) << unused(a) >>> unused(a);
    if (low < 0) {
      throw a.bad(0, "as an unsigned number, " + a.number(0) + " does not fit in 63 bits");
    }
    return Value.of(low);
  }

  private static int unused(CallArguments a) {
    return Long.SIZE - a.number(1, 1, Long.SIZE);
  }
}
