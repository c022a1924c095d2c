package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Takes a value of any type all the way to its legal parts, and back. The parts are counted from
 * the low end of an integer and from lane 0 of a vector, and all have the {@linkplain
 * dev.lowergen.runtime.TargetLoweringBase#getRegisterType same type}.
 *
 * <p>Each method throws {@link UnsupportedOperationException} for a type that has no legal parts.
 */
public final class RegisterParts {
  private RegisterParts() {}

  /** Returns the types of the parts. */
  public static List<EVT> types(Terms terms, EVT type) {
    return terms.targetTypes().parts(type);
  }

  /** Returns the value that some parts hold. Any that are missing at the end are undefined. */
  public static Term join(Terms terms, EVT type, List<Term> parts) {
    return join(terms, type, parts.iterator());
  }

  private static Term join(Terms terms, EVT type, Iterator<Term> parts) {
    TargetTypes types = terms.targetTypes();
    if (types.isLegal(type)) {
      return parts.hasNext() ? parts.next() : terms.undef(type);
    }
    EVT next = types.transformTo(type);
    return switch (types.action(type)) {
      case TYPE_PROMOTE_INTEGER -> join(terms, next, parts).truncate(type);
      case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR ->
          join(terms, next, parts).join(join(terms, next, parts));
      case TYPE_WIDEN_VECTOR -> join(terms, next, parts).lanes(0, type.getLaneCount());
      case TYPE_SCALARIZE_VECTOR -> terms.vector(type, i -> join(terms, next, parts));
      default -> join(terms, next, parts).bitcast(type);
    };
  }

  /** Returns the parts of a value. The bits and lanes that it does not fill hold junk. */
  public static List<Term> split(Term value) {
    List<Term> parts = new ArrayList<>();
    split(value, value.type().getSizeInBits(), parts);
    return parts;
  }

  /** Only so many low bits count. A part with none of them is undefined, and is never computed. */
  private static void split(Term whole, int used, List<Term> parts) {
    EVT type = whole.type();
    TargetTypes types = whole.terms().targetTypes();
    Term value = used <= 0 && type.isNumeric() ? whole.terms().undef(type) : whole;
    switch (types.action(type)) {
      case TYPE_LEGAL -> parts.add(value);
      case TYPE_PROMOTE_INTEGER -> {
        Term wide = promoted(value);
        split(wide, type.isVector() ? used / value.width() * wide.width() : used, parts);
      }
      case TYPE_EXPAND_INTEGER, TYPE_SPLIT_VECTOR -> {
        int half = type.getSizeInBits() / 2;
        split(value.low(), Math.min(used, half), parts);
        split(value.high(), used - half, parts);
      }
      case TYPE_WIDEN_VECTOR ->
          split(padded(value, types.transformTo(type).getLaneCount()), used, parts);
      case TYPE_SCALARIZE_VECTOR ->
          IntStream.range(0, type.getLaneCount())
              .forEach(
                  i ->
                      split(
                          value.lane(i), Math.min(value.width(), used - i * value.width()), parts));
      default -> {
        EVT bits = types.transformTo(type);
        boolean isWrapped = value.is(ISD.BITCAST) && value.operand(0).type().equals(bits);
        split(isWrapped ? value.operand(0) : value.bits(), used, parts);
      }
    }
  }

  /** Returns the wider value that holds one of a promoted type. */
  public static Term promoted(Term value) {
    EVT wide = value.terms().targetTypes().transformTo(value.type());
    return value.is(ISD.TRUNCATE) && value.operand(0).type().equals(wide)
        ? value.operand(0)
        : value.anyExtend(wide);
  }

  /** Returns a vector at the start of a longer one, whose other lanes hold junk. */
  public static Term padded(Term vector, int lanes) {
    EVT longer = vector.type().changeLaneCount(lanes);
    if (vector.is(ISD.EXTRACT_SUBVECTOR)
        && vector.operand(0).type().equals(longer)
        && vector.operand(1).asConstant().equals(Optional.of(BigInteger.ZERO))) {
      return vector.operand(0);
    }
    Terms terms = vector.terms();
    return terms.vector(
        longer,
        i ->
            i < vector.type().getLaneCount()
                ? vector.lane(i)
                : terms.undef(longer.getScalarType()));
  }
}
