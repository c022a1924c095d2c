package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An operand of a {@link MachineInstr}: a register, a number, an address or an edge. The backend
 * replaces the addresses in the frame ({@link Slot}, {@link Outgoing} and {@link StackArguments})
 * once it has laid that out.
 */
public sealed interface MachineOperand {
  /** Visits each virtual register that it is, or has inside. */
  default void forEachRegister(Consumer<Virtual> visitor) {
    List<Virtual> found = new ArrayList<>();
    Operands.addRegisters(List.of(this), found);
    found.forEach(visitor);
  }

  /** Returns this operand with each virtual register replaced by what {@code change} returns. */
  default MachineOperand mapRegisters(Function<Virtual, MachineOperand> change) {
    return Operands.mapRegisters(this, change);
  }

  /** A virtual or a physical register. */
  sealed interface Register extends MachineOperand {
    /** Returns the type of its value, which determines its register class. */
    EVT type();
  }

  /**
   * A virtual register. It is written in one place, which comes before all its uses.
   *
   * @param number counted from 0 in its function
   * @param type that of its value
   */
  record Virtual(int number, EVT type) implements Register {
    @Override
    public String toString() {
      return "%" + number;
    }
  }

  /**
   * One of the machine's registers.
   *
   * @param name as the spec has it
   * @param type that of the value which it holds here
   */
  record Physical(String name, EVT type) implements Register {
    @Override
    public String toString() {
      return name;
    }
  }

  /**
   * A value that does not matter, for which any register will do.
   *
   * @param type that of the value
   */
  record Undefined(EVT type) implements MachineOperand {
    @Override
    public String toString() {
      return "undef";
    }
  }

  /**
   * A number.
   *
   * @param value signed or unsigned, as the instruction reads it
   */
  record Immediate(long value) implements MachineOperand {
    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /**
   * The address of a global or a function.
   *
   * @param name its name
   */
  record Symbol(String name) implements MachineOperand {
    @Override
    public String toString() {
      return new Attribute.Symbol(name).toString();
    }
  }

  /**
   * The address of a block of this function.
   *
   * @param block its name
   */
  record BlockAddress(String block) implements MachineOperand {}

  /**
   * The address of a table of pointers to blocks, which the backend must put in memory.
   *
   * @param blocks their names
   */
  record JumpTable(List<String> blocks) implements MachineOperand {}

  /**
   * The address of a constant, which the backend must put in memory.
   *
   * @param constant its type and bits
   */
  record Pooled(Attribute.Pooled constant) implements MachineOperand {}

  /**
   * The address of an object of the frame.
   *
   * @param slot that object
   */
  record Slot(Attribute.Slot slot) implements MachineOperand {
    @Override
    public String toString() {
      return "slot" + slot.index();
    }
  }

  /** The address of the function's arguments on the stack. */
  record StackArguments() implements MachineOperand {}

  /**
   * The address of an argument that the next call takes on the stack.
   *
   * @param offset how many bytes it lies above the stack pointer
   */
  record Outgoing(int offset) implements MachineOperand {}

  /**
   * The target of a branch.
   *
   * @param block the block's name
   * @param arguments the values that its parameters get, all at once, if this edge is taken
   */
  record Edge(String block, List<MachineOperand> arguments) implements MachineOperand {
    @Override
    public String toString() {
      return new Attribute.Symbol(block) + (arguments.isEmpty() ? "" : arguments.toString());
    }
  }

  /**
   * An operand that the spec declares, such as a relocation or a register that always holds zero.
   *
   * @param form its name and text
   * @param operands what that text names
   */
  record Compound(Instruction form, List<MachineOperand> operands) implements MachineOperand {
    @Override
    public String toString() {
      return MachineInstr.fill(form, List.of(), operands, Object::toString);
    }
  }
}
