package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Moves each pure instruction down to a block that runs less often, if all its users are below. */
final class Sinking {
  private static final int UNUSED = -1;

  /**
   * A block must be clearly rarer, since frequencies are estimates and a move can lengthen live
   * ranges.
   */
  private static final double MARGIN = 0.9;

  private final ControlFlow flow;

  /** For each register, the deepest block that dominates all the users seen so far. */
  private final int[] latest;

  Sinking(MachineFunction function, ControlFlow flow) {
    this.flow = flow;
    this.latest = new int[function.registerCount()];
    Arrays.fill(latest, UNUSED);
  }

  static boolean isRarer(ControlFlow flow, int block, int than) {
    return flow.frequency(block) < MARGIN * flow.frequency(than);
  }

  /** Going backwards, it sees all users of a value before the instruction that writes it. */
  void run() {
    for (int index = flow.blocks().size() - 1; index >= 0; index--) {
      MachineBlock block = flow.blocks().get(index);
      List<MachineInstr> kept = new ArrayList<>();
      for (int i = block.instructions().size() - 1; i >= 0; i--) {
        MachineInstr each = block.instructions().get(i);
        int home = each.isPure() && each.results().size() == 1 ? cheapestBlock(each, index) : index;
        if (home == index) {
          kept.add(each);
        } else {
          flow.blocks().get(home).instructions().add(0, each);
        }
        for (Virtual read : each.reads()) {
          int others = latest[read.number()];
          latest[read.number()] = others == UNUSED ? home : flow.dominators().common(others, home);
        }
      }
      Collections.reverse(kept);
      block.setInstructions(kept);
    }
  }

  private int cheapestBlock(MachineInstr instruction, int block) {
    int best = block;
    for (int at = latest[instruction.writes().get(0).number()];
        at > block;
        at = flow.dominators().immediate(at)) {
      best = isRarer(flow, at, best) ? at : best;
    }
    return best;
  }
}
