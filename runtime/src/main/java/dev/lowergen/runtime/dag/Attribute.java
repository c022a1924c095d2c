package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.libcall.Routine;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** What a node holds besides its opcode, types and operands. Equal nodes have equal attributes. */
public sealed interface Attribute {
  /** The attribute of most nodes. */
  Attribute NONE = new None();

  /** Nothing. */
  record None() implements Attribute {}

  /**
   * The value of a {@code Constant} or {@code ConstantFP}.
   *
   * @param value its bit pattern, as an unsigned number
   */
  record Bits(BigInteger value) implements Attribute {}

  /**
   * What a comparison tests.
   *
   * @param code the condition code
   */
  record Condition(CondCode code) implements Attribute {}

  /**
   * The narrow type of a {@code SIGN_EXTEND_INREG}, an assertion or a saturating conversion.
   *
   * @param type that type
   */
  record InnerType(EVT type) implements Attribute {}

  /**
   * The mask of a {@code VECTOR_SHUFFLE}.
   *
   * @param lanes for each lane of the result, an index into both operands laid end to end, or
   *     {@link #UNDEFINED}
   */
  record Mask(List<Integer> lanes) implements Attribute {
    /** Marks a lane whose value does not matter. */
    public static final int UNDEFINED = -1;

    /** Copies the lanes. */
    public Mask {
      lanes = List.copyOf(lanes);
    }
  }

  /**
   * How a load, a store, an atomic or a target's node touches memory.
   *
   * @param extension how a load widens what it reads; {@code NON_EXTLOAD} for a store
   * @param memoryType the type in memory
   * @param memOperand what is known of the place
   * @param mode whether a {@code LOAD} or a {@code STORE} also steps its address
   */
  record Access(LoadExtType extension, EVT memoryType, MemOperand memOperand, MemIndexedMode mode)
      implements Attribute {
    /** An access that is not indexed. */
    public Access(LoadExtType extension, EVT memoryType, MemOperand memOperand) {
      this(extension, memoryType, memOperand, MemIndexedMode.UNINDEXED);
    }

    /** Returns the same access in another mode. */
    public Access with(MemIndexedMode other) {
      return new Access(extension, memoryType, memOperand, other);
    }
  }

  /**
   * Which input an {@code Argument} is.
   *
   * @param index its place among the arguments
   * @param part which legal part of that argument, from the low end, or {@link #WHOLE}
   */
  record Input(int index, int part) implements Attribute {
    /** Marks an argument that has not been divided. */
    public static final int WHOLE = -1;
  }

  /**
   * The name of a global, a register or a block.
   *
   * @param name that name
   */
  record Symbol(String name) implements Attribute {
    /** Returns the name as a graph's text has it: in quotes, unless it is a plain word. */
    @Override
    public String toString() {
      return NodeText.symbol(name);
    }
  }

  /**
   * The routine of a {@code LibCall}.
   *
   * @param routine what it computes
   * @param symbol what the target calls it
   * @param signature what it takes and gives; if empty, each operand is a whole argument
   */
  record Call(RTLIB routine, String symbol, Optional<LibcallSignature> signature)
      implements Attribute {
    /**
     * Checks the signature.
     *
     * @throws IllegalArgumentException if the routine cannot have it on any target
     */
    public Call {
      Routine known = Routine.of(routine).orElse(null);
      if (known != null && signature.filter(known::admits).isEmpty()) {
        throw new IllegalArgumentException(routine + " cannot have this signature");
      }
    }

    /** A routine with its usual signature, in which C's {@code int} has 32 bits. */
    public Call(RTLIB routine, String symbol) {
      this(routine, symbol, Routine.of(routine).map(Routine::usualSignature));
    }
  }

  /**
   * A virtual register of a function, which is written in one place.
   *
   * @param number tells it from the function's other registers
   * @param part which legal part of that register's value, from the low end, or {@link Input#WHOLE}
   */
  record Register(int number, int part) implements Attribute {
    @Override
    public String toString() {
      return "%" + number + (part == Input.WHOLE ? "" : "." + part);
    }
  }

  /**
   * What a {@link dev.lowergen.runtime.FunctionOpcode#CALL} passes and gets.
   *
   * @param type that of the call
   * @param routine for a call that was a {@code LibCall}, what that computes
   */
  record Callee(FunctionType type, Optional<Call> routine) implements Attribute {}

  /**
   * The cases of a {@link dev.lowergen.runtime.FunctionOpcode#SWITCH}.
   *
   * @param values their bit patterns, as unsigned numbers
   */
  record Cases(List<BigInteger> values) implements Attribute {
    /** Copies the values. */
    public Cases {
      values = List.copyOf(values);
    }
  }

  /**
   * The stack object of a {@code FrameIndex}, in address space 0.
   *
   * @param index tells it from the graph's other objects
   * @param size in bytes
   * @param alignment in bytes
   */
  record Slot(int index, int size, int alignment) implements Attribute {}

  /**
   * The naturally aligned constant whose address, in address space 0, a {@code ConstantPool} is.
   *
   * @param type its type
   * @param bits its pattern, with lane 0 in the low bits
   */
  record Pooled(EVT type, BigInteger bits) implements Attribute {}
}
