package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A parameter of a loop's header that grows by a constant in each iteration.
 *
 * @param now the parameter
 * @param next its value for the next iteration
 * @param home the block that computes {@code next}
 */
record InductionVariable(Loop loop, Virtual now, Virtual next, long step, int home) {
  static List<InductionVariable> of(Loop loop, LinearInstructions linear) {
    List<InductionVariable> found = new ArrayList<>();
    for (int block : loop.body().stream().toArray()) {
      for (MachineInstr each : loop.block(block).instructions()) {
        OptionalLong step = linear.addend(each);
        if (step.isPresent()
            && each.operands().get(0) instanceof Virtual now
            && loop.parameters().contains(now)
            && loop.argument(loop.latch(), now).equals(each.results().get(0))) {
          found.add(
              new InductionVariable(loop, now, each.writes().get(0), step.getAsLong(), block));
        }
      }
    }
    return found;
  }

  /** Adds an instruction right after the one that steps it. */
  void addAfterStep(MachineInstr instruction) {
    List<MachineInstr> code = loop.block(home).instructions();
    int index =
        IntStream.range(0, code.size())
            .filter(i -> code.get(i).results().contains(next))
            .findFirst()
            .orElseThrow();
    code.add(index + 1, instruction);
  }
}
