package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.math.BigInteger;

/** Products and bit counts, from instructions that take 32 bits. */
final class IntegerOperations {
  private IntegerOperations() {}

  /** The two high halves multiply to nothing that an i64 holds. */
  static Outcome multiply(TermNode node) {
    Term a = Registers.low(node.operand(0));
    Term b = Registers.low(node.operand(1));
    Term cross = a.mul(Registers.high(node.operand(1))).add(b.mul(Registers.high(node.operand(0))));
    Term addend = Registers.pair(a.constant(0), cross);
    return node.replaceWith(node.terms().node(SIISD.MAD_U64_U32, MVT.i64, a, b, addend));
  }

  static Outcome multiplyWide(TermNode node) {
    SIISD mad = node.opcode() == ISD.SMUL_LOHI ? SIISD.MAD_I64_I32 : SIISD.MAD_U64_U32;
    Term product =
        node.terms()
            .node(
                mad, MVT.i64, node.operand(0), node.operand(1), node.terms().constant(0, MVT.i64));
    return node.replaceWith(Registers.low(product), Registers.high(product));
  }

  static Outcome multiplyWithOverflow(TermNode node) {
    boolean signed = node.opcode() == ISD.SMULO;
    Term a = node.operand(0);
    BigInteger factor = node.operand(1).asConstant().orElse(BigInteger.ZERO);
    Term product;
    Term overflow;
    if (factor.bitCount() == 1 && !(signed && factor.testBit(a.width() - 1))) {
      // A shift has overflowed if shifting back does not undo it.
      int places = factor.getLowestSetBit();
      product = a.shl(places);
      overflow = product.shift(signed ? ISD.SRA : ISD.SRL, places).compare(CondCode.SETNE, a);
    } else {
      product = a.mul(node.operand(1));
      overflow =
          a.apply(signed ? ISD.MULHS : ISD.MULHU, node.operand(1))
              .compare(CondCode.SETNE, signed ? product.signMask() : product.constant(0));
    }
    return node.replaceWith(product, overflow.asTruth(node.sdNode().getValueType(1)));
  }

  /** A search that finds nothing gives all ones, which loses every unsigned minimum. */
  static Outcome countZeros(TermNode node) {
    boolean leading = node.opcode() == ISD.CTLZ || node.opcode() == ISD.CTLZ_ZERO_UNDEF;
    SIISD search = leading ? SIISD.FFBH_U32 : SIISD.FFBL_B32;
    Term a = node.operand(0);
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
    boolean countsZero = node.opcode() == ISD.CTLZ || node.opcode() == ISD.CTTZ;
    Term capped = countsZero ? count.apply(ISD.UMIN, count.constant(a.width())) : count;
    return node.replaceWith(capped.zeroExtend(node.type()));
  }
}
