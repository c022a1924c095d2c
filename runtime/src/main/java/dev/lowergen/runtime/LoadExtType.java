package dev.lowergen.runtime;

/** How a load extends the value in memory to the wider type of its result. */
public enum LoadExtType {
  /** It does not: the result has the type in memory. */
  NON_EXTLOAD,
  /** An integer gets high bits that may be anything, and a float is converted. */
  EXTLOAD,
  /** An integer is sign-extended. */
  SEXTLOAD,
  /** An integer is zero-extended. */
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
