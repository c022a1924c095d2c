package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A value, with methods that build nodes on it, so that a handler reads like its formula:
 *
 * <pre>{@code
 * Term x = new Terms(dag, tables).term(dag.getArgument(0, MVT.i32));
 * SDValue rotated = x.shl(8).or(x.srl(24)).value();
 * assert rotated.getOpcode() == ISD.OR;
 * }</pre>
 *
 * <p>On a vector the methods work lane by lane. They give shift amounts and indices the types that
 * the target uses.
 *
 * <p>A <em>truth value</em> here has the target's boolean contents for integers, or for vectors.
 *
 * @param terms what builds its nodes
 * @param value the value
 */
public record Term(Terms terms, SDValue value) {
  /** Returns the type. */
  public EVT type() {
    return value.getValueType();
  }

  /** Returns the width of a lane. */
  public int width() {
    return type().getScalarSizeInBits();
  }

  /** Returns whether this opcode computes the value. */
  public boolean is(Opcode opcode) {
    return value.getOpcode() == opcode
        || (value.node().isTargetOpcode() && opcode.equals(value.getOpcode()));
  }

  /** Returns an operand of the value's node. */
  public Term operand(int index) {
    return terms.term(value.getOperand(index));
  }

  /** Returns another result of the value's node. */
  public Term result(int resNo) {
    return terms.term(value.getValue(resNo));
  }

  /** Returns so many results of the value's node, from one of them on. */
  public List<Term> results(int first, int count) {
    List<Term> results = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      results.add(result(first + i));
    }
    return results;
  }

  /** Returns the bits of a constant, or of a vector with one constant in every lane. */
  public Optional<BigInteger> asConstant() {
    return Optional.ofNullable(value.getLaneConstant());
  }

  // Values of the same type

  /** Returns an integer of this type. */
  public Term constant(long number) {
    return terms.constant(number, type());
  }

  /** Returns an integer of this type. */
  public Term constant(BigInteger number) {
    return terms.constant(number, type());
  }

  /** Returns a float of this type. */
  public Term constantFP(double number) {
    return terms.term(terms.dag().getConstantFP(number, type()));
  }

  /** Returns an operation of this type on this value and another. */
  public Term apply(Opcode opcode, Term other) {
    return terms.term(terms.dag().getNode(opcode, type(), Attribute.NONE, value, other.value));
  }

  /** Returns an operation of this type on this value and perhaps more. */
  public Term apply(Opcode opcode, Term... more) {

    Term[] operands = new Term[more.length + 1];
    operands[0] = this;
    System.arraycopy(more, 0, operands, 1, more.length);
    return terms.node(opcode, type(), operands);
  }

  /** Returns the sum, of integers or of floats. */
  public Term add(Term other) {
    return apply(type().isInteger() ? ISD.ADD : ISD.FADD, other);
  }

  /** Returns the sum with an integer. */
  public Term add(long number) {
    return add(constant(number));
  }

  /** Returns the difference, of integers or of floats. */
  public Term sub(Term other) {
    return apply(type().isInteger() ? ISD.SUB : ISD.FSUB, other);
  }

  /** Returns the product, of integers or of floats. */
  public Term mul(Term other) {
    return apply(type().isInteger() ? ISD.MUL : ISD.FMUL, other);
  }

  /** Returns the product with an integer, as a shift if that is a power of two. */
  public Term mul(long factor) {
    return Long.bitCount(factor) == 1
        ? shl(Long.numberOfTrailingZeros(factor))
        : mul(constant(factor));
  }

  /** Returns the negation, of an integer or a float. */
  public Term negate() {
    return type().isInteger() ? constant(0).sub(this) : apply(ISD.FNEG);
  }

  /** Returns the integer, negated where a mask is all ones and unchanged where it is zero. */
  public Term negateIf(Term mask) {
    return xor(mask).sub(mask);
  }

  /** Returns the nearest integer that fits so many bits as a signed number. */
  public Term clampSigned(int bits) {
    return apply(ISD.SMIN, constant(Bits.ones(bits - 1)))
        .apply(ISD.SMAX, constant(Bits.bit(bits - 1).negate()));
  }

  /** Returns the bits that both have. */
  public Term and(Term other) {
    return apply(ISD.AND, other);
  }

  /** Returns the bits under a mask. */
  public Term and(long mask) {
    return and(constant(mask));
  }

  /** Returns the bits under a mask. */
  public Term and(BigInteger mask) {
    return and(constant(mask));
  }

  /** Returns the bits that either has. */
  public Term or(Term other) {
    return apply(ISD.OR, other);
  }

  /** Returns the bits that differ. */
  public Term xor(Term other) {
    return apply(ISD.XOR, other);
  }

  /** Returns every bit flipped. */
  public Term not() {
    return xor(constant(-1));
  }

  // Shifts

  /** Returns a shift or a rotation by an amount of any integer type. */
  public Term shift(ISD opcode, Term amount) {
    return apply(opcode, amount.asAmount(opcode, type()));
  }

  /**
   * Returns this integer as the amount of a shift, a rotation or a funnel shift of some type. The
   * last two count modulo the width, which the high bits affect unless that is a power of two.
   */
  public Term asAmount(ISD opcode, EVT shifted) {
    EVT wanted = terms.targetTypes().shiftAmount(opcode, shifted);
    int modulus = shifted.getScalarSizeInBits();
    boolean wraps =
        opcode == ISD.ROTL || opcode == ISD.ROTR || opcode == ISD.FSHL || opcode == ISD.FSHR;
    boolean needsHighBits = wraps && !Bits.isPowerOfTwo(modulus) && wanted.bitsLT(type());
    return (needsHighBits ? apply(ISD.UREM, constant(modulus)) : this).zeroExtend(wanted);
  }

  /** Returns a shift by so many places. Unlike the opcodes, this takes the width and more. */
  public Term shift(ISD opcode, int places) {
    if (places >= width()) {
      return opcode == ISD.SRA ? shift(opcode, width() - 1) : constant(0);
    }
    return places == 0
        ? this
        : apply(opcode, terms.constant(places, terms.targetTypes().shiftAmount(opcode, type())));
  }

  /** Returns {@code SHL} by so many places. */
  public Term shl(int places) {
    return shift(ISD.SHL, places);
  }

  /** Returns {@code SRL} by so many places. */
  public Term srl(int places) {
    return shift(ISD.SRL, places);
  }

  /** Returns the sign in every bit. */
  public Term signMask() {
    return shift(ISD.SRA, width() - 1);
  }

  // Other types

  /** Returns the integer as another width: truncated, itself, or widened by the extension given. */
  public Term resize(ISD extension, EVT to) {
    if (is(ISD.BUILD_PAIR) && low().type().equals(to)) {
      return low();
    } else if (extension != ISD.ANY_EXTEND && isPromotedTo(to)) {
      return operand(0).extendInPlace(extension, width());
    }
    return terms.term(terms.dag().getExtOrTrunc(extension, value, to));
  }

  /** Whether it has an illegal type, and is the low bits of a value of this wider one. */
  private boolean isPromotedTo(EVT wide) {
    return is(ISD.TRUNCATE)
        && operand(0).type().equals(wide)
        && !terms.targetTypes().isLegal(type());
  }

  /** Like {@link #resize}, with zeros. */
  public Term zeroExtend(EVT to) {
    return resize(ISD.ZERO_EXTEND, to);
  }

  /** Like {@link #resize}, with the sign. */
  public Term signExtend(EVT to) {
    return resize(ISD.SIGN_EXTEND, to);
  }

  /** Like {@link #resize}, with junk. */
  public Term anyExtend(EVT to) {
    return resize(ISD.ANY_EXTEND, to);
  }

  /** Returns the low bits, as a type that is no wider. */
  public Term truncate(EVT to) {
    return anyExtend(to);
  }

  /** Returns the value with all above the low bits of each lane replaced as the extension says. */
  public Term extendInPlace(ISD extension, int bits) {
    if (bits >= width() || extension == ISD.ANY_EXTEND) {
      return this;
    }
    return extension == ISD.ZERO_EXTEND
        ? (bits < Long.SIZE ? and((1L << bits) - 1) : and(Bits.ones(bits)))
        : terms.term(
            terms
                .dag()
                .getSignExtendInReg(value, type().changeElementType(EVT.getIntegerVT(bits))));
  }

  /** Returns the float as another float type, extended or rounded. */
  public Term convert(EVT to) {
    return to.equals(type())
        ? this
        : terms.node(type().bitsLT(to) ? ISD.FP_EXTEND : ISD.FP_ROUND, to, this);
  }

  /** Returns the same bits as another type. */
  public Term bitcast(EVT to) {
    return terms.term(terms.dag().getBitcast(to, value));
  }

  /** Returns the bits of each lane as an integer. */
  public Term bits() {
    return bitcast(type().changeTypeToInteger());
  }

  // Pieces

  /** Returns the low half of a scalar integer, or the first half of a vector. */
  public Term low() {
    return half(0);
  }

  /** Returns the other half. */
  public Term high() {
    return half(1);
  }

  private Term half(int which) {
    if (type().isVector()) {
      return lanes(which * type().getLaneCount() / 2, type().getLaneCount() / 2);
    }
    if (is(ISD.BUILD_PAIR)) {
      return operand(which);
    }
    EVT half = EVT.getIntegerVT(width() / 2);
    // A constant of a legal type may be in the middle of being lowered to its halves.
    return is(ISD.Constant) && width() % 2 == 0 && !terms.targetTypes().isLegal(type())
        ? terms.constant(asConstant().orElseThrow().shiftRight(which * width() / 2), half)
        : terms.node(ISD.EXTRACT_ELEMENT, half, this, index(which));
  }

  /**
   * Returns the integer or vector that has this as its {@link #low} and another as its {@link
   * #high}.
   */
  public Term join(Term high) {
    return type().isVector()
        ? terms.node(
            ISD.CONCAT_VECTORS, type().changeLaneCount(2 * type().getLaneCount()), this, high)
        : terms.node(ISD.BUILD_PAIR, EVT.getIntegerVT(2 * width()), this, high);
  }

  /** Returns one lane; a scalar is its own. */
  public Term lane(int index) {
    if (!type().isVector()) {
      return this;
    }
    if (is(ISD.CONCAT_VECTORS) && index < type().getLaneCount() && !type().isScalableVector()) {
      int each = operand(0).type().getLaneCount();
      return operand(index / each).lane(index % each);
    }
    EVT element = type().getScalarType();
    return is(ISD.BUILD_VECTOR)
            && index < type().getLaneCount()
            && operand(0).type().equals(element)
        ? operand(index)
        : terms.node(ISD.EXTRACT_VECTOR_ELT, element, this, index(index));
  }

  /** Returns some lanes of a vector, as a vector. */
  public Term lanes(int first, int count) {
    if (count == type().getLaneCount()) {
      return this;
    }
    return is(ISD.CONCAT_VECTORS)
            && operand(0).type().getLaneCount() == count
            && first % count == 0
            && !type().isScalableVector()
        ? operand(first / count)
        : terms.node(ISD.EXTRACT_SUBVECTOR, type().changeLaneCount(count), this, index(first));
  }

  /** Returns a constant index into this vector. */
  public Term index(int lane) {
    return terms.constant(lane, terms.targetTypes().vectorIndex(type()));
  }

  // Truth values

  /** Returns the truth value of a comparison. */
  public Term compare(CondCode code, Term other) {
    EVT truth = terms.targetTypes().setCCResult(type());
    Term raw = terms.node(ISD.SETCC, truth, new Attribute.Condition(code), this, other);
    return raw.convertTruth(contents(), truth, raw.contents());
  }

  /** Returns the truth value of a comparison with an integer. */
  public Term compare(CondCode code, long number) {
    return compare(code, constant(number));
  }

  /** Returns one of two values, by this truth value. */
  public Term select(Term ifTrue, Term ifFalse) {
    return terms.term(terms.dag().getSelect(value, ifTrue.value, ifFalse.value));
  }

  /** Returns the opposite truth value. */
  public Term invert() {
    return xor(constant(contents() == BooleanContent.ZERO_OR_NEGATIVE_ONE ? -1 : 1));
  }

  /** Returns this truth value in another type. */
  public Term asTruth(EVT to) {
    return resize(contents().extension(), to);
  }

  /** Returns this truth value as 0 or 1. */
  public Term asNumber(EVT to) {
    return convertTruth(contents(), to, BooleanContent.ZERO_OR_ONE);
  }

  /** Returns this truth value as no bits or all. */
  public Term asMask(EVT to) {
    return convertTruth(contents(), to, BooleanContent.ZERO_OR_NEGATIVE_ONE);
  }

  /** Returns this truth value, which has one kind of contents, in a type with another kind. */
  public Term convertTruth(BooleanContent from, EVT type, BooleanContent to) {
    // All contents agree on bit 0.
    if (from == to
        || to == BooleanContent.UNDEFINED
        || width() == 1
        || type.getScalarSizeInBits() == 1) {
      return resize(to.extension(), type);
    }
    Term bit = from == BooleanContent.ZERO_OR_ONE ? zeroExtend(type) : anyExtend(type).and(1);
    return to == BooleanContent.ZERO_OR_ONE ? bit : bit.negate();
  }

  /**
   * Returns the contents that comparing this value gives, and for an integer also those it holds.
   */
  public BooleanContent contents() {
    return terms.dag().getConventions().contents(type());
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
