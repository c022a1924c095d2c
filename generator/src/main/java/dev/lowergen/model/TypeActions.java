package dev.lowergen.model;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_FLOAT;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_FLOAT;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_SCALABLE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SOFTEN_FLOAT;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SOFT_PROMOTE_HALF;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TypeConversion;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Derives what becomes of each simple type from the set of legal ones, with LLVM's results. */
record TypeActions(Set<MVT> legal, Tables tables) {

  static LegalizeTypeAction defaultPreference(MVT vector) {
    if (vector.isFixedLengthVector() && vector.getLaneCount() == 1) {
      return TYPE_SCALARIZE_VECTOR;
    }
    return vector.isPow2VectorType() ? TYPE_PROMOTE_INTEGER : TYPE_WIDEN_VECTOR;
  }

  TypeConversion of(MVT type) {
    if (legal.contains(type) || !type.isNumeric()) {
      return new TypeConversion(TYPE_LEGAL, type);
    }
    return type.isVector() ? ofVector(type) : type.isInteger() ? ofInteger(type) : ofFloat(type);
  }

  private TypeConversion ofInteger(MVT type) {
    return toLaterLegal(type, TYPE_PROMOTE_INTEGER, MVT::isScalarInteger)
        .orElseGet(
            () ->
                new TypeConversion(
                    TYPE_EXPAND_INTEGER, EVT.getIntegerVT(type.getSizeInBits() / 2)));
  }

  private TypeConversion ofFloat(MVT type) {
    if (type == MVT.bf16 || type == MVT.f16) {
      boolean soft = type == MVT.bf16 || tables.softPromoteHalfType();
      return new TypeConversion(soft ? TYPE_SOFT_PROMOTE_HALF : TYPE_PROMOTE_FLOAT, MVT.f32);
    }
    if (type == MVT.ppcf128 && legal.contains(MVT.f64)) {
      return new TypeConversion(TYPE_EXPAND_FLOAT, MVT.f64);
    }
    // No simple integer has 80 bits; LLVM counts f80 as three registers of i32.
    return new TypeConversion(
        TYPE_SOFTEN_FLOAT, type == MVT.f80 ? MVT.i32 : type.changeTypeToInteger());
  }

  /** Tries wider elements, then more lanes, then fewer; the preference says where to start. */
  private TypeConversion ofVector(MVT type) {
    LegalizeTypeAction preferred = tables.getPreferredVectorAction(type);
    Optional<TypeConversion> found = Optional.empty();
    if (preferred == TYPE_PROMOTE_INTEGER && type.isInteger()) {
      found = toLaterLegal(type, TYPE_PROMOTE_INTEGER, t -> t.isInteger() && t.hasSameLanes(type));
    }
    if (found.isEmpty() && !type.isPow2VectorType()) {
      return new TypeConversion(TYPE_WIDEN_VECTOR, type.getPow2VectorType());
    }
    if (found.isEmpty() && (preferred == TYPE_PROMOTE_INTEGER || preferred == TYPE_WIDEN_VECTOR)) {
      found =
          toLaterLegal(
              type, TYPE_WIDEN_VECTOR, t -> t.equals(type.changeLaneCount(t.getLaneCount())));
    }
    return found.orElseGet(() -> shortened(type, preferred));
  }

  private static TypeConversion shortened(MVT type, LegalizeTypeAction preferred) {
    if (type.getLaneCount() > 1 && preferred != TYPE_SCALARIZE_VECTOR) {
      return new TypeConversion(TYPE_SPLIT_VECTOR, type.getHalfNumVectorElementsVT());
    }
    return type.isScalableVector() && preferred != TYPE_SCALARIZE_VECTOR
        ? new TypeConversion(TYPE_SCALARIZE_SCALABLE_VECTOR, MVT.Other)
        : new TypeConversion(TYPE_SCALARIZE_VECTOR, type.getScalarType());
  }

  private Optional<TypeConversion> toLaterLegal(
      MVT type, LegalizeTypeAction action, Predicate<MVT> fits) {
    return type.later().stream()
        .filter(legal::contains)
        .filter(fits)
        .findFirst()
        .map(to -> new TypeConversion(action, to));
  }
}
