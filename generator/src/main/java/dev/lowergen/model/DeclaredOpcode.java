package dev.lowergen.model;

import dev.lowergen.runtime.TargetOpcode;

/** An opcode of a {@code node} or {@code opcode} line. */
public record DeclaredOpcode(String name, boolean isNode) implements TargetOpcode {
  @Override
  public String toString() {
    return name;
  }
}
