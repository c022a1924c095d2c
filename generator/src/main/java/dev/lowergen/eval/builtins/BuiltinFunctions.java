package dev.lowergen.eval.builtins;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TypeGroups;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The functions: LLVM's lists and makers of types, and its ways to read the tables back. */
public final class BuiltinFunctions {
  public static final Builtins<Value> ALL = new Builtins<>("function", 0);

  static {
    lists();
    makers();
    typeReads();
    actionReads();
  }

  private BuiltinFunctions() {}

  /** The name under which a call is looked up. */
  public static String key(Expr.Name function) {
    String namespace = LlvmNames.namespace(function);
    if (ALL.names().contains(namespace + "::" + function.word())) {
      return namespace + "::" + function.word();
    }
    return namespace.isEmpty() || namespace.startsWith("TargetLowering")
        ? function.word()
        : namespace + "::" + function.word();
  }

  private static void lists() {
    TypeGroups.ALL.forEach(
        (name, types) -> {
          Value list = Value.listOf(types);
          ALL.define(name + "()", a -> list);
        });
    ALL.define("ISD::all_opcodes()", a -> a.evaluation().allOpcodes());
    ALL.define(
        "RTLIB::all_libcalls()",
        a -> {
          a.keepItems(RTLIB.values().length);
          return Value.listOf(List.of(RTLIB.values()));
        });
  }

  private static void makers() {
    maker("getIntegerVT(bits)", a -> EVT.getIntegerVT(size(a, 0)));
    maker("getVectorVT(element, lanes)", a -> EVT.getVectorVT(a.one(0, Kind.ANY_TYPE), size(a, 1)));
    maker(
        "getScalableVectorVT(element, lanes)",
        a -> EVT.getScalableVectorVT(a.one(0, Kind.ANY_TYPE), size(a, 1)));
    maker(
        "getFloatingPointVT(bits)",
        a ->
            EVT.parse("f" + size(a, 0))
                .orElseThrow(() -> a.bad(0, "no float has " + size(a, 0) + " bits")));
  }

  /** As in LLVM, the {@code MVT} form gives none where the type is not simple. */
  private static void maker(String usage, Function<CallArguments, EVT> make) {
    Function<CallArguments, Value> any = a -> TypeQueries.build(a, () -> make.apply(a));
    ALL.define("EVT::" + usage, any);
    ALL.define(
        "MVT::" + usage,
        a -> {
          Value type = a.number(a.count() - 1) == 0 ? Value.none() : any.apply(a);
          return Kind.TYPE.from(type).isPresent() ? type : Value.none();
        });
  }

  private static int size(CallArguments a, int index) {
    return a.number(index, 1, EVT.MAX_BITS);
  }

  private static void typeReads() {
    read(
        "isTypeLegal(type)",
        (t, a) -> a.optional(0, Kind.ANY_TYPE).filter(t::isTypeLegal).isPresent());
    derived("getTypeAction(type)", (t, a) -> t.getTypeAction(type(a, 0)));
    derived("getTypeToTransformTo(type)", (t, a) -> t.getTypeToTransformTo(type(a, 0)));
    derived(
        "getPointerTy(addressSpace?)",
        (t, a) -> t.getPointerTy(a.count() == 0 ? 0 : a.number(0, 0, Integer.MAX_VALUE)));
    read(
        "getPreferredVectorAction(type)",
        (t, a) -> t.getPreferredVectorAction(a.one(0, Kind.TYPE)));
    ALL.define(
        "TargetLoweringBase::getPreferredVectorAction(type)",
        a -> Value.of(Tables.defaultVectorAction(a.one(0, Kind.TYPE))));
    read("getBooleanContents(type)", (t, a) -> t.getBooleanContents(type(a, 0)));
    read("getCmpLibcallCC(call)", (t, a) -> t.getCmpLibcallCC(a.one(0, Kind.LIBCALL)));
    read("getLibcallName(call)", (t, a) -> t.getLibcallName(a.one(0, Kind.LIBCALL)));
  }

  private static void actionReads() {
    operation("getOperationAction", TargetLoweringBase::getOperationAction);
    operation("getTypeToPromoteTo", TargetLoweringBase::getTypeToPromoteTo);
    operation("isOperationLegal", TargetLoweringBase::isOperationLegal);
    operation("isOperationLegalOrCustom", TargetLoweringBase::isOperationLegalOrCustom);
    operation("isOperationLegalOrPromote", TargetLoweringBase::isOperationLegalOrPromote);
    operation(
        "isOperationLegalOrCustomOrPromote", TargetLoweringBase::isOperationLegalOrCustomOrPromote);
    operation("isOperationCustom", TargetLoweringBase::isOperationCustom);
    operation("isOperationExpand", TargetLoweringBase::isOperationExpand);
    read("hasTargetDAGCombine(opcode)", (t, a) -> t.hasTargetDAGCombine(a.one(0, Kind.OPCODE)));

    String load = "(extension, value, memory)";
    read(
        "getLoadExtAction" + load,
        (t, a) -> t.getLoadExtAction(a.one(0, Kind.LOAD_EXT), type(a, 1), type(a, 2)));
    read(
        "isLoadExtLegal" + load,
        (t, a) -> t.isLoadExtLegal(a.one(0, Kind.LOAD_EXT), type(a, 1), type(a, 2)));
    read(
        "isLoadExtLegalOrCustom" + load,
        (t, a) -> t.isLoadExtLegalOrCustom(a.one(0, Kind.LOAD_EXT), type(a, 1), type(a, 2)));
    read(
        "getAtomicLoadExtAction" + load,
        (t, a) -> t.getAtomicLoadExtAction(a.one(0, Kind.LOAD_EXT), type(a, 1), type(a, 2)));
    read(
        "getTruncStoreAction(value, memory)",
        (t, a) -> t.getTruncStoreAction(type(a, 0), type(a, 1)));
    read("isTruncStoreLegal(value, memory)", (t, a) -> t.isTruncStoreLegal(type(a, 0), type(a, 1)));
    read(
        "isTruncStoreLegalOrCustom(value, memory)",
        (t, a) -> t.isTruncStoreLegalOrCustom(type(a, 0), type(a, 1)));
    read(
        "getCondCodeAction(code, type)",
        (t, a) -> t.getCondCodeAction(a.one(0, Kind.COND_CODE), a.one(1, Kind.TYPE)));
    read(
        "isCondCodeLegal(code, type)",
        (t, a) -> t.isCondCodeLegal(a.one(0, Kind.COND_CODE), a.one(1, Kind.TYPE)));
    read(
        "isCondCodeLegalOrCustom(code, type)",
        (t, a) -> t.isCondCodeLegalOrCustom(a.one(0, Kind.COND_CODE), a.one(1, Kind.TYPE)));
    for (Row.Access access : Row.Access.values()) {
      read(
          "getIndexed" + access.word() + "Action(mode, type)",
          (t, a) ->
              t.action(new Row.Indexed(access, a.one(0, Kind.INDEXED_MODE)), a.one(1, Kind.TYPE)));
    }
  }

  private interface OperationRead {
    Object read(TargetLoweringBase tables, Opcode opcode, EVT type);
  }

  private static void operation(String name, OperationRead read) {
    read(name + "(opcode, type)", (t, a) -> read.read(t, a.one(0, Kind.OPCODE), type(a, 1)));
  }

  /** A read whose answer follows from the legal integer types. */
  private static void derived(String usage, BiFunction<Tables, CallArguments, Object> read) {
    read(
        usage,
        (tables, a) -> {
          try {
            return read.apply(tables, a);
          } catch (IllegalStateException noInteger) {
            throw a.evaluation()
                .mistake(Code.BAD_VALUE, a.span(), "no integer type has a register class yet");
          } catch (IllegalArgumentException tooLarge) {
            throw a.bad(0, requireNonNull(tooLarge.getMessage()));
          }
        });
  }

  private static void read(String usage, BiFunction<Tables, CallArguments, Object> read) {
    ALL.define(
        usage,
        a -> {
          a.evaluateFirst(a.count());
          Object answer = read.apply(a.tables(), a);
          CellsRead.by(usage, a).forEach(cell -> a.evaluation().read(cell, a.span()));
          return answer instanceof Optional<?> maybe
              ? maybe.map(Value::of).orElse(Value.none())
              : Value.of(answer);
        });
  }

  private static EVT type(CallArguments a, int index) {
    return a.one(index, Kind.ANY_TYPE);
  }
}
