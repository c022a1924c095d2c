package dev.lowergen.samples.riscv;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import java.util.List;

/** Finds the calls that can return straight to the function's own caller. */
final class TailCalls {
  private TailCalls() {}

  /**
   * Replaces each such call by a return whose operand is the callee. The blocks must be laid out,
   * and no callee may get an address in the function's frame.
   */
  static void mark(MachineFunction function) {
    List<MachineBlock> blocks = function.blocks();
    for (int i = 0; i < blocks.size(); i++) {
      List<MachineInstr> code = blocks.get(i).instructions();
      boolean returns = !code.isEmpty() && isReturn(code.get(code.size() - 1));
      boolean runsIntoReturn =
          i + 1 < blocks.size()
              && blocks.get(i + 1).instructions().stream().limit(1).anyMatch(TailCalls::isReturn);
      int last = code.size() - (returns ? 2 : 1);
      if ((returns || runsIntoReturn)
          && last >= 0
          && code.get(last).attribute() instanceof Attribute.Callee callee
          && callee.type().stackBytes() == 0) {
        MachineInstr leaving =
            MachineInstr.effect(FunctionOpcode.RETURN, code.get(last).operands().get(0));
        code.subList(last, code.size()).clear();
        code.add(leaving);
      }
    }
  }

  private static boolean isReturn(MachineInstr instruction) {
    return instruction.opcode() == FunctionOpcode.RETURN && instruction.operands().isEmpty();
  }
}
