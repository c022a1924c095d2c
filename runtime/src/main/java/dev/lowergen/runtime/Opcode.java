package dev.lowergen.runtime;

/**
 * What a node does. It is one of LLVM's operations ({@link ISD}), one that a spec declares ({@link
 * TargetOpcode}), or one of the runtime's own ({@link PseudoOpcode}, {@link FunctionOpcode}).
 * Compare opcodes with {@code ==}.
 */
public sealed interface Opcode permits ISD, TargetOpcode, PseudoOpcode, FunctionOpcode {
  /** Returns the name as a spec or a graph spells it. */
  String name();

  /** Returns what a node with this opcode takes and gives. */
  default Signature signature() {
    return Signature.UNCHECKED;
  }

  /** Returns whether this opcode has a property. Only those of {@link ISD} have any. */
  default boolean has(Property property) {
    return false;
  }

  /** Returns the ordinary form of a strict float operation, and any other opcode itself. */
  default Opcode nonStrict() {
    return this;
  }
}
