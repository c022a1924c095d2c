package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.typing.TypeProfile;

/** Where opcodes take and give truth values, whose bits follow the boolean contents. */
public final class TruthValues {
  private TruthValues() {}

  /** Which operand is a truth value, or -1. */
  public static int operandOf(Opcode opcode) {
    return TypeProfile.of(opcode).operands().indexOfTruthValue();
  }

  /** Which result is a truth value, or -1. */
  public static int resultOf(Opcode opcode) {
    return TypeProfile.of(opcode).results().indexOfTruthValue();
  }

  /** Whether a value is the result of a comparison, or an overflow flag. */
  public static boolean isResult(Term value) {
    return resultOf(value.value().getOpcode()) == value.value().resNo();
  }

  /** The extension of both operands that keeps a comparison's answer. */
  public static ISD extensionFor(CondCode code) {
    return code.isSigned() ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
  }
}
