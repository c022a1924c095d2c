package dev.lowergen.runtime.machine.optimize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Undefined;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes instructions read a value's original register, in place of a copy of it or of a parameter
 * that only ever gets that value.
 */
final class CopyPropagation {
  /** By the number of a register. */
  private final @Nullable MachineOperand[] originals;

  private int found;

  private CopyPropagation(int registers) {
    originals = new MachineOperand[registers];
  }

  /** Leaves the copies and parameters unused, for {@link DeadCode} to remove. */
  static void remove(MachineFunction function) {
    CopyPropagation copies = new CopyPropagation(function.registerCount());
    for (MachineBlock block : function.blocks()) {
      for (MachineInstr each : block.instructions()) {
        if (each.isCopy()) {
          copies.merge(each.writes().get(0), each.operands());
        }
      }
    }
    Map<Virtual, List<MachineOperand>> arguments = DeadCode.argumentsOfParameters(function);
    int known;
    do {
      known = copies.found;
      arguments.forEach(copies::merge);
    } while (copies.found > known);
    if (copies.found > 0) {
      function
          .blocks()
          .forEach(
              block -> block.instructions().replaceAll(each -> each.mapReads(copies::original)));
    }
  }

  private void merge(Virtual register, List<MachineOperand> sources) {
    MachineOperand only = null;
    for (MachineOperand each : sources) {
      MachineOperand source = original(each);
      if (!source.equals(register)) {
        if (only != null && !only.equals(source)) {
          return;
        }
        only = source;
      }
    }
    // A copy of an undefined value stays, since all its readers must see the same bits.
    if (only != null && !(only instanceof Undefined) && originals[register.number()] == null) {
      originals[register.number()] = only;
      found++;
    }
  }

  private MachineOperand original(MachineOperand operand) {
    MachineOperand at = operand;
    while (at instanceof Virtual register && originals[register.number()] != null) {
      at = requireNonNull(originals[register.number()]);
    }
    return at;
  }
}
