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
 * Replaces each choice that has a {@linkplain MachineTarget#branchFor branch} by that branch.
 * Choices by one condition, such as those of a wide value's parts, share it.
 */
final class ChoiceExpansion {
  private static final int MOST_INSTRUCTIONS_SEARCHED = 40;

  /** When an instruction runs, compared with the branch for an earlier choice. */
  private enum Turn {
    BEFORE,
    WITH,
    AFTER
  }

  private final MachineFunction function;
  private final MachineTarget target;
  private final Deque<MachineInstr> pending;
  private MachineBlock current;

  private ChoiceExpansion(MachineFunction function, MachineTarget target, MachineBlock block) {
    this.function = function;
    this.target = target;
    this.pending = new ArrayDeque<>(block.instructions());
    this.current = block;
  }

  static void expand(MachineFunction function, MachineTarget target) {
    function.blocks().forEach(block -> new ChoiceExpansion(function, target, block).run());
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

  /** What lies among the choices goes before them all if it can, and otherwise after them. */
  private List<MachineInstr> takeGroup(MachineInstr first) {
    List<Turn> turns = turnsAfter(first);
    List<MachineInstr> group = new ArrayList<>(List.of(first));
    Deque<MachineInstr> after = new ArrayDeque<>();
    for (Turn turn : turns.subList(0, turns.lastIndexOf(Turn.WITH) + 1)) {
      switch (turn) {
        case BEFORE -> current.instructions().add(pending.pop());
        case WITH -> group.add(pending.pop());
        case AFTER -> after.push(pending.pop());
      }
    }
    after.forEach(pending::push);
    return group;
  }

  private List<Turn> turnsAfter(MachineInstr choice) {
    List<Turn> turns = new ArrayList<>();
    Set<Register> late = new HashSet<>(choice.results());
    boolean hasLateEffect = false;
    for (MachineInstr next : pending) {
      if (next.isCall() || turns.size() == MOST_INSTRUCTIONS_SEARCHED) {
        break;
      }
      boolean waits =
          Lists.any(next.reads(), late::contains) || (hasLateEffect && next.hasEffect());
      Turn turn =
          waits
              ? Turn.AFTER
              : isAlike(choice, next)
                  ? Turn.WITH
                  : branchFor(next).isPresent() ? Turn.AFTER : Turn.BEFORE;
      turns.add(turn);
      if (turn != Turn.BEFORE) {
        late.addAll(next.results());
        hasLateEffect |= next.hasEffect();
      }
    }
    return turns;
  }

  private void branchOn(Instruction branch, List<MachineInstr> group) {
    MachineBlock join = function.newBlock("chosen");
    group.forEach(choice -> join.parameters().addAll(choice.writes()));
    List<MachineOperand> operands = new ArrayList<>(conditionOf(group.get(0)));
    int first = operands.size();
    operands.add(join.with(group.stream().map(choice -> choice.operands().get(first)).toList()));
    Edge otherwise =
        join.with(group.stream().map(choice -> choice.operands().get(first + 1)).toList());
    current
        .instructions()
        .add(MachineInstr.effect(branch, operands.toArray(MachineOperand[]::new)));
    current.instructions().add(MachineInstr.effect(target.jump(), otherwise));
    current = join;
  }

  private static boolean isAlike(MachineInstr choice, MachineInstr other) {
    return other.opcode() == choice.opcode() && conditionOf(other).equals(conditionOf(choice));
  }

  private static List<MachineOperand> conditionOf(MachineInstr choice) {
    return choice.operands().subList(0, choice.operands().size() - 2);
  }
}
