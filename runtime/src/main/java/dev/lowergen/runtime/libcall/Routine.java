package dev.lowergen.runtime.libcall;

import static dev.lowergen.runtime.MVT.i32;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * What a library routine computes. The legalizer looks up the routine for an operation, and the
 * interpreter the operation for a routine.
 *
 * @param parameters their types, with i32 for C's {@code int}
 * @param results their types, with i32 for C's {@code int}
 * @param code for a {@code SETCC} routine, what it tests
 */
public record Routine(
    RTLIB call, ISD opcode, List<EVT> parameters, List<EVT> results, Optional<CondCode> code) {
  private record Meaning(ISD opcode, EVT operand, EVT result, Optional<CondCode> code) {}

  private static final List<MVT> INTEGERS = List.of(MVT.i8, MVT.i16, i32, MVT.i64, MVT.i128);
  private static final List<MVT> FLOATS = List.of(MVT.f128, MVT.f64, MVT.f32, MVT.f16, MVT.bf16);

  private static final Set<ISD> TAKING_INT =
      EnumSet.of(ISD.SHL, ISD.SRL, ISD.SRA, ISD.FLDEXP, ISD.FPOWI);
  private static final Set<ISD> TAKING_SIGNED =
      EnumSet.of(ISD.MUL, ISD.SDIV, ISD.SREM, ISD.SDIVREM, ISD.SRA, ISD.SINT_TO_FP);

  private static final Map<String, RTLIB> CALLS =
      Stream.of(RTLIB.values()).collect(toMap(RTLIB::name, call -> call));
  private static final Map<RTLIB, Routine> BY_CALL = new EnumMap<>(RTLIB.class);
  private static final Map<String, Routine> BY_SYMBOL = new HashMap<>();
  private static final Map<Meaning, Routine> BY_MEANING = new HashMap<>();

  static {
    INTEGERS.forEach(Routine::defineIntegers);
    FLOATS.forEach(Routine::defineFloats);
  }

  /** Returns what a call does, if that is known here. */
  public static Optional<Routine> of(RTLIB call) {
    return Optional.ofNullable(BY_CALL.get(call));
  }

  /** Returns the routine that has this symbol unless it is renamed. */
  public static Optional<Routine> named(String symbol) {
    return Optional.ofNullable(BY_SYMBOL.get(symbol));
  }

  /** Returns the routine for an opcode, by the types of its first operand and first result. */
  public static Optional<Routine> find(ISD opcode, EVT operand, EVT result) {
    return Optional.ofNullable(
        BY_MEANING.get(new Meaning(opcode, operand, result, Optional.empty())));
  }

  /** Returns the routine that compares two floats by a condition code. */
  public static Optional<Routine> comparison(CondCode code, EVT operand) {
    return Optional.ofNullable(
        BY_MEANING.get(new Meaning(ISD.SETCC, operand, i32, Optional.of(code))));
  }

  /** Returns the signature in libgcc, on a machine where C's {@code int} has 32 bits. */
  public LibcallSignature usualSignature() {
    return signature(i32, i32, (type, signed) -> signed, call.defaultResultTest());
  }

  /** Returns the signature on a target. */
  public LibcallSignature signatureOn(TargetLoweringBase tables) {
    return signature(
        tables.getIntTy(),
        tables.getCmpLibcallReturnType(),
        tables::shouldSignExtendTypeInLibCall,
        tables.getCmpLibcallCC(call));
  }

  /**
   * Returns whether some target could give the routine this signature. Targets differ only in C's
   * {@code int}, in extensions and in the test of a comparison's result.
   */
  public boolean admits(LibcallSignature signature) {
    if (signature.parameters().size() != parameters.size()
        || signature.results().size() != results.size()) {
      return false;
    }
    EVT last = signature.parameterTypes().get(parameters.size() - 1);
    EVT result = signature.results().get(0);
    if ((takesInt() && !last.isScalarInteger()) || (givesInt() && !result.isScalarInteger())) {
      return false;
    }
    return signature.parameterTypes().equals(parametersWith(last))
        && signature.results().equals(resultsWith(result))
        && signature.resultTest().filter(CondCode::testsSign).isPresent() == code.isPresent();
  }

  private LibcallSignature signature(
      EVT cInt, EVT compared, BiPredicate<EVT, Boolean> signExtends, Optional<CondCode> test) {
    List<Parameter> all = new ArrayList<>();
    for (EVT type : parametersWith(cInt)) {
      boolean signed = TAKING_SIGNED.contains(opcode) || (takesInt() && !all.isEmpty());
      Extension extension;
      if (type.isInteger()) {
        extension = signExtends.test(type, signed) ? Extension.SIGN : Extension.ZERO;
      } else {
        // Libraries without 16-bit floats take one as a uint16_t.
        extension = type.getSizeInBits() == 16 ? Extension.ZERO : Extension.NONE;
      }
      all.add(new Parameter(type, extension));
    }
    return new LibcallSignature(all, resultsWith(code.isPresent() ? compared : cInt), test);
  }

  private List<EVT> parametersWith(EVT cInt) {
    return takesInt() ? List.of(parameters.get(0), cInt) : parameters;
  }

  private List<EVT> resultsWith(EVT integer) {
    return givesInt() ? List.of(integer) : results;
  }

  /** Whether the second argument is a C {@code int}: a shift's amount or an exponent. */
  private boolean takesInt() {
    return TAKING_INT.contains(opcode);
  }

  private boolean givesInt() {
    return code.isPresent() || opcode == ISD.CTLZ_ZERO_UNDEF;
  }

  private static void defineIntegers(MVT t) {
    for (ISD opcode : List.of(ISD.MUL, ISD.SDIV, ISD.UDIV, ISD.SREM, ISD.UREM)) {
      define(name(opcode.name(), t), opcode, List.of(t, t), t);
    }
    for (ISD opcode : List.of(ISD.SDIVREM, ISD.UDIVREM)) {
      define(name(opcode.name(), t), opcode, List.of(t, t), List.of(t, t), Optional.empty());
    }
    for (ISD opcode : List.of(ISD.SHL, ISD.SRL, ISD.SRA)) {
      define(name(opcode.name(), t), opcode, List.of(t, i32), t);
    }
    define(name("CTLZ", t), ISD.CTLZ_ZERO_UNDEF, List.of(t), i32);
  }

  private static void defineFloats(MVT t) {
    for (ISD opcode : ISD.values()) {
      String stem =
          switch (opcode) {
            case FMA, FMINIMUM, FMAXIMUM -> opcode.name();
            case FMINIMUMNUM -> "FMINIMUM_NUM";
            case FMAXIMUMNUM -> "FMAXIMUM_NUM";
            case FMINNUM -> "FMIN";
            case FMAXNUM -> "FMAX";
            default -> opcode.name().substring(1);
          };
      switch (opcode.signature()) {
        case FLOAT_UNARY -> define(name(stem, t), opcode, List.of(t), t);
        case FLOAT_BINARY -> define(name(stem, t), opcode, List.of(t, t), t);
        case FLOAT_TERNARY -> define(name(stem, t), opcode, List.of(t, t, t), t);
        case FLOAT_SCALE -> define(name(stem, t), opcode, List.of(t, i32), t);
        default -> {}
      }
    }
    for (CondCode code : CondCode.values()) {
      define(
          name(code.name().substring("SET".length()), t),
          ISD.SETCC,
          List.of(t, t),
          List.of(i32),
          Optional.of(code));
    }
    for (MVT other : FLOATS) {
      define(name("FPEXT", t, other), ISD.FP_EXTEND, List.of(t), other);
      define(name("FPROUND", t, other), ISD.FP_ROUND, List.of(t), other);
    }
    for (MVT integer : INTEGERS) {
      define(name("FPTOSINT", t, integer), ISD.FP_TO_SINT, List.of(t), integer);
      define(name("FPTOUINT", t, integer), ISD.FP_TO_UINT, List.of(t), integer);
      define(name("SINTTOFP", integer, t), ISD.SINT_TO_FP, List.of(integer), t);
      define(name("UINTTOFP", integer, t), ISD.UINT_TO_FP, List.of(integer), t);
    }
  }

  private static String name(String stem, MVT... types) {
    return stem
        + Stream.of(types)
            .map(type -> "_" + type.name().toUpperCase(Locale.ROOT))
            .collect(joining());
  }

  private static void define(String name, ISD opcode, List<EVT> parameters, EVT result) {
    define(name, opcode, parameters, List.of(result), Optional.empty());
  }

  /** Does nothing if {@link RTLIB} has no such name, as for most that the loops above try. */
  private static void define(
      String name, ISD opcode, List<EVT> parameters, List<EVT> results, Optional<CondCode> code) {
    RTLIB call = CALLS.get(name);
    if (call != null) {
      Routine routine = new Routine(call, opcode, parameters, results, code);
      BY_CALL.put(call, routine);
      call.defaultName().ifPresent(symbol -> BY_SYMBOL.putIfAbsent(symbol, routine));
      BY_MEANING.put(new Meaning(opcode, parameters.get(0), results.get(0), code), routine);
    }
  }
}
