package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.EdgeSplitter;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineTarget;

/** Does across blocks what the combiner and selection, which see one block at a time, cannot. */
public final class MachineOptimizer {
  private MachineOptimizer() {}

  /**
   * Turns into branches the choices that the machine has no instruction for, computes each value
   * once and where that is cheapest, and removes what nothing needs.
   */
  public static void optimize(MachineFunction function, MachineTarget target) {
    function.setBlocks(new ControlFlow(function, target).blocks());
    NeedlessCopies.remove(function);
    DeadCode.remove(function);
    ChoiceExpansion.expand(function, target);
    EdgeSplitter.splitCriticalEdges(function, target);
    ControlFlow flow = new ControlFlow(function, target);
    new Hoisting(function, flow, target).run();
    NeedlessCopies.remove(function);
    DeadCode.remove(function);
    new Sinking(function, flow).run();
  }
}
