package dev.lowergen.eval.builtins;

import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.syntax.Expr;
import java.util.List;
import java.util.function.Function;

/** The functions: LLVM's lists and makers of types, and its ways to read the tables back. */
public final class BuiltinFunctions {
  public static final Builtins<Value> ALL = new Builtins<>("function", 0);

  static {
    lists();
    makers();
    TableReads.defineIn(ALL);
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
    for (TypeGroup group : TypeGroup.values()) {
      ALL.define(group.function() + "()", a -> a.evaluation().vocabulary().typesOf(group));
    }
    ALL.define("ISD::all_opcodes()", a -> a.evaluation().vocabulary().opcodesWithCells());
    ALL.define(
        "RTLIB::all_libcalls()",
        a -> {
          List<RTLIB> routines = List.of(RTLIB.values());
          a.keepItems(routines.size());
          return Value.listOf(routines);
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

  /** As in LLVM, the {@code MVT} form gives none where the type has no cells. */
  private static void maker(String usage, Function<CallArguments, EVT> make) {
    Function<CallArguments, Value> any = a -> TypeQueries.build(a, () -> make.apply(a));
    ALL.define("EVT::" + usage, any);
    ALL.define(
        "MVT::" + usage,
        a -> {
          Value type = a.number(a.count() - 1) == 0 ? Value.none() : any.apply(a);
          return Casts.ifItHasCells(type, a);
        });
  }

  private static int size(CallArguments a, int index) {
    return a.number(index, 1, EVT.MAX_BITS);
  }
}
