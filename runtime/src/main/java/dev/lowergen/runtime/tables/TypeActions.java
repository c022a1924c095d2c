package dev.lowergen.runtime.tables;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_FLOAT;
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
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Derives what becomes of each type from the set of legal ones, with LLVM's results. The generator
 * and generated classes both use it, so a generated class holds only the exceptions.
 *
 * @param release gives the order in which legal types are tried
 * @param legal the types that have a register class
 * @param softPromoteHalf whether an illegal f16 is kept as an integer between operations
 */
public record TypeActions(Release release, Set<? extends EVT> legal, boolean softPromoteHalf) {

  /** Returns what LLVM prefers for a vector where a target does not say. */
  public static LegalizeTypeAction defaultPreference(EVT vector) {
    if (vector.isFixedLengthVector() && vector.getLaneCount() == 1) {
      return TYPE_SCALARIZE_VECTOR;
    }
    return vector.isPow2VectorType() ? TYPE_PROMOTE_INTEGER : TYPE_WIDEN_VECTOR;
  }

  /** Returns whether type actions can be derived at all, which needs a legal integer type. */
  public boolean exist() {
    for (EVT type : legal) {
      if (type.isScalarInteger()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the step for a type that has cells. Only for a vector does the preference count. */
  public TypeConversion of(EVT type, LegalizeTypeAction preferred) {
    if (legal.contains(type) || !type.isNumeric()) {
      return new TypeConversion(TYPE_LEGAL, type);
    } else if (type.isVector()) {
      return ofVector(type, preferred);
    }
    return type.isInteger() ? ofInteger(type) : ofFloat(type);
  }

  private TypeConversion ofInteger(EVT type) {
    List<EVT> integers = new ArrayList<>(release.integers());
    integers.retainAll(legal);
    return TypeConversion.ofInteger(type.getSizeInBits(), integers);
  }

  private TypeConversion ofFloat(EVT type) {
    if (type == MVT.bf16 || type == MVT.f16) {
      boolean soft = type == MVT.bf16 || softPromoteHalf;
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
  private TypeConversion ofVector(EVT type, LegalizeTypeAction preferred) {
    if (preferred == TYPE_PROMOTE_INTEGER && type.isInteger()) {
      for (EVT wider : legalAfter(type)) {
        if (wider.isInteger() && wider.hasSameLanes(type) && type.bitsLT(wider)) {
          return new TypeConversion(TYPE_PROMOTE_INTEGER, wider);
        }
      }
    }
    if (!type.isPow2VectorType()) {
      return new TypeConversion(TYPE_WIDEN_VECTOR, type.getPow2VectorType());
    }
    if (preferred == TYPE_PROMOTE_INTEGER || preferred == TYPE_WIDEN_VECTOR) {
      for (EVT longer : legalAfter(type)) {
        if (longer.getScalarType().equals(type.getScalarType())
            && longer.isScalableVector() == type.isScalableVector()
            && type.bitsLT(longer)) {
          return new TypeConversion(TYPE_WIDEN_VECTOR, longer);
        }
      }
    }
    return shortened(type, preferred);
  }

  private static TypeConversion shortened(EVT type, LegalizeTypeAction preferred) {
    if (type.getLaneCount() > 1 && preferred != TYPE_SCALARIZE_VECTOR) {
      return new TypeConversion(TYPE_SPLIT_VECTOR, type.getHalfNumVectorElementsVT());
    }
    return type.isScalableVector() && preferred != TYPE_SCALARIZE_VECTOR
        ? new TypeConversion(TYPE_SCALARIZE_SCALABLE_VECTOR, MVT.Other)
        : new TypeConversion(TYPE_SCALARIZE_VECTOR, type.getScalarType());
  }

  private List<EVT> legalAfter(EVT type) {
    List<EVT> later = new ArrayList<>(release.typesAfter(type));
    later.retainAll(legal);
    return later;
  }
}
