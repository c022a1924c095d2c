package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.function.Function;

/** Finds and changes the virtual registers among some operands, and inside them. */
final class Operands {
  private Operands() {}

  static void addRegisters(List<MachineOperand> operands, List<Virtual> found) {
    for (int i = 0; i < operands.size(); i++) {
      MachineOperand operand = operands.get(i);
      if (operand instanceof Virtual register) {
        found.add(register);
      } else if (operand instanceof Compound compound) {
        addRegisters(compound.operands(), found);
      } else if (operand instanceof Edge edge) {
        addRegisters(edge.arguments(), found);
      }
    }
  }

  /** Gives the list itself if no register changes. */
  static List<MachineOperand> mapRegisters(
      List<MachineOperand> operands, Function<Virtual, MachineOperand> change) {
    return Lists.replace(operands, operand -> mapRegisters(operand, change));
  }

  @SuppressWarnings("ReferenceEquality") // That tells whether anything has changed.
  static MachineOperand mapRegisters(
      MachineOperand operand, Function<Virtual, MachineOperand> change) {
    if (operand instanceof Compound compound) {
      List<MachineOperand> inner = mapRegisters(compound.operands(), change);
      return inner == compound.operands() ? operand : new Compound(compound.form(), inner);
    } else if (operand instanceof Edge edge) {
      List<MachineOperand> inner = mapRegisters(edge.arguments(), change);
      return inner == edge.arguments() ? operand : new Edge(edge.block(), inner);
    }
    return operand instanceof Virtual register ? change.apply(register) : operand;
  }
}
