package dev.lowergen.runtime;

import java.util.List;

/**
 * Places a spec's own type among those of a release, and picks the type whose defaults it inherits.
 */
final class TypeOrder {
  private TypeOrder() {}

  /**
   * As in LLVM's lists, integers go by their width, and vectors by their element and then their
   * length. So a search for the next type that fits finds the smallest.
   */
  static int placeFor(EVT type, List<EVT> types) {
    boolean hasSiblings = false;
    for (EVT other : types) {
      hasSiblings |= isSameKind(type, other) && other.getScalarType().equals(type.getScalarType());
    }
    int place = types.size();
    for (int i = 0; i < types.size() && type.isNumeric(); i++) {
      EVT other = types.get(i);
      if (isSameKind(type, other)
          && (!hasSiblings || other.getScalarType().equals(type.getScalarType()))) {
        if (hasSiblings ? type.bitsLT(other) : type.getScalarType().bitsLT(other.getScalarType())) {
          return i;
        }
        place = i + 1;
      }
    }
    return place;
  }

  /** A type of the same kind that every release has, and that LLVM's defaults do not single out. */
  static MVT typicalOf(EVT type) {
    if (!type.isNumeric()) {
      return MVT.Untyped;
    } else if (type.isScalableVector()) {
      return type.isInteger() ? MVT.nxv2i32 : MVT.nxv2f32;
    } else if (type.isVector()) {
      return type.isInteger() ? MVT.v2i32 : MVT.v2f32;
    }
    return type.isInteger() ? MVT.i128 : MVT.f128;
  }

  private static boolean isSameKind(EVT a, EVT b) {
    return typicalOf(a) == typicalOf(b);
  }
}
