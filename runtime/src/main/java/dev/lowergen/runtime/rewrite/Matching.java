package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/** The tests that patterns make of a value. */
public final class Matching {
  /** The opcodes of the leaves that a {@code symbol} matches. */
  public static final List<Opcode> SYMBOLS =
      List.of(
          ISD.GlobalAddress, ISD.ExternalSymbol, ISD.BlockAddress, ISD.JumpTable, ISD.ConstantPool);

  /** Those that a {@code slot} matches. */
  public static final List<Opcode> SLOTS = List.of(ISD.FrameIndex, FunctionOpcode.STACK_ARGUMENTS);

  private Matching() {}

  /** Returns whether it is the first result of a node with an opcode. */
  public static boolean is(SDValue value, Opcode opcode) {
    return is(value, opcode, 0);
  }

  /** Returns whether it is a given result of a node with an opcode. */
  public static boolean is(SDValue value, Opcode opcode, int result) {
    return value.resNo() == result && value.getOpcode().equals(opcode);
  }

  /**
   * Returns, to switch on, the opcode of LLVM's whose first result it is, or else {@code
   * DELETED_NODE}.
   */
  public static ISD opcodeOf(SDValue value) {
    return value.resNo() == 0 && value.getOpcode() instanceof ISD opcode
        ? opcode
        : ISD.DELETED_NODE;
  }

  /** Returns, to switch on, its type if that is simple, or else {@code Other}. */
  public static MVT typeOf(SDValue value) {
    return value.getValueType() instanceof MVT type ? type : MVT.Other;
  }

  /** Returns, to switch on, the condition code of its node, which must hold one. */
  public static CondCode codeOf(SDValue value) {
    return ((Attribute.Condition) value.node().getAttribute()).code();
  }

  /** Returns whether its node has so many operands, and gives nothing else. */
  public static boolean takes(SDValue value, int operands) {
    return value.node().getNumOperands() == operands && value.node().getNumValues() == 1;
  }

  /** Returns whether it has a type. */
  public static boolean hasType(SDValue value, EVT type) {
    return value.getValueType().equals(type);
  }

  /** Returns whether its node holds a condition code. */
  public static boolean hasCode(SDValue value, CondCode code) {
    return value.node().getAttribute() instanceof Attribute.Condition condition
        && condition.code() == code;
  }

  /** Returns whether its node has an inner type. */
  public static boolean hasInnerType(SDValue value, EVT type) {
    return value.node().getAttribute() instanceof Attribute.InnerType inner
        && inner.type().equals(type);
  }

  /**
   * Returns whether its node accesses a type in memory, extends it in a given way, and is not
   * indexed.
   */
  public static boolean accesses(SDValue value, LoadExtType extension, EVT memory) {
    return value.node().getAttribute() instanceof Attribute.Access access
        && access.mode() == MemIndexedMode.UNINDEXED
        && access.extension() == extension
        && access.memoryType().equals(memory);
  }

  /** Returns whether its node makes a volatile access. */
  public static boolean isVolatile(SDValue value) {
    return Rewriting.placeOf(value).flags().contains(MemOperand.Flag.VOLATILE);
  }

  /** Returns whether its node's access, if it makes one, orders no other. */
  public static boolean isRelaxed(SDValue value) {
    return Rewriting.placeOf(value).ordering().compareTo(MemOperand.Ordering.MONOTONIC) <= 0;
  }

  /** Returns whether it is one of the {@link #SYMBOLS}. */
  public static boolean isSymbol(SDValue value) {
    return SYMBOLS.contains(value.getOpcode());
  }

  /** Returns whether it is one of the {@link #SLOTS}. */
  public static boolean isSlot(SDValue value) {
    return SLOTS.contains(value.getOpcode());
  }

  /**
   * Returns whether it is an integer constant that a {@code long} can hold, or has one in every
   * lane.
   */
  public static boolean isConstant(SDValue value) {
    BigInteger bits = value.getLaneConstant();
    int width = value.getValueType().getScalarSizeInBits();
    return bits != null
        && value.getValueType().isInteger()
        && (width <= Long.SIZE || Bits.signed(bits, width).bitLength() < Long.SIZE);
  }

  /** Returns whether it is the constant that {@link Rewriting#constant} makes of a number. */
  public static boolean isConstant(SDValue value, long number) {
    EVT type = value.getValueType();
    return type.isFloatingPoint()
        ? FloatFormat.of(type).round((double) number).equals(value.getLaneConstant())
        : isConstant(value) && (signed(value) == number || unsigned(value) == number);
  }

  /**
   * Returns whether it is a constant in a range: as a signed number if the range has negative ones.
   */
  public static boolean isConstantIn(SDValue value, long least, long most) {
    if (!isConstant(value)) {
      return false;
    }
    long number = least < 0 ? signed(value) : unsigned(value);
    return least <= number && number <= most;
  }

  /** Returns a {@linkplain #isConstant(SDValue) constant} as a signed number. */
  public static long signed(SDValue constant) {
    int unused = Math.max(0, Long.SIZE - constant.getValueType().getScalarSizeInBits());
    return unsigned(constant) << unused >> unused;
  }

  /** Returns the low 64 bits of a {@linkplain #isConstant(SDValue) constant}. */
  public static long unsigned(SDValue constant) {
    return Objects.requireNonNull(constant.getLaneConstant()).longValue();
  }
}
