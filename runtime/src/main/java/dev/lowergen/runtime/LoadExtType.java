package dev.lowergen.runtime;

/** How a load fills the bits of its result that memory does not give. */
public enum LoadExtType {
  /** There are none: the result has the memory type. */
  NON_EXTLOAD,
  /** With anything for an integer, and by conversion for a float. */
  EXTLOAD,
  /** With the sign. */
  SEXTLOAD,
  /** With zeros. */
  ZEXTLOAD;

  /** Returns the extension that such a load applies to integers. */
  public ISD extension() {
    return switch (this) {
      case SEXTLOAD -> ISD.SIGN_EXTEND;
      case ZEXTLOAD -> ISD.ZERO_EXTEND;
      case EXTLOAD, NON_EXTLOAD -> ISD.ANY_EXTEND;
    };
  }
}
