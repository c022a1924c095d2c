package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.regex.Pattern;

/** Translates the calls of intrinsics. */
final class Intrinsics {
  static final String PREFIX = "llvm.";

  /** One of the types that end an overloaded name, as in {@code llvm.memcpy.p0.p0.i32}. */
  private static final Pattern TYPE = Pattern.compile("(?:v\\d+)?(?:[ipf]\\d+|bf16|ppcf128|p0i8)");

  private static final IntrinsicTable TABLE = new IntrinsicTable();

  static {
    ArithmeticIntrinsics.addTo(TABLE);
    VectorIntrinsics.addTo(TABLE);
    MemoryIntrinsics.addTo(TABLE);
    hints(TABLE);
  }

  private Intrinsics() {}

  static List<SDValue> translate(IntrinsicCall call) {
    String name = Literals.name(call.callee()).substring(PREFIX.length());
    int end = name.length();
    for (int dot;
        (dot = name.lastIndexOf('.', end - 1)) > 0
            && TYPE.matcher(name).region(dot + 1, end).matches(); ) {
      end = dot;
    }
    String bare = name.substring(0, end);
    List<SDValue> results =
        TABLE
            .find(bare)
            .orElseThrow(() -> IrMistake.unsupported(call.callee(), "calls of " + PREFIX + bare))
            .apply(call);
    List<EVT> types = Lists.map(results, SDValue::getValueType);
    if (!types.equals(call.resultTypes())) {
      throw IrMistake.wrong(
          call.callee(),
          call.callee().getText() + " gives " + (types.isEmpty() ? "nothing" : types));
    }
    return results;
  }

  /** These only tell the optimizer something, or ask it what it has by now failed to find out. */
  private static void hints(IntrinsicTable table) {
    table.effect(
        "lifetime.start lifetime.end assume donothing sideeffect prefetch fake.use va_end",
        call -> {});
    table.effect(
        "dbg.declare dbg.value dbg.label dbg.assign var.annotation pseudoprobe", call -> {});
    table.effect("experimental.noalias.scope.decl invariant.end", call -> {});
    table.define(
        "expect expect.with.probability annotation ptr.annotation ssa.copy threadlocal.address",
        call -> call.arguments(1));
    table.define(
        "launder.invariant.group strip.invariant.group invariant.start",
        call -> List.of(call.address(call.syntax().arguments.size() > 1 ? 1 : 0)));
    table.define(
        "is.constant",
        call ->
            List.of(
                call.builder()
                    .getConstant(call.argument(0).asConstant().isPresent() ? 1 : 0, MVT.i1)));
    table.define(
        "objectsize",
        call ->
            List.of(call.builder().getConstant(call.number(1) == 0 ? -1 : 0, call.resultType())));
  }
}
