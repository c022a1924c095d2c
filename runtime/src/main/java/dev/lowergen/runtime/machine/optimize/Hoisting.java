package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves each pure instruction up to a dominator that runs less often, and so out of loops. If a
 * dominator has the same instruction already, that one serves for both.
 */
final class Hoisting {
  /** These bounds keep the work linear in a function of many blocks. */
  private static final int MOST_DOMINATORS_TRIED = 200;

  private static final int MOST_DUPLICATES_TRIED = 16;

  /** What an instruction computes. */
  private record Computation(Opcode opcode, List<EVT> types, List<MachineOperand> operands) {}

  private record Computed(int block, List<Register> results) {}

  private final ControlFlow flow;
  private final MachineTarget target;
  private final int[] homes;
  private final Map<Computation, Deque<Computed>> known = new HashMap<>();

  /** By the number of a register: the earlier register with the same value that replaces it. */
  private final @Nullable MachineOperand[] replacements;

  Hoisting(MachineFunction function, ControlFlow flow, MachineTarget target) {
    this.flow = flow;
    this.target = target;
    this.homes = new int[function.registerCount()];
    this.replacements = new MachineOperand[function.registerCount()];
  }

  void run() {
    for (int i = 0; i < flow.blocks().size(); i++) {
      int index = i;
      MachineBlock block = flow.blocks().get(index);
      block.parameters().forEach(parameter -> homes[parameter.number()] = index);
      List<MachineInstr> kept = new ArrayList<>();
      for (MachineInstr old : block.instructions()) {
        MachineInstr each =
            old.mapReads(read -> Objects.requireNonNullElse(replacements[read.number()], read));
        boolean isPure = each.isPure();
        int home = isPure ? cheapestBlock(each, index) : index;
        if (isPure && reuseOrRecord(each, index, home)) {
          continue;
        }
        each.writes().forEach(result -> homes[result.number()] = home);
        if (home == index) {
          kept.add(each);
        } else {
          flow.blocks().get(home).addBeforeExits(each);
        }
      }
      block.setInstructions(kept);
    }
  }

  private int cheapestBlock(MachineInstr instruction, int block) {
    if (instruction.attribute() instanceof Attribute.Access
        || target.mayTrap((Instruction) instruction.opcode())) {
      return block;
    }
    // The blocks that write its operands all dominate it, so the last of them is the deepest.
    int earliest = 0;
    for (Virtual read : instruction.reads()) {
      earliest = Math.max(earliest, homes[read.number()]);
    }
    int best = block;
    for (int at = block, tried = 0; at != earliest && tried < MOST_DOMINATORS_TRIED; tried++) {
      at = flow.dominators().immediate(at);
      best = Sinking.isRarer(flow, at, best) ? at : best;
    }
    return best;
  }

  /**
   * Returns true if a dominator computes the same value, whose registers then replace this
   * instruction's. Otherwise records that its new home computes it.
   */
  private boolean reuseOrRecord(MachineInstr instruction, int block, int home) {
    List<Virtual> results = instruction.writes();
    Deque<Computed> earlier =
        known.computeIfAbsent(
            new Computation(
                instruction.opcode(), Lists.map(results, Virtual::type), instruction.operands()),
            first -> new ArrayDeque<>(1));
    for (Computed duplicate : earlier) {
      if (flow.dominators().dominates(duplicate.block, block)) {
        for (int i = 0; i < results.size(); i++) {
          replacements[results.get(i).number()] = duplicate.results.get(i);
        }
        return true;
      }
    }
    earlier.push(new Computed(home, instruction.results()));
    if (earlier.size() > MOST_DUPLICATES_TRIED) {
      earlier.removeLast();
    }
    return false;
  }
}
