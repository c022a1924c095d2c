package dev.lowergen.runtime;

/** The runtime's own opcodes, which stand in for a calling convention. They are always Legal. */
public enum PseudoOpcode implements Opcode {
  /** An input of the graph. */
  Argument(Signature.ARGUMENT),
  /** A call of a library routine that has no side effect. */
  LibCall(Signature.LIBRARY_CALL),
  /** The root of the graph, whose operands are its results and last chains. */
  Return(Signature.UNCHECKED);

  private final Signature signature;

  PseudoOpcode(Signature signature) {
    this.signature = signature;
  }

  @Override
  public Signature signature() {
    return signature;
  }
}
