package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.EdgeSplitter;
import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineTarget;
import java.util.List;

/** Does across blocks what the combiner and selection, which see one block at a time, cannot. */
public final class MachineOptimizer {
  private MachineOptimizer() {}

  /**
   * Turns into branches the choices that the machine has no instruction for, computes each value
   * once and where that is cheapest, steps addresses through loops, and removes what nothing needs.
   */
  public static void optimize(MachineFunction function, MachineTarget target) {
    function.setBlocks(new ControlFlow(function, target).blocks());
    tidy(function);
    ChoiceExpansion.expand(function, target);
    EdgeSplitter.splitCriticalEdges(function, target);
    ControlFlow flow = new ControlFlow(function, target);
    List<Loop> loops = Loop.innermost(flow);
    new Hoisting(function, flow, target).run();
    tidy(function);
    if (!loops.isEmpty()) {
      target.linearInstructions().ifPresent(linear -> improveCounters(function, loops, linear));
      new Hoisting(function, flow, target).run();
      tidy(function);
    }
    new Sinking(function, flow).run();
    loops.forEach(LoopCopies::writeLate);
  }

  private static void improveCounters(
      MachineFunction function, List<Loop> loops, LinearInstructions linear) {
    ControlFlow flow = loops.get(0).flow();
    Readers before = new Readers(function, flow);
    for (Loop loop : loops) {
      Counter.of(loop, linear)
          .forEach(counter -> new StrengthReduction(function, linear, counter).run(before));
    }
    tidy(function);
    Readers after = new Readers(function, flow);
    for (Loop loop : loops) {
      Counter.of(loop, linear)
          .forEach(counter -> LoopCopies.stepBackAfter(counter, after, function, linear));
    }
  }

  private static void tidy(MachineFunction function) {
    NeedlessCopies.remove(function);
    DeadCode.remove(function);
  }
}
