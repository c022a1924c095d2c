package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.values.Operators;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;

/** The intrinsics that compute, on integers and floats. */
final class ArithmeticIntrinsics {
  private static final String STRICT = "experimental.constrained.";

  /** Each has an opcode with an F before its name, and a strict form. */
  private static final String FUNCTIONS =
      "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow powi ldexp exp exp2 log log2 log10"
          + " floor ceil trunc rint nearbyint round roundeven minnum maxnum minimum maximum";

  private ArithmeticIntrinsics() {}

  static void addTo(IntrinsicTable table) {
    integers(table);
    floats(table);
    strictFloats(table);
  }

  private static void integers(IntrinsicTable table) {
    table.plain("", "smin smax umin umax scmp ucmp bswap ctpop bitreverse clmul");
    table.plain("", "sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat");
    for (String name : List.of("sadd", "uadd", "ssub", "usub", "smul", "umul")) {
      table.plain(name + ".with.overflow", IntrinsicTable.opcode(name + "o"));
    }
    table.define("abs", call -> call.node(ISD.ABS, call.arguments(1)));
    table.define(
        "ctlz",
        call -> call.node(call.number(1) == 0 ? ISD.CTLZ : ISD.CTLZ_ZERO_UNDEF, call.arguments(1)));
    table.define(
        "cttz",
        call -> call.node(call.number(1) == 0 ? ISD.CTTZ : ISD.CTTZ_ZERO_UNDEF, call.arguments(1)));
    table.define("fshl", call -> funnelShift(call, ISD.FSHL, ISD.ROTL));
    table.define("fshr", call -> funnelShift(call, ISD.FSHR, ISD.ROTR));
    table.plain("", "smul.fix umul.fix smul.fix.sat umul.fix.sat");
    table.plain("", "sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat");
    table.plain("ptrmask", ISD.AND);
  }

  private static List<SDValue> funnelShift(IntrinsicCall call, ISD shift, ISD rotation) {
    List<SDValue> all = call.arguments(3);
    return all.get(0).equals(all.get(1))
        ? call.node(rotation, all.subList(1, 3))
        : call.node(shift, all);
  }

  private static void floats(IntrinsicTable table) {
    table.plain("f", FUNCTIONS);
    table.plain("f", "exp10 copysign canonicalize minimumnum maximumnum");
    table.plain("", "fabs fma fmuladd lround llround lrint llrint");
    table.define("fptosi.sat", call -> saturate(call, ISD.FP_TO_SINT_SAT));
    table.define("fptoui.sat", call -> saturate(call, ISD.FP_TO_UINT_SAT));
    table.plain("f", "frexp sincos sincospi modf");
    table.plain("is.fpclass", ISD.IS_FPCLASS);
    table.define("arithmetic.fence", call -> call.arguments(1));
    table.plain("convert.to.fp16", ISD.FP_TO_FP16);
    table.plain("convert.from.fp16", ISD.FP16_TO_FP);
  }

  private static List<SDValue> saturate(IntrinsicCall call, ISD opcode) {
    EVT type = call.resultType();
    return List.of(
        call.builder()
            .getNode(
                opcode, type, new Attribute.InnerType(type.getScalarType()), call.argument(0)));
  }

  /** Their metadata only promises a rounding mode, or that nobody looks at the exceptions. */
  private static void strictFloats(IntrinsicTable table) {
    for (String name : "fadd fsub fmul fdiv frem fma lround llround lrint llrint".split(" ", -1)) {
      strict(table, name, IntrinsicTable.opcode(name));
    }
    for (String name : "fptosi fptoui sitofp uitofp fptrunc fpext".split(" ", -1)) {
      strict(table, name, Operators.castOpcode(name).orElseThrow());
    }
    for (String name : FUNCTIONS.split(" ", -1)) {
      strict(table, name, IntrinsicTable.opcode("f" + name));
    }
    table.define(
        STRICT + "fmuladd",
        call ->
            call.effect(
                ISD.STRICT_FADD,
                Attribute.NONE,
                List.of(
                    call.effect(ISD.STRICT_FMUL, Attribute.NONE, call.arguments(2)).get(0),
                    call.argument(2))));
    table.define(
        STRICT + "fcmp",
        call -> call.effect(ISD.STRICT_FSETCC, call.predicate(2), call.arguments(2)));
    table.define(
        STRICT + "fcmps",
        call -> call.effect(ISD.STRICT_FSETCCS, call.predicate(2), call.arguments(2)));
  }

  private static void strict(IntrinsicTable table, String name, ISD base) {
    ISD opcode = IntrinsicTable.opcode("strict_" + base.name());
    table.define(STRICT + name, call -> call.effect(opcode, Attribute.NONE, call.arguments()));
  }
}
