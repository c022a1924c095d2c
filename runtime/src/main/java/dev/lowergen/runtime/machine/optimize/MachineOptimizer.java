package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.EdgeSplitter;
import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineTarget;
import java.util.List;

/**
 * Optimizes a {@link MachineFunction} across blocks, which the combiner and the selector cannot, as
 * they see one block at a time.
 */
public final class MachineOptimizer {
  private MachineOptimizer() {}

  /**
   * Optimizes a function in place. Call it between selection and register allocation. It:
   *
   * <ul>
   *   <li>turns selects into branches, where {@link MachineTarget#branchFor} asks for that;
   *   <li>computes equal values once, and moves each to a block that runs less often;
   *   <li>reduces the strength of addresses in loops, if the target has {@link
   *       MachineTarget#linearInstructions};
   *   <li>removes copies, and instructions and parameters that nothing needs.
   * </ul>
   */
  public static void optimize(MachineFunction function, MachineTarget target) {
    function.setBlocks(new ControlFlow(function, target).blocks());
    cleanUp(function);
    SelectExpansion.expand(function, target);
    EdgeSplitter.splitCriticalEdges(function, target);
    ControlFlow flow = new ControlFlow(function, target);
    List<Loop> loops = Loop.innermost(flow);
    new Hoisting(function, flow, target).run();
    cleanUp(function);
    int registers = function.registerCount();
    if (!loops.isEmpty()) {
      target.linearInstructions().ifPresent(linear -> improveCounters(function, loops, linear));
    }
    // Each change to a loop takes a new register, and may have left invariants inside it.
    if (function.registerCount() > registers) {
      new Hoisting(function, flow, target).run();
      cleanUp(function);
    }
    new Sinking(function, flow).run();
    loops.forEach(LoopCopies::writeLate);
  }

  private static void improveCounters(
      MachineFunction function, List<Loop> loops, LinearInstructions linear) {
    ControlFlow flow = loops.get(0).flow();
    int registers = function.registerCount();
    ReadingBlocks readers = new ReadingBlocks(function, flow);
    for (Loop loop : loops) {
      for (InductionVariable counter : InductionVariable.of(loop, linear)) {
        new StrengthReduction(function, linear, counter).run(readers);
      }
    }
    if (function.registerCount() > registers) {
      cleanUp(function);
      readers = new ReadingBlocks(function, flow);
    }
    for (Loop loop : loops) {
      for (InductionVariable counter : InductionVariable.of(loop, linear)) {
        LoopCopies.stepBackAfter(counter, readers, function, linear);
      }
    }
  }

  private static void cleanUp(MachineFunction function) {
    CopyPropagation.remove(function);
    DeadCode.remove(function);
  }
}
