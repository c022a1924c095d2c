package dev.lowergen.eval.builtins;

import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.RTLIB;
import java.util.List;

/** Conversions between numbers and LLVM's enumerations, and to C++'s narrower integers. */
final class Casts {
  private Casts() {}

  static void defineIn(Builtins<Value> all) {
    all.define("!cast<int>(value)", a -> Value.of(number(a)));
    all.define("!cast<MVT>(value)", Casts::simpleType);
    define(all, Kind.OPCODE, ISD.values());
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
    all.define(
        "!cast<" + kind + ">(number)",
        a -> Value.of(constants[a.number(0, 0, constants.length - 1)]));
  }

  /** LLVM numbers types from 1, and keeps 0 for the invalid one. */
  private static long number(CallArguments a) {
    if (a.value(0) instanceof Value.Atom atom && atom.content() instanceof Enum<?> constant) {
      int place =
          List.of((Object[]) constant.getDeclaringClass().getEnumConstants()).indexOf(constant);
      return constant instanceof MVT ? place + 1 : place;
    }
    return a.number(0);
  }

  private static Value simpleType(CallArguments a) {
    if (a.isNone(0) || Kind.ANY_TYPE.from(a.value(0)).isPresent()) {
      return Kind.TYPE.from(a.value(0)).isPresent() ? a.value(0) : Value.none();
    }
    int number = a.number(0, 0, MVT.all().size());
    return number == 0 ? Value.none() : Value.of(MVT.all().get(number - 1));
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
