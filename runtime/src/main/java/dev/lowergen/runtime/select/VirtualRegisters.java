package dev.lowergen.runtime.select;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.HashMap;
import java.util.Map;

/** Numbers the registers of one function. */
final class VirtualRegisters {
  private final Map<Attribute, MachineOperand.Register> betweenBlocks = new HashMap<>();
  private int count;

  MachineOperand.Register fresh(EVT type) {
    return new MachineOperand.Register(count++, type);
  }

  /** The one for a block's parameter, or for a value that one block gives to others. */
  MachineOperand.Register of(Attribute register, EVT type) {
    return betweenBlocks.computeIfAbsent(register, unknown -> fresh(type));
  }

  int count() {
    return count;
  }
}
