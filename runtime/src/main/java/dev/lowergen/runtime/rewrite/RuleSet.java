package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;

/**
 * The rewrite rules of one def. Each method that takes a {@link Rewriting} tries the rules of one
 * kind on its {@linkplain Rewriting#root node}, and returns whether one has replaced it.
 */
public interface RuleSet {
  /** That of a def with no rules. */
  RuleSet NONE = new RuleSet() {};

  /** Tables whose def has rules. */
  interface Owner {
    /** Returns them. */
    RuleSet rules();
  }

  /** Returns the rules of the def that some tables are of. */
  static RuleSet of(TargetLoweringBase tables) {
    return tables instanceof Owner owner ? owner.rules() : NONE;
  }

  /** Returns whether a feature is on. Only rules whose features were left open ask. */
  default boolean has(Enum<?> feature) {
    return false;
  }

  /** Tries each {@code Lower}. */
  default boolean lower(Rewriting rewriting) {
    return false;
  }

  /** Returns whether some {@code Combine} has an opcode at its root. */
  default boolean combines(Opcode opcode) {
    return false;
  }

  /** Tries each {@code Combine}. */
  default boolean combine(Rewriting rewriting) {
    return false;
  }

  /** Tries each {@code Pat}, and the meaning of each instruction as a pattern. */
  default boolean select(Rewriting rewriting) {
    return false;
  }

  /** Replaces an instruction or one of the target's nodes by its meaning. */
  default boolean define(Rewriting rewriting) {
    return false;
  }

  /** Returns the text of each pattern that selects nodes with an opcode, for messages. */
  default List<String> patternsFor(Opcode opcode) {
    return List.of();
  }

  /** Returns the instructions, in the order of the spec. */
  default List<Instruction> instructions() {
    return List.of();
  }

  /**
   * Returns the instruction or the {@code operand} that has a name. This searches them all, so keep
   * the answer.
   *
   * @throws IllegalArgumentException if the def has none
   */
  default Instruction instruction(String name) {
    for (Instruction instruction : instructions()) {
      if (instruction.name().equals(name)) {
        return instruction;
      }
    }
    throw new IllegalArgumentException("the target has no instruction " + name);
  }

  /** Returns a text that changes whenever the rules, the instructions or the registers do. */
  default String fingerprint() {
    return "";
  }

  /** Returns the registers of a class, in the order in which to allocate them. */
  default List<String> registersOf(String registerClass) {
    return List.of();
  }
}
