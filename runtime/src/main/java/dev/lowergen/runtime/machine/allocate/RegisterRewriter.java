package dev.lowergen.runtime.machine.allocate;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.MachineOperand.Undefined;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the assigned registers into a function, and adds the spills and reloads. */
final class RegisterRewriter {
  private final MachineFunction function;
  private final Liveness liveness;
  private final MachineTarget target;
  private final RegisterFile registers;
  private final Map<LiveRange, Slot> slots = new HashMap<>();
  private final ParallelMoves moves;
  private final List<MachineInstr> code = new ArrayList<>();
  private int position;

  RegisterRewriter(
      MachineFunction function, Liveness liveness, MachineTarget target, RegisterFile registers) {
    this.function = function;
    this.liveness = liveness;
    this.target = target;
    this.registers = registers;
    this.moves = new ParallelMoves(function, target, registers, code::add);
  }

  void run() {
    for (MachineBlock block : function.blocks()) {
      for (MachineInstr each : block.instructions()) {
        if (each.isCopy()) {
          rewriteCopy(each);
        } else if (!Lists.any(each.writes(), result -> isRematerialized(liveness.of(result)))) {
          rewrite(each);
        }
        position += 2;
      }
      block.setInstructions(code);
      code.clear();
    }
  }

  private static boolean isRematerialized(LiveRange range) {
    return range.constant != null && range.register == null;
  }

  private void rewrite(MachineInstr instruction) {
    Lists.distinct(Lists.map(instruction.reads(), liveness::of)).forEach(this::restore);
    code.add(
        instruction.with(
            Lists.map(
                instruction.writes(), result -> registerAt(liveness.of(result), position + 1)),
            Lists.map(instruction.operands(), this::placed)));
    for (Virtual result : instruction.writes()) {
      LiveRange range = liveness.of(result);
      if (range.register == null) {
        code.add(target.store(range.type, registerAt(range, position + 1), homeOf(range)));
      }
    }
  }

  private MachineOperand placed(MachineOperand operand) {
    if (operand instanceof Virtual read) {
      return registerAt(liveness.of(read), position);
    } else if (operand instanceof Undefined any) {
      return new Physical(registers.scratch(any.type()), any.type());
    }
    return operand instanceof Compound outer
        ? new Compound(outer.form(), Lists.replace(outer.operands(), this::placed))
        : operand;
  }

  private void restore(LiveRange range) {
    if (range.register == null && range.at(position).references.get(0).position() == position) {
      Physical to = registerAt(range, position);
      if (range.constant != null) {
        moves.compute(to, range.constant);
      } else {
        moves.move(range.type, to, homeOf(range));
      }
    }
  }

  /** Constants are written last, since they read nothing that another move could overwrite. */
  private void rewriteCopy(MachineInstr copy) {
    List<ParallelMoves.Move> plain = new ArrayList<>();
    Map<MachineOperand, MachineInstr> constants = new LinkedHashMap<>();
    for (int i = 0; i < copy.results().size(); i++) {
      Register to = copy.results().get(i);
      MachineOperand from = copy.operands().get(i);
      LiveRange range = from instanceof Virtual read ? liveness.of(read) : null;
      if (range != null
          && range.constant != null
          && (range.register == null || liveness.isRematerializedAtCopies(range))) {
        constants.put(placeOf(to), range.constant);
      } else if (!(from instanceof Undefined)) {
        plain.add(new ParallelMoves.Move(to.type(), placeOf(to), placeOf(from)));
      }
    }
    moves.moveAll(plain);
    constants.forEach(moves::compute);
  }

  private MachineOperand placeOf(MachineOperand operand) {
    return operand instanceof Virtual register ? homeOf(liveness.of(register)) : operand;
  }

  private MachineOperand homeOf(LiveRange range) {
    return range.register != null
        ? new Physical(range.register, range.type)
        : slots.computeIfAbsent(range, first -> function.newSlot(range.type));
  }

  private static Physical registerAt(LiveRange range, int position) {
    return new Physical(requireNonNull(range.at(position).register), range.type);
  }
}
