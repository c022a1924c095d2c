package dev.lowergen.runtime.legalize.rules.calls;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.KnownBits;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.libcall.Routine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Calls the routine for an operation, if the target has one. Its arguments are split into legal
 * parts later.
 */
public final class LibraryCalls {
  private LibraryCalls() {}

  public static @Nullable Term apply(RuleNode node) {
    if (!node.signature().isLaneWise() || node.type().isVector()) {
      return null;
    }
    RuleContext context = node.context();
    Term a = node.operand(0);
    return switch (node.signature()) {
      // The shift routines start at 16 bits.
      case SHIFT -> shift(node, routineInteger(16, node.width()));
      case INTEGER_BINARY, INTEGER_PAIR -> arithmetic(node, routineInteger(1, node.width()));
      case FLOAT_SCALE ->
          exponent(node)
              .map(power -> call(context, node.opcode(), node.type(), a, power))
              .orElse(null);
      case INTEGER_UNARY -> leadingZeros(node, routineInteger(1, node.width()));
      case INTEGER_TO_FLOAT ->
          call(
              context,
              node.opcode(),
              node.type(),
              a.resize(node.opcode().extension(), routineInteger(32, a.width())));
      case FLOAT_TO_INTEGER ->
          resized(call(context, node.opcode(), routineInteger(32, node.width()), a), node.type());
      default -> call(context, node.opcode(), node.type(), node.operands().toArray(new Term[0]));
    };
  }

  /** Calls a routine for an integer's own width, where promoting it first would lose that. */
  public static @Nullable Term beforePromoting(RuleNode node, EVT integer) {
    return EarlyCalls.isBetter(node, integer) ? apply(node) : null;
  }

  /** A narrow product, quotient, remainder or shift, by the routine for i32. */
  public static @Nullable Term inThirtyTwoBits(RuleNode node) {
    if (node.width() >= Integer.SIZE) {
      return null;
    }
    return node.signature() == Signature.SHIFT ? shift(node, MVT.i32) : arithmetic(node, MVT.i32);
  }

  public static @Nullable Term call(RuleContext context, ISD opcode, EVT result, Term... operands) {
    return Routine.find(opcode, operands[0].type(), result)
        .filter(routine -> has(context, routine))
        .map(routine -> call(context, routine, operands))
        .orElse(null);
  }

  public static boolean canCompare(RuleContext context, CondCode code, EVT type) {
    return Routine.comparison(code, type).filter(routine -> has(context, routine)).isPresent();
  }

  /** The truth value of a comparison of floats for which {@link #canCompare} holds. */
  public static Term compare(RuleContext context, CondCode code, Term a, Term b) {
    Routine routine = Routine.comparison(code, a.type()).orElseThrow();
    return call(context, routine, a, b)
        .compare(context.tables().getCmpLibcallCC(routine.call()).orElseThrow(), 0);
  }

  /** What to add to a refusal, if a routine would have done the operation. */
  public static String hint(RuleNode node) {
    if (!(node.sdNode().getOpcode() instanceof ISD opcode) || node.sdNode().getNumOperands() == 0) {
      return "";
    }
    TargetLoweringBase tables = node.tables();
    String other =
        node.type() == MVT.f128 && tables.getLongDoubleTy().isEmpty()
            ? ", or say setLongDoubleTy(f128) if that is C's long double"
            : "";
    return Routine.find(opcode, node.operand(0).type(), node.type())
        .filter(routine -> !has(node.context(), routine))
        .map(routine -> "; name RTLIB::" + routine.call() + " with setLibcallName" + other)
        .orElse("");
  }

  /**
   * Adapts a parameter's extension to the target's ABI, which a call from a handler or from a
   * graph's text does not know.
   */
  public static Parameter onTarget(RuleContext context, Parameter parameter) {
    return parameter.extension() == Extension.ZERO
            && parameter.type().isInteger()
            && context.tables().shouldSignExtendTypeInLibCall(parameter.type(), false)
        ? new Parameter(parameter.type(), Extension.SIGN)
        : parameter;
  }

  private static boolean has(RuleContext context, Routine routine) {
    return context.tables().getLibcallName(routine.call()).isPresent();
  }

  private static Term call(RuleContext context, Routine routine, Term... operands) {
    Attribute.Call call = context.types().calls().callOf(routine);
    return context.node(
        PseudoOpcode.LibCall, call.signature().orElseThrow().results(), call, operands);
  }

  private static @Nullable Term arithmetic(RuleNode node, EVT type) {
    ISD extension = node.opcode().has(Property.UNSIGNED) ? ISD.ZERO_EXTEND : ISD.SIGN_EXTEND;
    Term a = node.operand(0).resize(extension, type);
    Term b = node.operand(1).resize(extension, type);
    Term called = call(node.context(), node.opcode(), type, a, b);
    return called == null || type.equals(node.type())
        ? called
        : node.mapResults(called, Term::truncate);
  }

  /** {@code CTLZ_ZERO_UNDEF} is the only unary integer operation that has a routine. */
  private static @Nullable Term leadingZeros(RuleNode node, EVT type) {
    Term atTop = node.operand(0).anyExtend(type).shl(type.getSizeInBits() - node.width());
    return resized(call(node.context(), node.opcode(), MVT.i32, atTop), node.type());
  }

  /**
   * Whether this is a constant {@code SRA} of a word that has only wider routines. Their argument
   * is sign-extended by just such shifts, so these cannot call them.
   */
  public static boolean isNeededForCalls(RuleNode node) {
    return node.opcode() == ISD.SRA
        && !Bits.isPowerOfTwo(node.width())
        && node.operand(1).asConstant().isPresent();
  }

  private static @Nullable Term shift(RuleNode node, EVT type) {
    if (isNeededForCalls(node)) {
      return null;
    }
    Term shifted = node.operand(0).resize(node.opcode().extension(), type);
    Term amount = node.operand(1).zeroExtend(node.tables().getIntTy());
    return resized(call(node.context(), node.opcode(), type, shifted, amount), node.type());
  }

  private static @Nullable Term resized(@Nullable Term result, EVT type) {
    return result == null ? null : result.zeroExtend(type);
  }

  /** Routines take powers of two, from some least width on. */
  private static EVT routineInteger(int least, int width) {
    return EVT.getIntegerVT(Math.max(least, Bits.roundUpToPowerOfTwo(width)));
  }

  /**
   * The exponent as a C {@code int}. Clamping it could change a power's sign, but changes no
   * scaling as long as an int reaches across all floats of the type.
   */
  private static Optional<Term> exponent(RuleNode node) {
    Term power = node.operand(1);
    EVT cInt = node.tables().getIntTy();
    int bits = cInt.getSizeInBits();
    if (power.width() - KnownBits.signBits(power) < bits) {
      return Optional.of(power.signExtend(cInt));
    }
    return node.opcode() == ISD.FLDEXP && bits >= ldexpExponentBits(node.type())
        ? Optional.of(power.clampSigned(bits).truncate(cInt))
        : Optional.empty();
  }

  /** How many bits a signed exponent needs to scale the least float of a type past the greatest. */
  public static int ldexpExponentBits(EVT type) {
    return FloatFormat.of(type).exponentBits() + 2;
  }
}
