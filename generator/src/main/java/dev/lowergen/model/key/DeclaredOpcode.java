package dev.lowergen.model.key;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;

/** An opcode of a {@code node} or {@code opcode} line. */
public record DeclaredOpcode(String name, boolean isNode) implements TargetOpcode {
  /** The declaration that a constant of a generated enum stands for; any other opcode itself. */
  public static Opcode standingFor(Opcode opcode) {
    return opcode instanceof TargetOpcode own
        ? new DeclaredOpcode(own.name(), own.isNode())
        : opcode;
  }

  @Override
  public String toString() {
    return name;
  }
}
