package dev.lowergen.model.key;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** LLVM's named ranges of types. */
public enum TypeGroup {
  ALL(type -> true),
  INTEGER(EVT::isScalarInteger),
  FP(type -> type.isFloatingPoint() && !type.isVector()),
  VECTOR(EVT::isVector),
  FIXEDLEN_VECTOR(EVT::isFixedLengthVector),
  SCALABLE_VECTOR(EVT::isScalableVector),
  INTEGER_FIXEDLEN_VECTOR(type -> type.isInteger() && type.isFixedLengthVector()),
  FP_FIXEDLEN_VECTOR(type -> type.isFloatingPoint() && type.isFixedLengthVector()),
  INTEGER_SCALABLE_VECTOR(type -> type.isInteger() && type.isScalableVector()),
  FP_SCALABLE_VECTOR(type -> type.isFloatingPoint() && type.isScalableVector());

  @SuppressWarnings("ImmutableEnumChecker") // The tests have no state.
  private final Predicate<EVT> member;

  TypeGroup(Predicate<EVT> member) {
    this.member = member;
  }

  /** The function that gives the group, such as {@code MVT::integer_valuetypes}. */
  public String function() {
    return "MVT::" + name().toLowerCase(Locale.ROOT) + "_valuetypes";
  }

  /** The members that a release has, in its order. */
  public List<EVT> in(Release release) {
    return release.types().stream().filter(member).toList();
  }
}
