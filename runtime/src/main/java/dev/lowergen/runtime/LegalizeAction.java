package dev.lowergen.runtime;

/** What to do with an operation on a type. {@code toString} gives LLVM's spelling. */
public enum LegalizeAction {
  /** The machine has it. */
  LEGAL("Legal"),
  /** Do it in another type. */
  PROMOTE("Promote"),
  /** Rewrite it into other operations or, failing that, call a library routine. */
  EXPAND("Expand"),
  /** Call a library routine. */
  LIB_CALL("LibCall"),
  /** Ask the target's handler. */
  CUSTOM("Custom");

  private final String spelling;

  LegalizeAction(String spelling) {
    this.spelling = spelling;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
