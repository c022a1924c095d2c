package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Undefined;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a value where it first is: not from a copy, nor from a parameter that gets nothing else.
 */
final class NeedlessCopies {
  private final Map<Virtual, MachineOperand> originals = new HashMap<>();

  private NeedlessCopies() {}

  /** The copies and the parameters are left unused. */
  static void remove(MachineFunction function) {
    NeedlessCopies copies = new NeedlessCopies();
    function
        .instructions()
        .filter(MachineInstr::isCopy)
        .forEach(copy -> copies.merge(copy.writes().get(0), copy.operands()));
    Map<Virtual, List<MachineOperand>> arguments = DeadCode.argumentsOfParameters(function);
    int known;
    do {
      known = copies.originals.size();
      arguments.forEach(copies::merge);
    } while (copies.originals.size() > known);
    function
        .blocks()
        .forEach(block -> block.instructions().replaceAll(each -> each.mapReads(copies::original)));
  }

  private void merge(Virtual register, List<MachineOperand> sources) {
    List<MachineOperand> others =
        sources.stream()
            .map(this::original)
            .filter(source -> !source.equals(register))
            .distinct()
            .limit(2)
            .toList();
    // All who read a copy of an undefined value must see the same one.
    if (others.size() == 1 && !(others.get(0) instanceof Undefined)) {
      originals.putIfAbsent(register, others.get(0));
    }
  }

  private MachineOperand original(MachineOperand operand) {
    MachineOperand at = operand;
    while (at instanceof Virtual register && originals.containsKey(register)) {
      at = originals.get(register);
    }
    return at;
  }
}
