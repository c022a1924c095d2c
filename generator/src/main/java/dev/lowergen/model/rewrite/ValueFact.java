package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.Rewriting;

/** What a {@link Formula} can ask about a matched value. */
public enum ValueFact {
  HAS_ONE_USE("hasOneUse"),
  SIGN_BITS("signBits"),
  LEADING_ZEROS("leadingZeros"),
  ALIGNMENT("alignment"),
  ADDRESS_SPACE("addressSpace"),
  IS_VOLATILE("isVolatile"),
  IS_RELAXED("isRelaxed");

  private final String spelling;

  ValueFact(String spelling) {
    this.spelling = spelling;
  }

  public boolean givesTruth() {
    return this == HAS_ONE_USE || this == IS_VOLATILE || this == IS_RELAXED;
  }

  /** Whether only a node that accesses memory can answer. */
  public boolean isAboutAccess() {
    return compareTo(ALIGNMENT) >= 0;
  }

  long answer(SDValue value, Rewriting rewriting) {
    return switch (this) {
      case HAS_ONE_USE -> Operator.bit(value.hasOneUse());
      case SIGN_BITS -> rewriting.signBits(value);
      case LEADING_ZEROS -> rewriting.leadingZeros(value);
      case ALIGNMENT -> Rewriting.placeOf(value).alignment();
      case ADDRESS_SPACE -> Rewriting.placeOf(value).addressSpace();
      case IS_VOLATILE -> Operator.bit(Matching.isVolatile(value));
      case IS_RELAXED -> Operator.bit(Matching.isRelaxed(value));
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
