package dev.lowergen.importer.ir.code;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.values.Lists;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What each intrinsic becomes. */
final class Intrinsics {
  static final String PREFIX = "llvm.";

  /** One of the types that end an overloaded name, as in {@code llvm.memcpy.p0.p0.i32}. */
  private static final Pattern TYPE = Pattern.compile("(?:v\\d+)?(?:[ipf]\\d+|bf16|ppcf128|p0i8)");

  private interface Translation {
    List<SDValue> apply(IntrinsicCall call);
  }

  private static final Map<String, Translation> BY_NAME = new HashMap<>();

  static {
    integers();
    floats();
    vectors();
    memory();
    hints();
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
    Translation translation = BY_NAME.get(name.substring(0, end));
    if (translation == null) {
      throw IrMistake.unsupported(call.callee(), "calls of " + PREFIX + name.substring(0, end));
    }
    List<SDValue> results = translation.apply(call);
    List<EVT> types = Lists.map(results, SDValue::getValueType);
    if (!types.equals(call.resultTypes())) {
      throw IrMistake.wrong(
          call.callee(),
          call.callee().getText() + " gives " + (types.isEmpty() ? "nothing" : types));
    }
    return results;
  }

  private static void integers() {
    plain("", "smin smax umin umax scmp ucmp bswap ctpop bitreverse clmul");
    plain("", "sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat");
    for (String name : List.of("sadd", "uadd", "ssub", "usub", "smul", "umul")) {
      plain(name + ".with.overflow", opcode(name + "o"));
    }
    define("abs", call -> call.node(ISD.ABS, call.arguments(1)));
    define(
        "ctlz",
        call -> call.node(call.number(1) == 0 ? ISD.CTLZ : ISD.CTLZ_ZERO_UNDEF, call.arguments(1)));
    define(
        "cttz",
        call -> call.node(call.number(1) == 0 ? ISD.CTTZ : ISD.CTTZ_ZERO_UNDEF, call.arguments(1)));
    define("fshl", call -> funnelShift(call, ISD.FSHL, ISD.ROTL));
    define("fshr", call -> funnelShift(call, ISD.FSHR, ISD.ROTR));
    plain("ptrmask", ISD.AND);
  }

  private static List<SDValue> funnelShift(IntrinsicCall call, ISD shift, ISD rotation) {
    List<SDValue> all = call.arguments(3);
    return all.get(0).equals(all.get(1))
        ? call.node(rotation, all.subList(1, 3))
        : call.node(shift, all);
  }

  private static void floats() {
    plain("f", "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow powi ldexp");
    plain("f", "exp exp2 exp10 log log2 log10 copysign canonicalize");
    plain("f", "floor ceil trunc rint nearbyint round roundeven");
    plain("f", "minnum maxnum minimum maximum minimumnum maximumnum");
    plain("", "fabs fma fmuladd lround llround lrint llrint");
    define("fptosi.sat", call -> saturate(call, ISD.FP_TO_SINT_SAT));
    define("fptoui.sat", call -> saturate(call, ISD.FP_TO_UINT_SAT));
    plain("convert.to.fp16", ISD.FP_TO_FP16);
    plain("convert.from.fp16", ISD.FP16_TO_FP);
  }

  private static List<SDValue> saturate(IntrinsicCall call, ISD opcode) {
    EVT type = call.resultType();
    return List.of(
        call.builder()
            .getNode(
                opcode, type, new Attribute.InnerType(type.getScalarType()), call.argument(0)));
  }

  private static void vectors() {
    for (String name :
        "add mul and or xor smax smin umax umin fmax fmin fmaximum fminimum".split(" ", -1)) {
      plain("vector.reduce." + name, opcode("vecreduce_" + name));
    }
    define("vector.reduce.fadd", call -> reduce(call, ISD.VECREDUCE_SEQ_FADD, ISD.VECREDUCE_FADD));
    define("vector.reduce.fmul", call -> reduce(call, ISD.VECREDUCE_SEQ_FMUL, ISD.VECREDUCE_FMUL));
    plain("vector.reverse", ISD.VECTOR_REVERSE);
    plain("vector.extract", ISD.EXTRACT_SUBVECTOR);
    plain("vector.insert", ISD.INSERT_SUBVECTOR);
  }

  private static List<SDValue> reduce(IntrinsicCall call, ISD inOrder, ISD inAnyOrder) {
    ISD step = inOrder.base();
    return call.flags(step).contains(NodeFlag.REASSOC)
        ? call.node(
            step,
            List.of(call.argument(0), call.node(inAnyOrder, List.of(call.argument(1))).get(0)))
        : call.node(inOrder, call.arguments(2));
  }

  private static void memory() {
    effect(
        "memcpy memcpy.inline",
        call ->
            call.builder().copy(call.address(0), call.address(1), length(call), places(call, 2)));
    effect(
        "memmove",
        call ->
            call.builder().move(call.address(0), call.address(1), length(call), places(call, 2)));
    effect(
        "memset memset.inline",
        call ->
            call.builder().fill(call.address(0), call.argument(1), length(call), places(call, 1)));
    define("stacksave", call -> List.of(call.builder().saveStack()));
    effect("stackrestore", call -> call.builder().restoreStack(call.address(0)));
    effect(
        "va_start",
        call -> {
          Calls.requireKnownVariadicLayout(call.module(), call.callee());
          call.builder().startVariadic(call.address(0));
        });
    effect(
        "va_copy",
        call -> {
          Calls.requireKnownVariadicLayout(call.module(), call.callee());
          call.builder()
              .store(call.builder().load(call.module().pointer, call.address(1)), call.address(0));
        });
    effect(
        "trap ubsantrap",
        call -> call.builder().effect(ISD.TRAP, List.of(), Attribute.NONE, List.of()));
    effect(
        "debugtrap",
        call -> call.builder().effect(ISD.DEBUGTRAP, List.of(), Attribute.NONE, List.of()));
  }

  private static SDValue length(IntrinsicCall call) {
    SDValue bytes = call.argument(2);
    EVT pointer = call.module().pointer;
    return bytes
        .asConstant()
        .map(known -> call.builder().getConstant(known, pointer))
        .orElseGet(() -> call.builder().getExtOrTrunc(ISD.ZERO_EXTEND, bytes, pointer));
  }

  /** What holds for all of the first so many arguments. */
  private static MemOperand places(IntrinsicCall call, int addresses) {
    MemOperand places =
        MemOperand.aligned(Math.min(call.alignment(0), call.alignment(addresses - 1)));
    return call.number(3) == 0 ? places : places.with(MemOperand.Flag.VOLATILE);
  }

  /** These only tell the optimizer something, or ask it what it has by now failed to find out. */
  private static void hints() {
    effect(
        "lifetime.start lifetime.end assume donothing sideeffect prefetch fake.use va_end",
        call -> {});
    effect("dbg.declare dbg.value dbg.label dbg.assign var.annotation pseudoprobe", call -> {});
    effect("experimental.noalias.scope.decl invariant.end", call -> {});
    define(
        "expect expect.with.probability annotation ptr.annotation ssa.copy threadlocal.address",
        call -> call.arguments(1));
    define(
        "launder.invariant.group strip.invariant.group invariant.start",
        call -> List.of(call.address(call.syntax().arguments.size() > 1 ? 1 : 0)));
    define(
        "is.constant",
        call ->
            List.of(
                call.builder()
                    .getConstant(call.argument(0).asConstant().isPresent() ? 1 : 0, MVT.i1)));
    define(
        "objectsize",
        call ->
            List.of(call.builder().getConstant(call.number(1) == 0 ? -1 : 0, call.resultType())));
  }

  /** Intrinsics whose opcodes have their names, after a prefix and without the dots. */
  private static void plain(String prefix, String names) {
    for (String name : names.split(" ", -1)) {
      plain(name, opcode(prefix + name));
    }
  }

  private static void plain(String name, ISD opcode) {
    define(name, call -> call.node(opcode, call.arguments()));
  }

  private static ISD opcode(String name) {
    return ISD.valueOf(name.replace(".", "").toUpperCase(Locale.ROOT));
  }

  private static void effect(String names, Consumer<IntrinsicCall> action) {
    define(
        names,
        call -> {
          action.accept(call);
          return List.of();
        });
  }

  private static void define(String names, Translation translation) {
    for (String name : names.split(" ", -1)) {
      BY_NAME.put(name, translation);
    }
  }
}
