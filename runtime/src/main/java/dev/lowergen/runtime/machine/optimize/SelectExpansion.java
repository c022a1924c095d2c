package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Replaces each select that has a {@linkplain MachineTarget#branchFor branch} by that branch.
 * Selects on one condition, such as those of a wide value's parts, share one.
 */
final class SelectExpansion {
  private static final int MOST_INSTRUCTIONS_SEARCHED = 40;

  /** Where an instruction goes, relative to the branch that replaces an earlier select. */
  private enum Placement {
    BEFORE,
    WITH,
    AFTER
  }

  private final MachineFunction function;
  private final MachineTarget target;
  private final Deque<MachineInstr> pending;
  private MachineBlock current;

  private SelectExpansion(MachineFunction function, MachineTarget target, MachineBlock block) {
    this.function = function;
    this.target = target;
    this.pending = new ArrayDeque<>(block.instructions());
    this.current = block;
  }

  static void expand(MachineFunction function, MachineTarget target) {
    function.blocks().forEach(block -> new SelectExpansion(function, target, block).run());
  }

  private void run() {
    current.instructions().clear();
    while (!pending.isEmpty()) {
      MachineInstr next = pending.pop();
      branchFor(next)
          .ifPresentOrElse(
              branch -> branchOn(branch, takeGroup(next)), () -> current.instructions().add(next));
    }
  }

  private Optional<Instruction> branchFor(MachineInstr instruction) {
    return instruction.opcode() instanceof Instruction own
        ? target.branchFor(own)
        : Optional.empty();
  }

  /**
   * Takes the selects that can share the branch of the first. An instruction between them goes
   * before the branch if it can, and otherwise after it.
   */
  private List<MachineInstr> takeGroup(MachineInstr first) {
    List<Placement> placements = placementsAfter(first);
    List<MachineInstr> group = new ArrayList<>(List.of(first));
    Deque<MachineInstr> after = new ArrayDeque<>();
    for (Placement placement : placements.subList(0, placements.lastIndexOf(Placement.WITH) + 1)) {
      switch (placement) {
        case BEFORE -> current.instructions().add(pending.pop());
        case WITH -> group.add(pending.pop());
        case AFTER -> after.push(pending.pop());
      }
    }
    after.forEach(pending::push);
    return group;
  }

  private List<Placement> placementsAfter(MachineInstr select) {
    List<Placement> placements = new ArrayList<>();
    Set<Register> late = new HashSet<>(select.results());
    boolean hasLateEffect = false;
    for (MachineInstr next : pending) {
      if (next.isCall() || placements.size() == MOST_INSTRUCTIONS_SEARCHED) {
        break;
      }
      boolean waits =
          Lists.any(next.reads(), late::contains) || (hasLateEffect && next.hasEffect());
      Placement placement =
          waits
              ? Placement.AFTER
              : isAlike(select, next)
                  ? Placement.WITH
                  : branchFor(next).isPresent() ? Placement.AFTER : Placement.BEFORE;
      placements.add(placement);
      if (placement != Placement.BEFORE) {
        late.addAll(next.results());
        hasLateEffect |= next.hasEffect();
      }
    }
    return placements;
  }

  private void branchOn(Instruction branch, List<MachineInstr> group) {
    MachineBlock join = function.newBlock("chosen");
    group.forEach(select -> join.parameters().addAll(select.writes()));
    List<MachineOperand> operands = new ArrayList<>(conditionOf(group.get(0)));
    int first = operands.size();
    operands.add(join.with(group.stream().map(select -> select.operands().get(first)).toList()));
    Edge otherwise =
        join.with(group.stream().map(select -> select.operands().get(first + 1)).toList());
    current
        .instructions()
        .add(MachineInstr.effect(branch, operands.toArray(MachineOperand[]::new)));
    current.instructions().add(MachineInstr.effect(target.jump(), otherwise));
    current = join;
  }

  private static boolean isAlike(MachineInstr select, MachineInstr other) {
    return other.opcode() == select.opcode() && conditionOf(other).equals(conditionOf(select));
  }

  private static List<MachineOperand> conditionOf(MachineInstr select) {
    return select.operands().subList(0, select.operands().size() - 2);
  }
}
