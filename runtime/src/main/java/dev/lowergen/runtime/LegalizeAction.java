package dev.lowergen.runtime;

/**
 * What the legalizer does with an operation on a type. It is the content of a cell. {@code
 * toString} gives LLVM's spelling.
 */
public enum LegalizeAction {
  /** Leave it: the machine has the operation. */
  LEGAL("Legal"),
  /**
   * Do it in another type, which {@link TargetLoweringBase#getTypeToPromoteTo(Opcode, EVT)} gives.
   */
  PROMOTE("Promote"),
  /** Rewrite it into other operations or, failing that, call a library routine. */
  EXPAND("Expand"),
  /** Call a library routine. */
  LIB_CALL("LibCall"),
  /** Call the target's handler, or apply its {@code Lower} rules. */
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
