package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns moves that happen all at once, among registers and stack objects, into instructions. */
final class ParallelMoves {
  record Move(EVT type, MachineOperand to, MachineOperand from) {}

  private final MachineFunction function;
  private final MachineTarget target;
  private final RegisterFile registers;
  private final Consumer<MachineInstr> code;
  private final Map<EVT, Slot> spareSlots = new HashMap<>();

  ParallelMoves(
      MachineFunction function,
      MachineTarget target,
      RegisterFile registers,
      Consumer<MachineInstr> code) {
    this.function = function;
    this.target = target;
    this.registers = registers;
    this.code = code;
  }

  /** No two of the moves may write one place. */
  void moveAll(List<Move> all) {
    List<Move> moves = Lists.filter(all, move -> !key(move.to).equals(key(move.from)));
    if (moves.size() < 2) {
      moves.forEach(move -> move(move.type, move.to, move.from));
      return;
    }
    Map<Object, Move> pending = new LinkedHashMap<>();
    Map<Object, Integer> readers = new HashMap<>();
    for (Move move : moves) {
      pending.put(key(move.to), move);
      readers.merge(key(move.from), 1, Integer::sum);
    }
    // Doing a move may free the place that it has read, for the move that writes there.
    for (Object first : List.copyOf(pending.keySet())) {
      for (Object place = first;
          pending.containsKey(place) && readers.getOrDefault(place, 0) == 0; ) {
        Move move = pending.remove(place);
        move(move.type, move.to, move.from);
        place = key(move.from);
        readers.merge(place, -1, Integer::sum);
      }
    }
    while (!pending.isEmpty()) {
      List<Move> cycle = new ArrayList<>();
      for (Move move = pending.remove(pending.keySet().iterator().next());
          move != null;
          move = pending.remove(key(move.from))) {
        cycle.add(move);
      }
      rotate(cycle);
    }
  }

  /** Each move reads what the next one writes, and the last what the first does. */
  private void rotate(List<Move> cycle) {
    Move last = cycle.get(cycle.size() - 1);
    boolean needsScratch =
        cycle.stream().anyMatch(move -> move.to instanceof Slot && move.from instanceof Slot);
    MachineOperand aside =
        needsScratch
            ? spareSlots.computeIfAbsent(last.type, function::newSlot)
            : scratch(last.type);
    move(last.type, aside, last.from);
    cycle.subList(0, cycle.size() - 1).forEach(move -> move(move.type, move.to, move.from));
    move(last.type, last.to, aside);
  }

  void move(EVT type, MachineOperand to, MachineOperand from) {
    if (to instanceof Physical register) {
      code.accept(
          from instanceof Slot slot
              ? target.load(type, register, slot)
              : target.move(type, register, from));
    } else if (from instanceof Slot) {
      move(type, scratch(type), from);
      move(type, to, scratch(type));
    } else {
      code.accept(target.store(type, from, to));
    }
  }

  /** Puts the result of an instruction that reads no register in a place. */
  void compute(MachineOperand to, MachineInstr constant) {
    EVT type = constant.results().get(0).type();
    Physical register = to instanceof Physical own ? own : scratch(type);
    code.accept(constant.with(List.of(register), constant.operands()));
    if (to instanceof Slot) {
      move(type, to, register);
    }
  }

  private Physical scratch(EVT type) {
    return new Physical(registers.scratch(type), type);
  }

  /** A register is one place, whatever type it holds. */
  private static Object key(MachineOperand place) {
    return place instanceof Physical register ? register.name() : place;
  }
}
