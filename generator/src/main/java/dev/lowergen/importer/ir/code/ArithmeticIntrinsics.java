package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.values.Operators;
import dev.lowergen.importer.spec.Words;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The intrinsics that compute, on integers and floats. */
final class ArithmeticIntrinsics {
  private static final String STRICT = "experimental.constrained.";

  /** Each has an opcode with an F before its name, and a strict form. */
  private static final String FUNCTIONS =
      "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow powi ldexp exp exp2 log log2 log10"
          + " floor ceil trunc rint nearbyint round roundeven minnum maxnum minimum maximum";

  /** The intrinsics that are one node, with their arguments as its operands. */
  private static final Map<String, ISD> PLAIN = new HashMap<>();

  /** Likewise, for those with a chain. Their metadata only promises something, and is dropped. */
  private static final Map<String, ISD> CHAINED = new HashMap<>();

  static {
    plain("", "smin smax umin umax scmp ucmp bswap ctpop bitreverse clmul");
    plain("", "sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat");
    plain("", "smul.fix umul.fix smul.fix.sat umul.fix.sat");
    plain("", "sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat");
    for (String name : Words.list("sadd uadd ssub usub smul umul")) {
      PLAIN.put(name + ".with.overflow", opcode(name + "o"));
    }
    PLAIN.put("ptrmask", ISD.AND);

    plain("f", FUNCTIONS);
    plain("f", "exp10 copysign canonicalize minimumnum maximumnum frexp sincos sincospi modf");
    plain("", "fabs fma fmuladd lround llround lrint llrint");
    PLAIN.put("is.fpclass", ISD.IS_FPCLASS);
    PLAIN.put("convert.to.fp16", ISD.FP_TO_FP16);
    PLAIN.put("convert.from.fp16", ISD.FP16_TO_FP);

    for (String name : Words.list("fadd fsub fmul fdiv frem fma lround llround lrint llrint")) {
      strict(name, name);
    }
    for (String name : Words.list("fptosi fptoui sitofp uitofp fptrunc fpext")) {
      strict(name, Operators.castOpcode(name).orElseThrow().name());
    }
    for (String name : Words.list(FUNCTIONS)) {
      strict(name, "f" + name);
    }
  }

  private ArithmeticIntrinsics() {}

  /** Intrinsics whose opcodes have their names, after a prefix and without the dots. */
  private static void plain(String prefix, String names) {
    for (String name : Words.list(names)) {
      PLAIN.put(name, opcode(prefix + name));
    }
  }

  private static void strict(String name, String baseOpcode) {
    CHAINED.put(STRICT + name, opcode("strict_" + baseOpcode));
  }

  private static ISD opcode(String name) {
    return ISD.valueOf(name.replace(".", "").toUpperCase(Locale.ROOT));
  }

  /** Null if the intrinsic is not one of these. */
  static @Nullable List<SDValue> translate(String name, IntrinsicCall call) {
    if (PLAIN.containsKey(name)) {
      return call.node(PLAIN.get(name), call.arguments());
    } else if (CHAINED.containsKey(name)) {
      return call.effect(CHAINED.get(name), Attribute.NONE, call.arguments());
    }
    return switch (name) {
      case "abs" -> call.node(ISD.ABS, call.arguments(1));
      case "ctlz" -> countZeros(call, ISD.CTLZ, ISD.CTLZ_ZERO_UNDEF);
      case "cttz" -> countZeros(call, ISD.CTTZ, ISD.CTTZ_ZERO_UNDEF);
      case "fshl" -> funnelShift(call, ISD.FSHL, ISD.ROTL);
      case "fshr" -> funnelShift(call, ISD.FSHR, ISD.ROTR);
      case "fptosi.sat" -> saturate(call, ISD.FP_TO_SINT_SAT);
      case "fptoui.sat" -> saturate(call, ISD.FP_TO_UINT_SAT);
      case "arithmetic.fence" -> call.arguments(1);
      case STRICT + "fmuladd" -> strictMultiplyAdd(call);
      case STRICT + "fcmp" -> call.effect(ISD.STRICT_FSETCC, call.predicate(2), call.arguments(2));
      case STRICT + "fcmps" ->
          call.effect(ISD.STRICT_FSETCCS, call.predicate(2), call.arguments(2));
      default -> null;
    };
  }

  private static List<SDValue> countZeros(IntrinsicCall call, ISD defined, ISD undefinedAtZero) {
    return call.node(call.number(1) == 0 ? defined : undefinedAtZero, call.arguments(1));
  }

  private static List<SDValue> funnelShift(IntrinsicCall call, ISD shift, ISD rotation) {
    List<SDValue> all = call.arguments(3);
    return all.get(0).equals(all.get(1))
        ? call.node(rotation, all.subList(1, 3))
        : call.node(shift, all);
  }

  private static List<SDValue> saturate(IntrinsicCall call, ISD opcode) {
    EVT type = call.resultType();
    Attribute width = new Attribute.InnerType(type.getScalarType());
    return List.of(call.builder().getNode(opcode, type, width, call.argument(0)));
  }

  private static List<SDValue> strictMultiplyAdd(IntrinsicCall call) {
    SDValue product = call.effect(ISD.STRICT_FMUL, Attribute.NONE, call.arguments(2)).get(0);
    return call.effect(ISD.STRICT_FADD, Attribute.NONE, List.of(product, call.argument(2)));
  }
}
