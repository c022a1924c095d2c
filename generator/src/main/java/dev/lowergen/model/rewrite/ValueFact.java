package dev.lowergen.model.rewrite;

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
    return switch (this) {
      case ALIGNMENT, ADDRESS_SPACE, IS_VOLATILE, IS_RELAXED -> true;
      case HAS_ONE_USE, SIGN_BITS, LEADING_ZEROS -> false;
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
