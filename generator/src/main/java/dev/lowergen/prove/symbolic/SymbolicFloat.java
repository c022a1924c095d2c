package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Refinement;

/** The pattern of a float as a term, with the questions that need no theory of floats. */
record SymbolicFloat(FloatFormat format, SmtTerm bits) {
  static SymbolicFloat of(Poisonable<SmtTerm> value) {
    return new SymbolicFloat(FloatFormat.of(value.type()), value.bits());
  }

  /** The conversion of SMT-LIB to a format. */
  static String conversionTo(FloatFormat format, String name) {
    return "(_ " + name + " " + format.exponentBits() + " " + (format.fractionBits() + 1) + ")";
  }

  /** The text of the float that it holds, with a gap for the bits. */
  String asOperand() {
    return "(" + conversionTo(format, "to_fp") + " %s)";
  }

  SmtTerm isNaN() {
    return Refinement.isNaN(format, bits);
  }

  SmtTerm isSignalling() {
    return isNaN().andNot(bits.extract(format.fractionBits() - 1, 1));
  }

  /** A NaN gets the top bit of its fraction, and any other float stays. */
  SmtTerm quiet() {
    SmtTerm one = bits.constant(1);
    return isNaN().select(bits.or(one.shiftLeft(bits.constant(format.fractionBits() - 1L))), bits);
  }

  SmtTerm withSign(SmtTerm isNegative) {
    return magnitude().append(isNegative);
  }

  /** This and {@link #isEqualTo} are right only if neither float is a NaN. */
  SmtTerm isLessThan(SymbolicFloat other) {
    return rank().isLessThan(other.rank(), true);
  }

  SmtTerm isEqualTo(SymbolicFloat other) {
    return rank().isEqualTo(other.rank());
  }

  /** A signed number that is in the floats' order, and the same for both zeros. */
  private SmtTerm rank() {
    SmtTerm size = magnitude().resize(bits.width());
    return bits.isNegative().select(size.negate(), size);
  }

  private SmtTerm magnitude() {
    return bits.extract(0, bits.width() - 1);
  }
}
