package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineTarget;

/**
 * Replaces virtual registers by physical ones. It is a greedy allocator: the longest live ranges
 * choose first, and one that is used more densely may evict another. A value that gets no register
 * is spilled to the stack, or is computed again if it is a constant. It then tries for a register
 * between the calls of each block.
 */
public final class RegisterAllocator {
  private RegisterAllocator() {}

  /**
   * Allocates a function's registers, in place. Afterwards:
   *
   * <ul>
   *   <li>There are no virtual registers, block parameters, copies or {@code Argument}s.
   *   <li>The frame has an object for each spilled value.
   *   <li>A call's only operand is its address, and a return has none. Their values are where the
   *       calling convention wants them.
   *   <li>An instruction whose text has several lines does not write a register that it reads.
   * </ul>
   *
   * <p>Saving the callee-saved registers that are written is left to the backend's prologue.
   *
   * @throws IllegalArgumentException if one instruction needs more registers than there are
   */
  public static void allocate(
      MachineFunction function, MachineTarget target, RegisterFile registers) {
    new CopyInserter(function, target, registers).insert();
    ControlFlow flow = new ControlFlow(function, target);
    function.setBlocks(flow.blocks());
    Liveness liveness = new Liveness(function, flow, target);
    Coalescing.join(liveness);
    new RegisterAssigner(liveness, registers).run();
    new RegisterRewriter(function, liveness, target, registers).run();
  }
}
