package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.internal.Routine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls the routine for an operation, if the target has one. The arguments are still whole. */
final class LibraryCalls {
  private LibraryCalls() {}

  static @Nullable Term apply(Site n) {
    if (!n.signature().isLaneWise() || n.type().isVector()) {
      return null;
    }
    Context context = n.context();
    Term a = n.a();
    return switch (n.signature()) {
      // The shift routines start at 16 bits.
      case SHIFT -> shift(n, n.width() < 16 ? MVT.i16 : n.type());
      case FLOAT_SCALE ->
          exponent(n).map(power -> call(context, n.opcode(), n.type(), a, power)).orElse(null);
      case INTEGER_UNARY -> resized(call(context, n.opcode(), MVT.i32, a), n.type());
      case INTEGER_TO_FLOAT -> {
        ISD extension = n.opcode() == ISD.SINT_TO_FP ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
        yield call(context, n.opcode(), n.type(), a.resize(extension, routineInteger(a.width())));
      }
      case FLOAT_TO_INTEGER ->
          resized(call(context, n.opcode(), routineInteger(n.width()), a), n.type());
      default -> call(context, n.opcode(), n.type(), n.operands().toArray(Term[]::new));
    };
  }

  /** A soft float becomes an i32 by the routine for that, even where registers are wider. */
  static @Nullable Term beforePromoting(Site n) {
    boolean converts = n.opcode() == ISD.FP_TO_SINT || n.opcode() == ISD.FP_TO_UINT;
    return converts && n.type() == MVT.i32 && n.types().isSoft(n.a().type()) && n.a().width() > 16
        ? apply(n)
        : null;
  }

  /** A narrow product, quotient, remainder or shift, by the routine for i32. */
  static @Nullable Term inThirtyTwoBits(Site n) {
    if (n.width() >= Integer.SIZE) {
      return null;
    } else if (n.opcode() == ISD.SHL || n.opcode() == ISD.SRL || n.opcode() == ISD.SRA) {
      return shift(n, MVT.i32);
    }
    ISD extension =
        n.opcode() == ISD.UDIV || n.opcode() == ISD.UREM ? ISD.ZERO_EXTEND : ISD.SIGN_EXTEND;
    Term a = n.a().resize(extension, MVT.i32);
    Term b = n.b().resize(extension, MVT.i32);
    return resized(call(n.context(), n.opcode(), MVT.i32, a, b), n.type());
  }

  static @Nullable Term call(Context context, ISD opcode, EVT result, Term... operands) {
    return Routine.find(opcode, operands[0].type(), result)
        .filter(routine -> has(context, routine))
        .map(routine -> call(context, routine, operands))
        .orElse(null);
  }

  static boolean canCompare(Context context, CondCode code, EVT type) {
    return Routine.comparison(code, type).filter(routine -> has(context, routine)).isPresent();
  }

  /** The truth value of a comparison of floats for which {@link #canCompare} holds. */
  static Term compare(Context context, CondCode code, Term a, Term b) {
    Routine routine = Routine.comparison(code, a.type()).orElseThrow();
    return call(context, routine, a, b)
        .compare(context.tables().getCmpLibcallCC(routine.call()).orElseThrow(), 0);
  }

  /** What to add to a refusal, if a routine would have done the operation. */
  static String hint(Site n) {
    if (!(n.node().getOpcode() instanceof ISD opcode) || n.node().getNumOperands() == 0) {
      return "";
    }
    TargetLoweringBase tables = n.context().tables();
    String other =
        n.type() == MVT.f128 && tables.getLongDoubleTy().isEmpty()
            ? ", or say setLongDoubleTy(f128) if that is C's long double"
            : "";
    return Routine.find(opcode, n.a().type(), n.type())
        .filter(routine -> !has(n.context(), routine))
        .map(routine -> "; name RTLIB::" + routine.call() + " with setLibcallName" + other)
        .orElse("");
  }

  private static boolean has(Context context, Routine routine) {
    return context.tables().getLibcallName(routine.call()).isPresent();
  }

  private static Term call(Context context, Routine routine, Term... operands) {
    LibcallSignature signature = routine.signatureOn(context.tables());
    String symbol = context.tables().getLibcallName(routine.call()).orElseThrow();
    return context.node(
        PseudoOpcode.LibCall,
        signature.results(),
        new Attribute.Call(routine.call(), symbol, Optional.of(signature)),
        operands);
  }

  private static @Nullable Term shift(Site n, EVT type) {
    Term shifted = n.a().resize(Shifts.extensionFor(n.opcode()), type);
    Term amount = n.b().zeroExtend(n.context().tables().getIntTy());
    return resized(call(n.context(), n.opcode(), type, shifted, amount), n.type());
  }

  private static @Nullable Term resized(@Nullable Term result, EVT type) {
    return result == null ? null : result.zeroExtend(type);
  }

  /** The conversion routines start at 32 bits. */
  private static EVT routineInteger(int width) {
    return EVT.getIntegerVT(Math.max(32, Bits.roundUpToPowerOfTwo(width)));
  }

  /**
   * The exponent as a C {@code int}. Clamping it could change a power's sign, but changes no
   * scaling as long as an int reaches across all floats of the type.
   */
  private static Optional<Term> exponent(Site n) {
    Term power = n.b();
    MVT cInt = n.context().tables().getIntTy();
    int bits = cInt.getSizeInBits();
    if (power.width() - KnownBits.signBits(power) < bits) {
      return Optional.of(power.signExtend(cInt));
    }
    return n.opcode() == ISD.FLDEXP && bits >= FloatScaling.exponentBits(n.type())
        ? Optional.of(Arithmetic.clamp(power, bits).truncate(cInt))
        : Optional.empty();
  }
}
