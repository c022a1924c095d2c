package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineTarget;

/**
 * Puts physical registers in place of virtual ones. The longest live ranges choose first, and one
 * that is used more densely may evict another. A range with no register lives on the stack, or is
 * computed again if it is a constant, and then tries for one within each block.
 */
public final class RegisterAllocator {
  private RegisterAllocator() {}

  /**
   * Afterwards the function has no parameter of a block, copy or {@code Argument}, and its frame
   * has the objects for what was spilled. A call has only its address as an operand, and a return
   * has none: their values are where the calling convention wants them. An instruction whose text
   * has several lines has results in other registers than its operands.
   *
   * @throws IllegalArgumentException if one instruction needs more registers than there are
   */
  public static void allocate(
      MachineFunction function, MachineTarget target, RegisterFile registers) {
    new Copies(function, target, registers).insert();
    ControlFlow flow = new ControlFlow(function, target);
    function.setBlocks(flow.blocks());
    Liveness liveness = new Liveness(function, flow, target);
    Coalescing.join(liveness);
    new Assignment(liveness, registers).run();
    new Rewriter(function, liveness, target, registers).run();
  }
}
