package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Quotients and remainders. */
final class Division {
  private Division() {}

  private static boolean isSigned(ISD opcode) {
    return opcode == ISD.SDIV || opcode == ISD.SREM || opcode == ISD.SDIVREM;
  }

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    Term b = n.b();
    boolean signed = isSigned(n.opcode());
    ISD quotient = signed ? ISD.SDIV : ISD.UDIV;
    ISD remainder = signed ? ISD.SREM : ISD.UREM;
    ISD both = signed ? ISD.SDIVREM : ISD.UDIVREM;
    if (n.opcode() == both) {
      Term called = LibraryCalls.apply(n);
      Term q = a.apply(quotient, b);
      return called != null
          ? called
          : n.context()
              .merge(
                  q, n.has(remainder) || !n.has(ISD.MUL) ? a.apply(remainder, b) : a.sub(q.mul(b)));
    }
    Optional<Integer> power =
        b.asConstant()
            .filter(d -> d.bitCount() == 1 && !(signed && d.testBit(n.width() - 1)))
            .map(BigInteger::getLowestSetBit);
    if (power.isPresent()) {
      // A signed quotient rounds towards zero, so a negative number is first raised by d - 1.
      Term raised = signed ? a.add(a.signMask().and(Bits.ones(power.get()))) : a;
      return n.opcode() == quotient
          ? raised.shift(signed ? ISD.SRA : ISD.SRL, power.get())
          : signed
              ? a.sub(raised.and(Bits.ones(power.get()).not()))
              : a.and(Bits.ones(power.get()));
    }
    if (n.has(both)) {
      return n.context()
          .node(both, List.of(n.type(), n.type()), Attribute.NONE, a, b)
          .result(n.opcode() == quotient ? 0 : 1);
    }
    // A Custom cell on an illegal type is how LLVM's backends ask for their divmod routines.
    Term called =
        n.context().tables().isOperationCustom(both, n.type())
            ? LibraryCalls.call(n.context(), both, n.type(), a, b)
            : null;
    if (called != null) {
      return called.result(n.opcode() == quotient ? 0 : 1);
    }
    return n.opcode() == remainder && n.has(quotient) ? a.sub(a.apply(quotient, b).mul(b)) : null;
  }

  /** With neither a divider nor a routine: long division, unrolled. */
  static Term bitByBit(Site n) {
    Term a = n.a();
    Term b = n.b();
    if (n.opcode() == ISD.SDIV) {
      return Arithmetic.negateIf(
          a.apply(ISD.ABS).apply(ISD.UDIV, b.apply(ISD.ABS)), a.xor(b).signMask());
    } else if (n.opcode() == ISD.SREM) {
      return Arithmetic.negateIf(a.apply(ISD.ABS).apply(ISD.UREM, b.apply(ISD.ABS)), a.signMask());
    }
    // After k steps the remainder has at most k bits, so doubling it never overflows.
    Term remainder = a.constant(0);
    Term quotient = a.constant(0);
    for (int bit = n.width() - 1; bit >= 0; bit--) {
      remainder = remainder.shl(1).or(a.srl(bit).and(1));
      Term fits = remainder.compare(CondCode.SETUGE, b);
      remainder = fits.select(remainder.sub(b), remainder);
      quotient = quotient.or(fits.asNumber(n.type()).shl(bit));
    }
    return n.opcode() == ISD.UDIV ? quotient : remainder;
  }
}
