package dev.lowergen.runtime;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_SCALABLE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.bits.Bits;

/**
 * One step from a type towards a legal one.
 *
 * @param action what to do with its values
 * @param type the type that the step leads to, which may need further steps
 */
public record TypeConversion(LegalizeTypeAction action, EVT type) {

  /** Returns the step of a type that has no cells, which follows from the types around it. */
  public static TypeConversion ofExtended(EVT type, TypeTables tables) {
    if (!type.isNumeric()) {
      return new TypeConversion(LegalizeTypeAction.TYPE_LEGAL, type);
    }
    return type.isVector() ? ofVector(type, tables) : ofInteger(type.getSizeInBits(), tables);
  }

  private static TypeConversion ofInteger(int bits, TypeTables tables) {
    if (Integer.bitCount(bits) == 1) {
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
