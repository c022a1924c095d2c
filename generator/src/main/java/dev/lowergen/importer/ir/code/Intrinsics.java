package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates the calls of intrinsics. */
final class Intrinsics {
  static final String PREFIX = "llvm.";

  /** One of the types that end an overloaded name, as in {@code llvm.memcpy.p0.p0.i32}. */
  private static final Pattern TYPE = Pattern.compile("(?:v\\d+)?(?:[ipf]\\d+|bf16|ppcf128|p0i8)");

  private Intrinsics() {}

  static List<SDValue> translate(IntrinsicCall call) {
    String name = withoutTypes(Literals.name(call.callee()).substring(PREFIX.length()));
    List<SDValue> results = hint(name, call);
    results = results != null ? results : MemoryIntrinsics.translate(name, call);
    results = results != null ? results : VectorIntrinsics.translate(name, call);
    results = results != null ? results : ArithmeticIntrinsics.translate(name, call);
    if (results == null) {
      throw IrMistake.unsupported(call.callee(), "calls of " + PREFIX + name);
    }
    List<EVT> types = Lists.map(results, SDValue::getValueType);
    if (!types.equals(call.resultTypes())) {
      throw IrMistake.wrong(
          call.callee(),
          call.callee().getText() + " gives " + (types.isEmpty() ? "nothing" : types));
    }
    return results;
  }

  private static String withoutTypes(String name) {
    int end = name.length();
    int dot = name.lastIndexOf('.');
    while (dot > 0 && TYPE.matcher(name).region(dot + 1, end).matches()) {
      end = dot;
      dot = name.lastIndexOf('.', end - 1);
    }
    return name.substring(0, end);
  }

  /** The intrinsics that only tell the optimizer something, or ask it. Null for any other. */
  private static @Nullable List<SDValue> hint(String name, IntrinsicCall call) {
    FunctionBuilder builder = call.builder();
    return switch (name) {
      case "lifetime.start",
          "lifetime.end",
          "assume",
          "donothing",
          "sideeffect",
          "prefetch",
          "fake.use",
          "va_end",
          "dbg.declare",
          "dbg.value",
          "dbg.label",
          "dbg.assign",
          "var.annotation",
          "pseudoprobe",
          "experimental.noalias.scope.decl",
          "invariant.end" ->
          List.of();
      case "expect",
          "expect.with.probability",
          "annotation",
          "ptr.annotation",
          "ssa.copy",
          "threadlocal.address" ->
          call.arguments(1);
      case "launder.invariant.group", "strip.invariant.group", "invariant.start" ->
          List.of(call.address(call.syntax().arguments.size() > 1 ? 1 : 0));
      case "is.constant" ->
          List.of(builder.getConstant(call.argument(0).asConstant().isPresent() ? 1 : 0, MVT.i1));
      // The size is unknown: 0 as a lower bound, and all ones as an upper one.
      case "objectsize" ->
          List.of(builder.getConstant(call.number(1) == 0 ? -1 : 0, call.resultType()));
      default -> null;
    };
  }
}
