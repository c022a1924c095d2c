package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.dag.MemSDNode;

/** Why a node cannot stay: mostly a cell of a table. {@code toString} says it in words. */
public sealed interface Cell {
  /** Returns what is to be done; Expand where that is left to the generic rules. */
  default LegalizeAction action() {
    return LegalizeAction.EXPAND;
  }

  /**
   * A cell of the operation table.
   *
   * @param opcode its row
   * @param type its column
   * @param action what it holds
   */
  record Operation(Opcode opcode, EVT type, LegalizeAction action) implements Cell {
    @Override
    public String toString() {
      return opcode.name() + " " + type + " is " + action;
    }
  }

  /**
   * A cell of the condition-code table.
   *
   * @param code its row
   * @param type the compared type
   * @param action what it holds
   */
  record Condition(CondCode code, EVT type, LegalizeAction action) implements Cell {
    @Override
    public String toString() {
      return code + " " + type + " is " + action;
    }
  }

  /**
   * A cell of the table of extending loads or of truncating stores.
   *
   * @param extension that of the load; {@code NON_EXTLOAD} for a store
   * @param value the type in registers
   * @param memory the type in memory
   * @param action what it holds
   */
  record Access(LoadExtType extension, EVT value, EVT memory, LegalizeAction action)
      implements Cell {
    @Override
    public String toString() {
      boolean store = extension == LoadExtType.NON_EXTLOAD;
      return (store ? "storing " + value + " as " : extension + " to " + value + " from ")
          + memory
          + " is "
          + action;
    }
  }

  /**
   * A cell of the table of atomic extending loads.
   *
   * @param extension that of the load
   * @param value the type in registers
   * @param memory the type in memory
   * @param action what it holds
   */
  record AtomicLoad(LoadExtType extension, EVT value, EVT memory, LegalizeAction action)
      implements Cell {
    @Override
    public String toString() {
      return "atomic " + new Access(extension, value, memory, action);
    }
  }

  /**
   * A cell of the table of indexed loads or of indexed stores.
   *
   * @param opcode {@code LOAD} or {@code STORE}
   * @param mode its row
   * @param memory the type in memory
   * @param action what it holds
   */
  record Indexed(Opcode opcode, MemIndexedMode mode, EVT memory, LegalizeAction action)
      implements Cell {
    /** Returns the cell that an indexed access reads. */
    public static Indexed of(MemSDNode access, TargetLoweringBase tables) {
      return of(access.getOpcode(), access.getAddressingMode(), access.getMemoryVT(), tables);
    }

    /**
     * Returns a cell. As in LLVM, the type in memory keys it, whether or not that has registers.
     */
    public static Indexed of(
        Opcode opcode, MemIndexedMode mode, EVT memory, TargetLoweringBase tables) {
      LegalizeAction action =
          opcode == ISD.LOAD
              ? tables.getIndexedLoadAction(mode, memory)
              : tables.getIndexedStoreAction(mode, memory);
      return new Indexed(opcode, mode, memory, action);
    }

    @Override
    public String toString() {
      return mode + " " + opcode.name() + " " + memory + " is " + action;
    }
  }

  /**
   * A cell of the table of partial reductions.
   *
   * @param opcode the reduction
   * @param sum the type of its result
   * @param input the type of its factors
   * @param action what it holds
   */
  record PartialReduction(Opcode opcode, EVT sum, EVT input, LegalizeAction action)
      implements Cell {
    @Override
    public String toString() {
      return opcode.name() + " " + sum + " from " + input + " is " + action;
    }
  }

  /**
   * An access that the machine cannot make at its alignment.
   *
   * @param memory the type in memory
   * @param alignment in bytes
   */
  record Misaligned(EVT memory, int alignment) implements Cell {
    @Override
    public String toString() {
      return memory + " cannot be accessed at alignment " + alignment;
    }
  }

  /**
   * The action of an illegal type.
   *
   * @param type that type
   * @param conversion what becomes of it
   */
  record Type(EVT type, TypeConversion conversion) implements Cell {
    @Override
    public String toString() {
      return type + " is " + conversion.action() + " to " + conversion.type();
    }
  }

  /**
   * A reason that lies in no table, such as the type that the target gives to shift amounts.
   *
   * @param reason in words
   */
  record Other(String reason) implements Cell {
    @Override
    public String toString() {
      return reason;
    }
  }
}
