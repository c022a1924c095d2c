package dev.lowergen.runtime.select;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.Rewriting;

/** The nodes that need no pattern, and the operands that need no register. */
public final class GenericNodes {
  private GenericNodes() {}

  /** Returns whether nodes with an opcode stay in a selected graph if no pattern matches them. */
  public static boolean stays(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return switch (standard) {
        case EntryToken, TokenFactor, BasicBlock, UNDEF, POISON, FREEZE, AssertSext, AssertZext ->
            true;
        default -> false;
      };
    }
    return opcode instanceof Instruction
        || opcode instanceof PseudoOpcode
        || (opcode instanceof FunctionOpcode && opcode != FunctionOpcode.STACK_ARGUMENTS);
  }

  /** Whether a node gives its operand as it is, in the same register. */
  static boolean passesOn(SDNode node, TargetLoweringBase tables) {
    Opcode opcode = node.getOpcode();
    return opcode == ISD.FREEZE
        || opcode == ISD.AssertSext
        || opcode == ISD.AssertZext
        || (opcode == ISD.BITCAST
            && isFreeBitcast(node.getOperand(0).getValueType(), node.getValueType(0), tables));
  }

  /** Returns whether a bitcast leaves its register as it is, and so needs no pattern. */
  public static boolean isFreeBitcast(EVT from, EVT to, TargetLoweringBase tables) {
    return tables.getRegClassFor(to).equals(tables.getRegClassFor(from))
        && (tables.isLittleEndian() || to.hasSameLanes(from));
  }

  /**
   * Whether a node that stays takes an operand as it is: as a constant, a symbol or a stack object.
   */
  static boolean takesDirectly(SDNode user, int index) {
    Instruction.Kind kind = kindOf(user, index);
    return kind != Instruction.Kind.REGISTER
        && kind != Instruction.Kind.BLOCK
        && !(user.getOperand(index).getOpcode() instanceof Instruction);
  }

  static Instruction.Kind kindOf(SDNode user, int index) {
    if (user.getOpcode() instanceof Instruction instruction) {
      int named = index - (Rewriting.takesChain(user) ? 1 : 0);
      return named >= 0 && named < instruction.operands().size()
          ? instruction.operands().get(named).kind()
          : Instruction.Kind.REGISTER;
    }
    boolean isCallee =
        user.getOpcode() == FunctionOpcode.CALL
            && index == 1
            && Matching.isSymbol(user.getOperand(1));
    return isCallee ? Instruction.Kind.SYMBOL : Instruction.Kind.REGISTER;
  }
}
