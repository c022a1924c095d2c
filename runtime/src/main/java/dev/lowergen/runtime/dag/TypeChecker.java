package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.internal.Signature;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** Decides whether the parts of a new node fit its {@link Signature}. */
final class TypeChecker {
  private final List<EVT> results;
  private final SDValue[] operands;
  private final Attribute attribute;

  TypeChecker(List<EVT> results, SDValue[] operands, Attribute attribute) {
    this.results = results;
    this.operands = operands;
    this.attribute = attribute;
  }

  /** Throws unless they do. */
  void check(Opcode opcode) {
    Signature signature = Signature.of(opcode);
    boolean plain = signature == Signature.INTEGER_BINARY && attribute instanceof Attribute.None;
    if (plain
        ? !(uniform(2) && results.get(0).isInteger())
        : !(hasAttributeFor(signature) && fits(signature))) {
      throw new IllegalArgumentException(
          opcode.name()
              + " takes "
              + signature.description()
              + ", but got "
              + NodeText.types(Stream.of(operands).map(SDValue::getValueType).toList())
              + " -> "
              + NodeText.types(results)
              + (attribute instanceof Attribute.None ? "" : " with " + attribute));
    }
  }

  private boolean hasAttributeFor(Signature signature) {
    return switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> attribute instanceof Attribute.Bits;
      case ARGUMENT -> attribute instanceof Attribute.Input input && input.index() >= 0;
      case SATURATE, IN_REGISTER, ASSERTION -> attribute instanceof Attribute.InnerType;
      case SETCC, SETCC_CARRY, SELECT_CC, BR_CC -> attribute instanceof Attribute.Condition;
      case LIBRARY_CALL -> attribute instanceof Attribute.Call;
      case FRAME_INDEX ->
          attribute instanceof Attribute.Slot slot
              && slot.size() > 0
              && Integer.bitCount(slot.alignment()) == 1;
      case CONSTANT_POOL ->
          attribute instanceof Attribute.Pooled pooled && pooled.type().isNumeric();
      case SHUFFLE -> attribute instanceof Attribute.Mask;
      case LOAD, STORE -> attribute instanceof Attribute.Access;
      case UNCHECKED ->
          !(attribute instanceof Attribute.Bits
              || attribute instanceof Attribute.Access
              || attribute instanceof Attribute.Input);
      default -> attribute instanceof Attribute.None;
    };
  }

  private boolean fits(Signature signature) {
    if (results.isEmpty()) {
      return signature == Signature.UNCHECKED;
    }
    EVT t = results.get(0);
    return switch (signature) {
      case INTEGER_CONSTANT -> counts(0, 1) && t.isScalarInteger() && holdsBits(t);
      case FLOAT_CONSTANT -> counts(0, 1) && t.isFloatingPoint() && !t.isVector() && holdsBits(t);
      case LEAF, ARGUMENT -> counts(0, 1);
      case CHAINS -> uniform(operands.length) && t == MVT.Other;
      case LIBRARY_CALL ->
          Stream.concat(results.stream(), Stream.of(operands).map(SDValue::getValueType))
              .allMatch(type -> type.isNumeric() && !type.isVector());
      case FRAME_INDEX, CONSTANT_POOL -> counts(0, 1) && t.isScalarInteger();
      case BYTE_SWAP -> uniform(1) && t.isInteger() && t.getScalarSizeInBits() % 8 == 0;
      case IDENTITY -> uniform(1);
      case MERGE -> results.equals(Stream.of(operands).map(SDValue::getValueType).toList());
      case INTEGER_UNARY -> uniform(1) && t.isInteger();
      case INTEGER_BINARY -> uniform(2) && t.isInteger();
      case INTEGER_PAIR -> counts(2, 2) && t.isInteger() && are(0, 2, t) && second().equals(t);
      case SHIFT -> counts(2, 1) && t.isInteger() && are(0, 1, t) && integerLike(in(1), t);
      case FUNNEL_SHIFT -> counts(3, 1) && t.isInteger() && are(0, 2, t) && integerLike(in(2), t);
      case SHIFT_PARTS ->
          counts(3, 2)
              && t.isScalarInteger()
              && are(0, 2, t)
              && second().equals(t)
              && in(2).isScalarInteger();
      case OVERFLOW -> counts(2, 2) && t.isInteger() && are(0, 2, t) && integerLike(second(), t);
      case CARRY ->
          counts(3, 2)
              && t.isInteger()
              && are(0, 2, t)
              && integerLike(second(), t)
              && integerLike(in(2), t);
      case THREE_WAY ->
          counts(2, 1)
              && are(1, 2, in(0))
              && t.isInteger()
              && integerLike(in(0), t)
              && t.getScalarSizeInBits() >= 2;
      case FLOAT_UNARY -> uniform(1) && t.isFloatingPoint();
      case FLOAT_BINARY -> uniform(2) && t.isFloatingPoint();
      case FLOAT_TERNARY -> uniform(3) && t.isFloatingPoint();
      case COPY_SIGN -> counts(2, 1) && t.isFloatingPoint() && are(0, 1, t) && floatLike(in(1), t);
      case FLOAT_SCALE ->
          counts(2, 1)
              && t.isFloatingPoint()
              && are(0, 1, t)
              && (in(1).isScalarInteger() || integerLike(in(1), t));
      case INTEGER_EXTEND -> counts(1, 1) && t.isInteger() && narrower(in(0), t);
      case TRUNCATE -> counts(1, 1) && t.isInteger() && narrower(t, in(0));
      case FLOAT_EXTEND -> counts(1, 1) && t.isFloatingPoint() && narrower(in(0), t);
      case FLOAT_ROUND -> counts(1, 1) && t.isFloatingPoint() && narrower(t, in(0));
      case INTEGER_TO_FLOAT -> counts(1, 1) && t.isFloatingPoint() && integerLike(in(0), t);
      case FLOAT_TO_INTEGER -> counts(1, 1) && t.isInteger() && floatLike(in(0), t);
      case SATURATE -> fits(Signature.FLOAT_TO_INTEGER) && within(inner(), t.getScalarType());
      case BITCAST ->
          counts(1, 1)
              && t.getSizeInBits() > 0
              && t.getSizeInBits() == in(0).getSizeInBits()
              && t.isScalableVector() == in(0).isScalableVector();
      case IN_REGISTER -> uniform(1) && t.isInteger() && within(inner(), t);
      case ASSERTION -> uniform(1) && t.isInteger() && within(inner(), t.getScalarType());
      case VECTOR_IN_REGISTER ->
          counts(1, 1)
              && t.isVector()
              && t.isInteger()
              && t.getLaneCount() < in(0).getLaneCount()
              && narrower(in(0).getScalarType(), t.getScalarType());
      case BUILD_PAIR -> counts(2, 1) && are(1, 2, in(0)) && isHalf(in(0), t);
      case EXTRACT_HALF -> counts(2, 1) && isHalf(t, in(0)) && isConstantUpTo(1, 1);
      case SETCC -> counts(2, 1) && compares(0) && integerLike(t, in(0));
      case SETCC_CARRY ->
          counts(3, 1)
              && compares(0)
              && t.isScalarInteger()
              && in(0).isScalarInteger()
              && in(2).isScalarInteger();
      case SELECT -> counts(3, 1) && in(0).isScalarInteger() && are(1, 3, t);
      case VSELECT -> counts(3, 1) && t.isVector() && integerLike(in(0), t) && are(1, 3, t);
      case SELECT_CC ->
          counts(4, 1)
              && compares(0)
              && are(2, 4, t)
              && (!in(0).isVector() || in(0).hasSameLanes(t));
      case BRANCH -> uniform(2) && t == MVT.Other;
      case BRCOND -> branches(3) && in(1).isScalarInteger();
      case BR_CC -> branches(4) && compares(1) && !in(1).isVector();
      case BUILD_VECTOR ->
          t.isFixedLengthVector()
              && counts(t.getLaneCount(), 1)
              && are(1, operands.length, in(0))
              && carriesElement(in(0), t);
      case FROM_SCALAR -> counts(1, 1) && carriesElement(in(0), t);
      case INSERT_ELEMENT ->
          counts(3, 1) && are(0, 1, t) && carriesElement(in(1), t) && in(2).isScalarInteger();
      case EXTRACT_ELEMENT -> counts(2, 1) && carriesElement(t, in(0)) && in(1).isScalarInteger();
      case CONCAT ->
          operands.length > 0
              && results.size() == 1
              && are(1, operands.length, in(0))
              && isPartOf(in(0), t)
              && in(0).getLaneCount() * operands.length == t.getLaneCount();
      case INSERT_SUBVECTOR -> counts(3, 1) && are(0, 1, t) && isPartAt(in(1), t, 2);
      case EXTRACT_SUBVECTOR -> counts(2, 1) && isPartAt(t, in(0), 1);
      case SHUFFLE -> uniform(2) && t.isFixedLengthVector() && masks(t.getLaneCount());
      case REVERSE -> uniform(1) && t.isVector();
      case INTEGER_REDUCE -> counts(1, 1) && t.isInteger() && carriesElement(t, in(0));
      case FLOAT_REDUCE -> counts(1, 1) && t.isFloatingPoint() && carriesElement(t, in(0));
      case ORDERED_REDUCE ->
          counts(2, 1) && t.isFloatingPoint() && are(0, 1, t) && carriesElement(t, in(1));
      case LOAD -> counts(2, 2) && second() == MVT.Other && addresses() && loads(t);
      case STORE -> counts(3, 1) && t == MVT.Other && addresses() && stores(in(1));
      case UNCHECKED -> true;
    };
  }

  private EVT in(int index) {
    return operands[index].getValueType();
  }

  private EVT second() {
    return results.get(1);
  }

  private EVT inner() {
    return ((Attribute.InnerType) attribute).type();
  }

  private boolean counts(int operandCount, int resultCount) {
    return operands.length == operandCount && results.size() == resultCount;
  }

  private boolean are(int from, int to, EVT type) {
    for (int i = from; i < to; i++) {
      if (!in(i).equals(type)) {
        return false;
      }
    }
    return true;
  }

  private boolean uniform(int operandCount) {
    return counts(operandCount, 1) && are(0, operandCount, results.get(0));
  }

  private boolean holdsBits(EVT type) {
    BigInteger bits = ((Attribute.Bits) attribute).value();
    return bits.signum() >= 0 && bits.bitLength() <= type.getSizeInBits();
  }

  private boolean compares(int first) {
    CondCode code = ((Attribute.Condition) attribute).code();
    return in(first).equals(in(first + 1))
        && (in(first).isFloatingPoint() || (in(first).isInteger() && code.appliesToIntegers()));
  }

  private boolean branches(int operandCount) {
    return counts(operandCount, 1)
        && results.get(0) == MVT.Other
        && in(0) == MVT.Other
        && in(operandCount - 1) == MVT.Other;
  }

  private boolean isConstantUpTo(int operand, int most) {
    BigInteger value = operands[operand].asConstant().orElse(null);
    return value != null
        && in(operand).isInteger()
        && value.compareTo(BigInteger.valueOf(most)) <= 0;
  }

  private boolean isPartAt(EVT part, EVT whole, int indexOperand) {
    boolean unbounded = whole.isScalableVector() && !part.isScalableVector();
    int room = unbounded ? Integer.MAX_VALUE : whole.getLaneCount() - part.getLaneCount();
    return isPartOf(part, whole) && isConstantUpTo(indexOperand, room);
  }

  private boolean masks(int lanes) {
    List<Integer> mask = ((Attribute.Mask) attribute).lanes();
    return mask.size() == lanes
        && mask.stream().allMatch(i -> i >= Attribute.Mask.UNDEFINED && i < 2 * lanes);
  }

  private boolean addresses() {
    return in(0) == MVT.Other && in(operands.length - 1).isScalarInteger();
  }

  private boolean loads(EVT value) {
    Attribute.Access access = (Attribute.Access) attribute;
    return switch (access.extension()) {
      case NON_EXTLOAD -> value.getSizeInBits() > 0 && access.memoryType().equals(value);
      case EXTLOAD -> narrower(access.memoryType(), value);
      case SEXTLOAD, ZEXTLOAD -> value.isInteger() && narrower(access.memoryType(), value);
    };
  }

  private boolean stores(EVT value) {
    Attribute.Access access = (Attribute.Access) attribute;
    return access.extension() == LoadExtType.NON_EXTLOAD
        && value.getSizeInBits() > 0
        && within(access.memoryType(), value);
  }

  private static boolean integerLike(EVT type, EVT shape) {
    return type.isInteger() && type.hasSameLanes(shape);
  }

  private static boolean floatLike(EVT type, EVT shape) {
    return type.isFloatingPoint() && type.hasSameLanes(shape);
  }

  private static boolean narrower(EVT narrow, EVT wide) {
    return (wide.isInteger()
            ? integerLike(narrow, wide)
            : wide.isNumeric() && floatLike(narrow, wide))
        && narrow.bitsLT(wide);
  }

  private static boolean within(EVT narrow, EVT wide) {
    return narrow.equals(wide) || narrower(narrow, wide);
  }

  private static boolean isHalf(EVT half, EVT whole) {
    return whole.isScalarInteger()
        && half.isScalarInteger()
        && half.getSizeInBits() * 2 == whole.getSizeInBits();
  }

  /** As in LLVM, an integer element may travel in a wider scalar, since its own may be illegal. */
  private static boolean carriesElement(EVT scalar, EVT vector) {
    EVT element = vector.getScalarType();
    return vector.isVector()
        && (scalar.isInteger() ? within(element, scalar) : element.equals(scalar));
  }

  private static boolean isPartOf(EVT part, EVT whole) {
    return part.isVector()
        && whole.isVector()
        && part.getScalarType().equals(whole.getScalarType());
  }
}
