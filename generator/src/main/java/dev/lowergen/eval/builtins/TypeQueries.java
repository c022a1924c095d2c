package dev.lowergen.eval.builtins;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;

/** What can be asked of a value type, as in {@code vt.getSizeInBits()}, under LLVM's names. */
public final class TypeQueries {
  public static final Builtins<Value> ALL = new Builtins<>("query", 1);

  static {
    predicates();
    measures();
    relatives();
  }

  private TypeQueries() {}

  private static void predicates() {
    ALL.define("isValid()", a -> Value.of(a.optional(0, Kind.ANY_TYPE).isPresent()));
    ALL.define(
        "isSimple()", a -> Value.of(a.evaluation().release().hasCells(a.one(0, Kind.ANY_TYPE))));
    any("isInteger()", EVT::isInteger);
    any("isScalarInteger()", EVT::isScalarInteger);
    any("isFloatingPoint()", EVT::isFloatingPoint);
    any("isVector()", EVT::isVector);
    any("isFixedLengthVector()", EVT::isFixedLengthVector);
    any("isScalableVector()", EVT::isScalableVector);
    any("isScalableVT()", TypeQueries::isScalable);
    any("isRISCVVectorTuple()", TypeQueries::isRiscvTuple);
    any("isByteSized()", type -> type.getSizeInBits() > 0 && type.getSizeInBits() % 8 == 0);
    vector("isPow2VectorType()", EVT::isPow2VectorType);
    for (int bits = 16; bits <= 2048; bits *= 2) {
      int size = bits;
      any("is" + size + "BitVector()", t -> t.isFixedLengthVector() && t.getSizeInBits() == size);
    }
    compare("bitsEq(type)", (a, b) -> isAtMost(a, b, 0) && isAtMost(b, a, 0));
    for (String prefix : List.of("bits", "knownBits")) {
      compare(prefix + "LT(type)", (a, b) -> isAtMost(a, b, 1));
      compare(prefix + "LE(type)", (a, b) -> isAtMost(a, b, 0));
      compare(prefix + "GT(type)", (a, b) -> isAtMost(b, a, 1));
      compare(prefix + "GE(type)", (a, b) -> isAtMost(b, a, 0));
    }
  }

  private static boolean isScalable(EVT type) {
    return type.isScalableVector() || type == MVT.aarch64svcount || isRiscvTuple(type);
  }

  private static boolean isRiscvTuple(EVT type) {
    return !type.isNumeric() && type.toString().startsWith("riscv_nxv");
  }

  /**
   * Whether one type is smaller than another by at least a margin, on every machine. A scalable
   * type can outgrow any fixed one.
   */
  private static boolean isAtMost(EVT small, EVT large, int margin) {
    return (!isScalable(small) || isScalable(large))
        && small.getSizeInBits() + margin <= large.getSizeInBits();
  }

  private static void measures() {
    any("getSizeInBits()", EVT::getSizeInBits);
    any("getFixedSizeInBits()", EVT::getSizeInBits);
    any("getScalarSizeInBits()", EVT::getScalarSizeInBits);
    any("getStoreSize()", EVT::getStoreSize);
    any("getStoreSizeInBits()", type -> type.getStoreSize() * 8);
    vector("getVectorNumElements()", EVT::getLaneCount);
    vector("getVectorMinNumElements()", EVT::getLaneCount);
  }

  private static void relatives() {
    any("SimpleTy()", type -> type);
    any("getSimpleVT()", type -> type);
    any("getScalarType()", EVT::getScalarType);
    any("changeTypeToInteger()", EVT::changeTypeToInteger);
    vector("getVectorElementType()", EVT::getScalarType);
    vector("changeVectorElementTypeToInteger()", EVT::changeTypeToInteger);
    vector("getHalfNumVectorElementsVT()", EVT::getHalfNumVectorElementsVT);
    vector("getDoubleNumVectorElementsVT()", type -> type.changeLaneCount(2 * type.getLaneCount()));
    vector("getPow2VectorType()", EVT::getPow2VectorType);
    ALL.define(
        "changeElementType(element)",
        a -> build(a, () -> a.one(0, Kind.ANY_TYPE).changeElementType(a.one(1, Kind.ANY_TYPE))));
    ALL.define(
        "changeVectorElementType(element)",
        a -> build(a, () -> vector(a).changeElementType(a.one(1, Kind.ANY_TYPE))));
  }

  private static void any(String usage, Function<EVT, Object> answer) {
    ALL.define(usage, a -> build(a, () -> answer.apply(a.one(0, Kind.ANY_TYPE))));
  }

  private static void vector(String usage, Function<EVT, Object> answer) {
    ALL.define(usage, a -> build(a, () -> answer.apply(vector(a))));
  }

  private static EVT vector(CallArguments a) {
    EVT type = a.one(0, Kind.ANY_TYPE);
    if (!type.isVector()) {
      throw a.bad(0, type + " is not a vector");
    }
    return type;
  }

  private static void compare(String usage, BiPredicate<EVT, EVT> test) {
    ALL.define(usage, a -> Value.of(test.test(a.one(0, Kind.ANY_TYPE), a.one(1, Kind.ANY_TYPE))));
  }

  /** Reports a type that cannot exist, such as half of one lane. */
  static Value build(CallArguments a, Supplier<Object> answer) {
    try {
      return Value.of(answer.get());
    } catch (IllegalArgumentException impossible) {
      throw a.evaluation()
          .mistake(Code.BAD_VALUE, a.span(), requireNonNull(impossible.getMessage()));
    }
  }
}
