package dev.lowergen.runtime;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_SCALABLE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.bits.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * One step from a type towards a legal one.
 *
 * @param action what to do with its values
 * @param type the type that the step leads to, which may need further steps
 */
public record TypeConversion(LegalizeTypeAction action, EVT type) {

  /**
   * Derives the step of a type that has no cells from the target's other types. Tables use this,
   * and a backend calls {@link TypeTables#getTypeConversion}.
   */
  public static TypeConversion ofExtended(EVT type, TypeTables tables) {
    if (!type.isNumeric()) {
      return new TypeConversion(LegalizeTypeAction.TYPE_LEGAL, type);
    }
    return type.isVector()
        ? ofVector(type, tables)
        : ofExtendedInteger(type.getSizeInBits(), tables);
  }

  /**
   * Returns the step of an illegal integer. It is promoted to the next wider legal one. If there is
   * none, it is expanded where repeated halving reaches the widest legal integer, and is otherwise
   * promoted to the next width where that holds. So if i24 is the widest, i48 is expanded and i32
   * is promoted to i48.
   *
   * @param legal the legal integers, the narrowest first; at least one
   */
  public static TypeConversion ofInteger(int bits, List<EVT> legal) {
    for (EVT wider : legal) {
      if (wider.getSizeInBits() > bits) {
        return new TypeConversion(TYPE_PROMOTE_INTEGER, wider);
      }
    }
    int whole = legal.get(legal.size() - 1).getSizeInBits();
    while (whole < bits) {
      whole *= 2;
    }
    return whole == bits
        ? new TypeConversion(TYPE_EXPAND_INTEGER, EVT.getIntegerVT(bits / 2))
        : new TypeConversion(TYPE_PROMOTE_INTEGER, EVT.getIntegerVT(whole));
  }

  private static TypeConversion ofExtendedInteger(int bits, TypeTables tables) {
    List<EVT> integers = tables.getRelease().integers();
    for (EVT integer : integers) {
      if (!Bits.isPowerOfTwo(integer.getSizeInBits()) && tables.isTypeLegal(integer)) {
        List<EVT> legal = new ArrayList<>();
        for (EVT each : integers) {
          if (tables.isTypeLegal(each)) {
            legal.add(each);
          }
        }
        return ofInteger(bits, legal);
      }
    }
    // All legal integers are powers of two, so do as LLVM does: round up to a power of two, and
    // skip that type if it is promoted in turn.
    if (Bits.isPowerOfTwo(bits)) {
      return new TypeConversion(TYPE_EXPAND_INTEGER, EVT.getIntegerVT(bits / 2));
    }
    EVT round = EVT.getIntegerVT(Math.max(8, Bits.roundUpToPowerOfTwo(bits)));
    TypeConversion next = tables.getTypeConversion(round);
    return next.action == TYPE_PROMOTE_INTEGER
        ? next
        : new TypeConversion(TYPE_PROMOTE_INTEGER, round);
  }

  private static TypeConversion ofVector(EVT type, TypeTables tables) {
    EVT element = type.getScalarType();
    if (type.isFixedLengthVector() && type.getLaneCount() == 1) {
      return new TypeConversion(TYPE_SCALARIZE_VECTOR, element);
    }
    if (type.isInteger() && type.isPow2VectorType()) {
      if (tables.getTypeConversion(element).action == TYPE_EXPAND_INTEGER) {
        return type.isScalableVector()
            ? new TypeConversion(TYPE_SCALARIZE_SCALABLE_VECTOR, element)
            : new TypeConversion(TYPE_SPLIT_VECTOR, type.getHalfNumVectorElementsVT());
      }
      for (EVT wider : tables.getRelease().types()) {
        if (wider.isInteger()
            && wider.hasSameLanes(type)
            && wider.getScalarSizeInBits() > Math.max(7, element.getSizeInBits())
            && tables.isTypeLegal(wider)) {
          return new TypeConversion(TYPE_PROMOTE_INTEGER, wider);
        }
      }
    }
    if (type.isFloatingPoint() || type.isPow2VectorType()) {
      int lanes = Integer.highestOneBit(type.getLaneCount()) * 2;
      for (; hasCells(type, lanes, tables.getRelease()); lanes *= 2) {
        if (tables.isTypeLegal(type.changeLaneCount(lanes))) {
          return new TypeConversion(TYPE_WIDEN_VECTOR, type.changeLaneCount(lanes));
        }
      }
    }
    if (!type.isPow2VectorType()) {
      return new TypeConversion(TYPE_WIDEN_VECTOR, type.getPow2VectorType());
    }
    return type.getLaneCount() == 1
        ? new TypeConversion(TYPE_SCALARIZE_SCALABLE_VECTOR, element)
        : new TypeConversion(TYPE_SPLIT_VECTOR, type.getHalfNumVectorElementsVT());
  }

  private static boolean hasCells(EVT like, int lanes, Release release) {
    return lanes * like.getScalarSizeInBits() <= EVT.MAX_BITS
        && release.hasCells(like.changeLaneCount(lanes));
  }
}
