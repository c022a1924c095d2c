package dev.lowergen.runtime;

/**
 * How an integer represents true and false, as the result of a comparison or the condition of a
 * select. {@code toString} gives LLVM's spelling.
 */
public enum BooleanContent {
  /** Only bit 0 counts, and the rest may hold anything. */
  UNDEFINED("UndefinedBooleanContent"),
  /** False is 0 and true is 1. */
  ZERO_OR_ONE("ZeroOrOneBooleanContent"),
  /** False is 0 and true is all ones. */
  ZERO_OR_NEGATIVE_ONE("ZeroOrNegativeOneBooleanContent");

  private final String spelling;

  BooleanContent(String spelling) {
    this.spelling = spelling;
  }

  /** Returns the extension that widens a truth value and keeps these contents. */
  public ISD extension() {
    return switch (this) {
      case UNDEFINED -> ISD.ANY_EXTEND;
      case ZERO_OR_ONE -> ISD.ZERO_EXTEND;
      case ZERO_OR_NEGATIVE_ONE -> ISD.SIGN_EXTEND;
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
