package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A parameter of a loop that grows by a constant on each turn.
 *
 * @param next what it is on the next turn
 * @param home the block that computes that
 */
record Counter(Loop loop, Virtual now, Virtual next, long step, int home) {
  static List<Counter> of(Loop loop, LinearInstructions linear) {
    List<Counter> found = new ArrayList<>();
    for (int block : loop.body().stream().toArray()) {
      for (MachineInstr each : loop.block(block).instructions()) {
        OptionalLong step = linear.addend(each);
        if (step.isPresent()
            && each.operands().get(0) instanceof Virtual now
            && loop.parameters().contains(now)
            && loop.argument(loop.latch(), now).equals(each.results().get(0))) {
          found.add(new Counter(loop, now, each.writes().get(0), step.getAsLong(), block));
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
