package dev.lowergen.eval.rules;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Setting;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The rules for boolean contents and library names, and those in place of LLVM's virtual hooks. */
final class HookRules {
  private HookRules() {}

  static void defineIn(Builtins<List<Effect>> all) {
    all.define(
        "setBooleanContents(integers, floats?)",
        a ->
            List.of(
                booleans(a, Setting.Compared.SCALAR, 0),
                booleans(a, Setting.Compared.FLOAT, a.count() - 1)));
    all.define(
        "setBooleanVectorContents(content)", a -> List.of(booleans(a, Setting.Compared.VECTOR, 0)));
    all.define("setLibcallName(calls, name)", HookRules::libcallName);
    all.define("setCmpLibcallCC(calls, code)", HookRules::resultTest);
    all.define(
        "setCmpLibcallReturnType(integer)",
        a -> only(Setting.CMP_LIBCALL_RETURN_TYPE, integer(a, 0, Byte.SIZE)));
    all.define("setIntTy(integer)", a -> only(Setting.INT_TYPE, integer(a, 0, Short.SIZE)));
    all.define("setLongDoubleTy(float)", HookRules::longDouble);
    all.define("setSignExtendTypeInLibCall(integers, always)", HookRules::signExtension);
    all.define("setPreferredVectorAction(vectors, typeAction)", HookRules::preferredVectorAction);
    all.define("setSoftPromoteHalfType(soft)", a -> only(Setting.SOFT_PROMOTE_HALF, a.truth(0)));
    all.define("setTypeAction(types, typeAction, to)", HookRules::typeAction);
    all.define("setLittleEndian(little)", a -> only(Setting.LITTLE_ENDIAN, a.truth(0)));
    all.define(
        "setPointerTy(integer, addressSpaces?)",
        a -> assign(Setting.POINTER_TYPE, addressSpaces(a, 1), integer(a, 0)));
    all.define(
        "setScalarShiftAmountTy(integer)", a -> only(Setting.SHIFT_AMOUNT_TYPE, integer(a, 0)));
    all.define(
        "setSetCCResultType(compared, integer)",
        a -> assign(Setting.SETCC_RESULT_TYPE, a.many(0, Kind.TYPE), integer(a, 1)));
    all.define(
        "allowMisalignedMemoryAccesses(types, alignment?, addressSpaces?)", HookRules::misaligned);
  }

  private static Effect booleans(CallArguments a, Setting.Compared compared, int index) {
    return new Effect.Assign<>(
        Setting.BOOLEAN_CONTENTS, List.of(compared), a.one(index, Kind.BOOLEAN_CONTENT));
  }

  private static List<Effect> libcallName(CallArguments a) {
    List<RTLIB> calls = a.many(0, Kind.LIBCALL);
    Optional<String> name = a.optional(1, Kind.STRING);
    a.evaluation().require(Limit.JAVA_STRING, name.orElse("").length(), a.syntax(1).span());
    return assign(Setting.LIBCALL_NAME, calls, name);
  }

  private static List<Effect> resultTest(CallArguments a) {
    List<RTLIB> calls = a.many(0, Kind.LIBCALL);
    for (RTLIB call : calls) {
      if (call.defaultResultTest().isEmpty()) {
        throw a.bad(0, call + " is not a comparison");
      }
    }
    CondCode code = a.one(1, Kind.COND_CODE);
    if (!code.testsSign()) {
      throw a.bad(1, "expected SETEQ, SETNE, SETLT, SETLE, SETGT or SETGE, found " + code);
    }
    return assign(Setting.CMP_LIBCALL_CC, calls, code);
  }

  private static List<Effect> longDouble(CallArguments a) {
    MVT type = a.one(0, Kind.TYPE);
    if (!type.isFloatingPoint() || type.isVector()) {
      throw a.bad(0, "expected a scalar float type, found " + type);
    }
    return only(Setting.LONG_DOUBLE_TYPE, type);
  }

  private static List<Effect> signExtension(CallArguments a) {
    List<MVT> types = a.many(0, Kind.TYPE);
    types.forEach(type -> requireInteger(a, 0, type));
    return assign(Setting.LIBCALL_SIGN_EXTENSION, types, a.truth(1));
  }

  private static List<Effect> preferredVectorAction(CallArguments a) {
    List<MVT> vectors = a.many(0, Kind.TYPE);
    for (MVT type : vectors) {
      if (!type.isVector()) {
        throw a.bad(0, type + " is not a vector");
      }
    }
    LegalizeTypeAction action = a.one(1, Kind.TYPE_ACTION);
    return switch (action) {
      case TYPE_LEGAL,
          TYPE_PROMOTE_INTEGER,
          TYPE_WIDEN_VECTOR,
          TYPE_SPLIT_VECTOR,
          TYPE_SCALARIZE_VECTOR ->
          assign(Setting.PREFERRED_VECTOR_ACTION, vectors, action);
      default -> throw a.bad(1, action + " does not apply to vectors");
    };
  }

  private static List<Effect> typeAction(CallArguments a) {
    TypeConversion conversion =
        new TypeConversion(a.one(1, Kind.TYPE_ACTION), a.one(2, Kind.ANY_TYPE));
    return assign(Setting.TYPE_CONVERSION, a.many(0, Kind.TYPE), conversion);
  }

  private static List<Effect> misaligned(CallArguments a) {
    int alignment = a.count() > 1 ? a.number(1, 1, EVT.MAX_BITS) : 1;
    if (Integer.bitCount(alignment) != 1) {
      throw a.bad(1, "an alignment is a power of two, and " + alignment + " is not");
    }
    List<MVT> types = a.many(0, Kind.TYPE);
    List<OptionalInt> spaces = addressSpaces(a, 2);

    List<Setting.Placed> keys = new ArrayList<>();
    spaces.forEach(space -> types.forEach(type -> keys.add(new Setting.Placed(type, space))));
    return assign(Setting.MINIMUM_ALIGNMENT, keys, alignment);
  }

  /** Left out, the argument means every address space that has no rule of its own. */
  private static List<OptionalInt> addressSpaces(CallArguments a, int index) {
    if (a.count() <= index) {
      return List.of(OptionalInt.empty());
    }
    List<OptionalInt> spaces = new ArrayList<>();
    for (long space : a.many(index, Kind.INT)) {
      if (space < 0 || space > Integer.MAX_VALUE) {
        throw a.bad(index, space + " is not an address space");
      }
      spaces.add(OptionalInt.of((int) space));
      a.evaluation().countAddressSpace(space, a.syntax(index).span());
    }
    return spaces;
  }

  private static MVT integer(CallArguments a, int index) {
    return integer(a, index, 1);
  }

  private static MVT integer(CallArguments a, int index, int leastBits) {
    MVT type = a.one(index, Kind.TYPE);
    requireInteger(a, index, type);
    if (type.getSizeInBits() < leastBits) {
      throw a.bad(index, "expected an integer of at least " + leastBits + " bits, found " + type);
    }
    return type;
  }

  private static void requireInteger(CallArguments a, int index, MVT type) {
    if (!type.isScalarInteger()) {
      throw a.bad(index, "expected a scalar integer type, found " + type);
    }
  }

  private static <V> List<Effect> only(Setting<Setting.Only, V> setting, V value) {
    return assign(setting, List.of(Setting.Only.VALUE), value);
  }

  private static <K, V> List<Effect> assign(Setting<K, V> setting, List<K> keys, V value) {
    return List.of(new Effect.Assign<>(setting, List.copyOf(keys), value));
  }
}
