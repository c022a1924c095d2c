package dev.lowergen.runtime;

/** The runtime's own opcodes, which stand in for a calling convention. They are always Legal. */
public enum PseudoOpcode implements Opcode {
  /** An input of the graph. */
  Argument,
  /** A call of a library routine that has no side effect. */
  LibCall,
  /** The root of the graph, whose operands are its results and last chains. */
  Return
}
