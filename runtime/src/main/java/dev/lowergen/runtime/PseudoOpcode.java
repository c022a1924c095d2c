package dev.lowergen.runtime;

/**
 * The opcodes for a graph's inputs, results and library calls. They let a graph stand alone, with
 * no calling convention, and are always Legal. The entries read like those of {@link ISD}.
 */
public enum PseudoOpcode implements Opcode {
  /** {@code () -> T}, with an index: one of the graph's arguments, or one legal part of it. */
  Argument(Signature.ARGUMENT),
  /**
   * {@code (scalar...) -> (scalar...)}, with a routine: calls a {@linkplain RTLIB library routine}
   * that has no side effect.
   */
  LibCall(Signature.LIBRARY_CALL),
  /**
   * {@code (any...) -> (any...)}: the root of the graph. Its operands are the graph's results and
   * its last chains.
   */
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
