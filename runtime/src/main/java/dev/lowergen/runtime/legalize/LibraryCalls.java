package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.internal.Routine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls the routine for an operation, if the target has one. */
final class LibraryCalls {
  private LibraryCalls() {}

  static @Nullable Term apply(Site n) {
    if (!n.signature().isLaneWise() || n.type().isVector()) {
      return null;
    }
    Context context = n.context();
    Term a = n.a();
    return switch (n.signature()) {
      case SHIFT -> {
        // The shift routines start at 16 bits.
        Term wide = a.resize(Shifts.extensionFor(n.opcode()), n.width() < 16 ? MVT.i16 : n.type());
        yield Optional.ofNullable(
                call(context, n.opcode(), wide.type(), wide, n.b().zeroExtend(MVT.i32)))
            .map(shifted -> shifted.truncate(n.type()))
            .orElse(null);
      }
      case FLOAT_SCALE ->
          exponent(n).map(power -> call(context, n.opcode(), n.type(), a, power)).orElse(null);
      case INTEGER_UNARY ->
          Optional.ofNullable(call(context, n.opcode(), MVT.i32, a))
              .map(count -> count.zeroExtend(n.type()))
              .orElse(null);
      case INTEGER_TO_FLOAT -> {
        ISD extension = n.opcode() == ISD.SINT_TO_FP ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
        yield call(context, n.opcode(), n.type(), a.resize(extension, routineInteger(a.width())));
      }
      case FLOAT_TO_INTEGER ->
          Optional.ofNullable(call(context, n.opcode(), routineInteger(n.width()), a))
              .map(wide -> wide.truncate(n.type()))
              .orElse(null);
      default -> call(context, n.opcode(), n.type(), n.operands().toArray(Term[]::new));
    };
  }

  static @Nullable Term call(Context context, ISD opcode, EVT result, Term... operands) {
    return Routine.find(opcode, operands[0].type(), result)
        .map(routine -> call(context, routine, operands))
        .orElse(null);
  }

  static boolean has(Context context, Routine routine) {
    return context.tables().getLibcallName(routine.call()).isPresent();
  }

  static @Nullable Term call(Context context, Routine routine, Term... operands) {
    return context
        .tables()
        .getLibcallName(routine.call())
        .map(
            symbol ->
                context.node(
                    PseudoOpcode.LibCall,
                    routine.results(),
                    new Attribute.Call(routine.call(), symbol),
                    operands))
        .orElse(null);
  }

  /** The conversion routines start at 32 bits. */
  private static EVT routineInteger(int width) {
    return EVT.getIntegerVT(Math.max(32, Bits.roundUpToPowerOfTwo(width)));
  }

  /** Clamping changes no scaling, but it could change a power's sign. */
  private static Optional<Term> exponent(Site n) {
    Term power = n.b();
    if (power.width() - KnownBits.signBits(power) < Integer.SIZE) {
      return Optional.of(power.signExtend(MVT.i32));
    }
    return Optional.of(Arithmetic.clamp(power, Integer.SIZE).truncate(MVT.i32))
        .filter(clamped -> n.opcode() == ISD.FLDEXP);
  }
}
