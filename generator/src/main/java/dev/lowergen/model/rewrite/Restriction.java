package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;

/**
 * What a variable matches, apart from its type.
 *
 * @param least with {@code most}, the range of a constant
 */
public record Restriction(Instruction.Kind kind, long least, long most) {
  public static final Restriction NONE = of(Instruction.Kind.REGISTER);
  public static final Restriction CONSTANT = of(Instruction.Kind.IMMEDIATE);

  public static Restriction of(Instruction.Kind kind) {
    return new Restriction(kind, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static Restriction range(long least, long most) {
    return new Restriction(
        least < 0 ? Instruction.Kind.IMMEDIATE : Instruction.Kind.UNSIGNED_IMMEDIATE, least, most);
  }

  public boolean isConstant() {
    return kind == Instruction.Kind.IMMEDIATE || isUnsigned();
  }

  public boolean isUnsigned() {
    return kind == Instruction.Kind.UNSIGNED_IMMEDIATE;
  }

  public boolean contains(long number) {
    return least <= number && number <= most;
  }

  /** That a number is in this range. It tests only the bounds that are not known to hold. */
  public Formula asCondition(Formula number, Restriction known) {
    return Formula.both(
        known.least >= least
            ? Formula.always()
            : Formula.apply(Operator.GREATER_OR_EQUAL, List.of(number, new Formula.Literal(least))),
        known.most <= most
            ? Formula.always()
            : Formula.apply(Operator.LESS_OR_EQUAL, List.of(number, new Formula.Literal(most))));
  }

  /** What stands before the colon in a pattern; empty if any value matches. */
  @Override
  public String toString() {
    return switch (kind) {
      case REGISTER -> "";
      case IMMEDIATE, UNSIGNED_IMMEDIATE -> equals(CONSTANT) ? "imm" : least + "..." + most;
      case SYMBOL -> "symbol";
      case SLOT -> "slot";
      case BLOCK -> "bb";
    };
  }
}
