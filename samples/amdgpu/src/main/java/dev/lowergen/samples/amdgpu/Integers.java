package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import java.math.BigInteger;

/** Products and bit counts, from instructions that take 32 bits. */
final class Integers {
  private Integers() {}

  /** The two high halves multiply to nothing that an i64 holds. */
  static Outcome multiply(Site n) {
    Term a = Registers.low(n.a());
    Term b = Registers.low(n.b());
    Term cross = a.mul(Registers.high(n.b())).add(b.mul(Registers.high(n.a())));
    Term addend = Registers.pair(a.constant(0), cross);
    return Site.replace(n.terms().node(SIISD.MAD_U64_U32, MVT.i64, a, b, addend));
  }

  static Outcome multiplyWide(Site n) {
    SIISD mad = n.opcode() == ISD.SMUL_LOHI ? SIISD.MAD_I64_I32 : SIISD.MAD_U64_U32;
    Term product = n.terms().node(mad, MVT.i64, n.a(), n.b(), n.terms().constant(0, MVT.i64));
    return Site.replace(Registers.low(product), Registers.high(product));
  }

  static Outcome multiplyWithOverflow(Site n) {
    boolean signed = n.opcode() == ISD.SMULO;
    Term a = n.a();
    BigInteger factor = n.b().asConstant().orElse(BigInteger.ZERO);
    Term product;
    Term overflow;
    if (factor.bitCount() == 1 && !(signed && factor.testBit(a.width() - 1))) {
      // A shift has overflowed if shifting back does not undo it.
      int places = factor.getLowestSetBit();
      product = a.shl(places);
      overflow = product.shift(signed ? ISD.SRA : ISD.SRL, places).compare(CondCode.SETNE, a);
    } else {
      product = a.mul(n.b());
      overflow =
          a.apply(signed ? ISD.MULHS : ISD.MULHU, n.b())
              .compare(CondCode.SETNE, signed ? product.signMask() : product.constant(0));
    }
    return Site.replace(product, overflow.asTruth(n.node().getValueType(1)));
  }

  /** A search that finds nothing gives all ones, which loses every unsigned minimum. */
  static Outcome countZeros(Site n) {
    boolean leading = n.opcode() == ISD.CTLZ || n.opcode() == ISD.CTLZ_ZERO_UNDEF;
    SIISD search = leading ? SIISD.FFBH_U32 : SIISD.FFBL_B32;
    Term a = n.a();
    Term count;
    if (a.width() > Registers.BITS) {
      Term near = (leading ? Registers.high(a) : Registers.low(a)).apply(search);
      Term far = (leading ? Registers.low(a) : Registers.high(a)).apply(search);
      // Setting the bit adds 32 to a count, and leaves all ones as they are.
      count = near.apply(ISD.UMIN, far.or(far.constant(Registers.BITS)));
    } else {
      // The junk above a narrow value may be poison, so the search must not see it.
      Term register =
          leading ? a.anyExtend(MVT.i32).shl(Registers.BITS - a.width()) : a.zeroExtend(MVT.i32);
      count = register.apply(search);
    }
    boolean countsZero = n.opcode() == ISD.CTLZ || n.opcode() == ISD.CTTZ;
    Term capped = countsZero ? count.apply(ISD.UMIN, count.constant(a.width())) : count;
    return Site.replace(capped.zeroExtend(n.type()));
  }
}
