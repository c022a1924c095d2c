package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.CondCode.SETLT;
import static dev.lowergen.runtime.CondCode.SETNE;
import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;

/** The operations that report an overflow or take a carry. */
final class Overflows {
  private Overflows() {}

  /** Result 0 of such an operation; result 1 is its flag. */
  static Term of(ISD opcode, Term a, Term b) {
    return a.terms()
        .node(opcode, List.of(a.type(), a.terms().types().truth(a.type())), Attribute.NONE, a, b);
  }

  static boolean isSigned(ISD opcode) {
    return opcode.name().startsWith("S");
  }

  /** The same operation without its flag. */
  static ISD plain(ISD opcode) {
    return switch (opcode) {
      case SMULO, UMULO -> ISD.MUL;
      case SADDO, UADDO, SADDO_CARRY, UADDO_CARRY -> ISD.ADD;
      default -> ISD.SUB;
    };
  }

  static Term expand(Site n) {
    Term a = n.a();
    Term b = n.b();
    ISD plain = plain(n.opcode());
    if (plain == ISD.MUL) {
      boolean signed = isSigned(n.opcode());
      Term low = Multiplication.both(signed, a, b);
      return n.withFlag(
          low, low.result(1).compare(SETNE, signed ? low.signMask() : low.constant(0)));
    }
    Term partial = a.apply(plain, b);
    Term result =
        n.signature() == Signature.CARRY ? partial.apply(plain, n.c().asNumber(n.type())) : partial;
    if (isSigned(n.opcode())) {
      // A sum overflows if it differs in sign from both terms. In a difference, b counts as ~b.
      Term second = plain == ISD.ADD ? b : b.not();
      return n.withFlag(result, result.xor(a).and(result.xor(second)).compare(SETLT, 0));
    }
    Term wrapped = plain == ISD.ADD ? partial.compare(SETULT, a) : a.compare(SETULT, b);
    if (n.signature() == Signature.CARRY) {
      wrapped =
          wrapped.or(
              plain == ISD.ADD ? result.compare(SETULT, partial) : partial.compare(SETULT, result));
    }
    return n.withFlag(result, wrapped);
  }
}
