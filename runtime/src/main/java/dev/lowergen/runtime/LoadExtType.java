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

  /** Returns the kind of load that applies an extension; {@code EXTLOAD} for any other opcode. */
  public static LoadExtType of(Opcode extension) {
    return extension == ISD.SIGN_EXTEND
        ? SEXTLOAD
        : extension == ISD.ZERO_EXTEND ? ZEXTLOAD : EXTLOAD;
  }

  /** Returns the extension that such a load applies to integers. */
  public ISD extension() {
    return switch (this) {
      case SEXTLOAD -> ISD.SIGN_EXTEND;
      case ZEXTLOAD -> ISD.ZERO_EXTEND;
      case EXTLOAD, NON_EXTLOAD -> ISD.ANY_EXTEND;
    };
  }
}
