package dev.lowergen.runtime.function;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Builds a {@link Function} one statement at a time, as a front end walks its source. This builds
 * {@code abs}:
 *
 * <pre>{@code
 * FunctionType type = FunctionType.of(List.of(MVT.i32), List.of(MVT.i32));
 * FunctionBuilder f = new FunctionBuilder("abs", type, MVT.i32); // Pointers are i32.
 * Label negative = f.newBlock("negative");
 * Label done = f.newBlock("done", MVT.i32); // A parameter takes the place of a phi.
 * SDValue x = f.argument(0);
 * SDValue zero = f.getConstant(0, MVT.i32);
 * f.branch(f.compare(CondCode.SETLT, x, zero), negative.with(), done.with(x));
 *
 * f.enter(negative);
 * f.jump(done.with(f.apply(ISD.SUB, zero, x)));
 *
 * f.enter(done);
 * f.ret(done.parameter(0));
 * Function abs = f.build();
 * }</pre>
 *
 * <p>The builder starts in the entry block. Side effects happen in the order of the calls here, so
 * there are no chains to thread. For an operation that has no method here, use those of {@link
 * dev.lowergen.runtime.dag.NodeFactory}, or {@link #effect} if it has a side effect.
 */
public final class FunctionBuilder extends BlockBuilder {
  private final String name;
  private final FunctionType type;
  private final EVT pointer;
  private final Label entry = current();
  private boolean isExported = true;
  private int slots;

  /** Begins a function for a machine with this type of pointers and either byte order. */
  public FunctionBuilder(String name, FunctionType type, EVT pointer) {
    this(name, type, pointer, Conventions.DEFAULT);
  }

  /** Begins a function whose graphs have a given byte order and boolean contents. */
  public FunctionBuilder(String name, FunctionType type, EVT pointer, Conventions conventions) {
    super(conventions);
    this.name = name;
    this.type = type;
    this.pointer = pointer;
  }

  /** Keeps other programs from naming the function, as C's {@code static} does. */
  public void makeLocal() {
    isExported = false;
  }

  /**
   * Checks and returns the function. It has the blocks that were entered, in that order.
   *
   * @throws MalformedFunctionException if a block has no end, an edge does not fit its block, or a
   *     value is used in a block that its own does not dominate
   */
  public Function build() {
    return new Function(name, isExported, type, takeBlocks());
  }

  // Values

  /** Returns the argument at an index, counted from 0. */
  public SDValue argument(int index) {
    return entry.graph.getArgument(index, type.parameters().get(index).type());
  }

  /** Returns an operation whose result has the type of its first operand. */
  public SDValue apply(Opcode opcode, SDValue... operands) {
    return getNode(opcode, operands[0].getValueType(), operands);
  }

  /** Returns an operation on an integer and a constant of its type. */
  public SDValue apply(Opcode opcode, SDValue value, long constant) {
    return apply(opcode, value, getConstant(constant, value.getValueType()));
  }

  /** Returns a comparison, with an i1 for each lane. */
  public SDValue compare(CondCode code, SDValue left, SDValue right) {
    return getSetCC(left.getValueType().changeElementType(MVT.i1), left, right, code);
  }

  /** Returns the address of a global or a function, which may be external. */
  public SDValue addressOf(String symbol) {
    return getNode(ISD.GlobalAddress, pointer, new Attribute.Symbol(symbol));
  }

  /** Returns the address of a block, for {@link #jumpTo}. */
  public SDValue addressOf(Label block) {
    return getNode(ISD.BlockAddress, pointer, new Attribute.Symbol(block.name()));
  }

  // Memory

  /**
   * Makes a stack object of a fixed size, and returns its address. It lasts until the function
   * returns. The alignment is in bytes.
   */
  public SDValue allocate(int bytes, int alignment) {
    return getNode(
        ISD.FrameIndex, pointer, new Attribute.Slot(slots++, Math.max(1, bytes), alignment));
  }

  /**
   * Makes a stack object whose size is computed, as C's {@code alloca} does, and returns its
   * address. Each execution makes a new object.
   */
  public SDValue allocate(SDValue bytes, int alignment) {
    SDValue size = getExtOrTrunc(ISD.ZERO_EXTEND, bytes, pointer);
    return effect(
            ISD.DYNAMIC_STACKALLOC,
            List.of(pointer),
            access(MVT.i8, MemOperand.aligned(alignment)),
            List.of(size))
        .get(0);
  }

  /** Returns the stack pointer, for {@link #restoreStack}. */
  public SDValue saveStack() {
    return effect(ISD.STACKSAVE, List.of(pointer), Attribute.NONE, List.of()).get(0);
  }

  /** Frees the objects that have been allocated at run time since {@link #saveStack}. */
  public void restoreStack(SDValue saved) {
    effect(ISD.STACKRESTORE, List.of(), Attribute.NONE, List.of(saved));
  }

  /** Loads a value from a naturally aligned address. */
  public SDValue load(EVT loaded, SDValue address) {
    return load(loaded, address, MemOperand.aligned(loaded.getNaturalAlignment()));
  }

  /** Stores a value at a naturally aligned address. */
  public void store(SDValue value, SDValue address) {
    store(value, address, MemOperand.aligned(value.getValueType().getNaturalAlignment()));
  }

  /** Stores a value; atomically if the place has an ordering. */
  public void store(SDValue value, SDValue address, MemOperand place) {
    ISD opcode = place.ordering() == MemOperand.Ordering.NOT_ATOMIC ? ISD.STORE : ISD.ATOMIC_STORE;
    effect(opcode, List.of(), access(value.getValueType(), place), List.of(value, address));
  }

  /**
   * Updates memory atomically by an opcode such as {@link ISD#ATOMIC_LOAD_ADD}, and returns the old
   * value. {@code place} gives the ordering.
   */
  public SDValue update(ISD opcode, SDValue address, SDValue operand, MemOperand place) {
    EVT held = operand.getValueType();
    return effect(opcode, List.of(held), access(held, place), List.of(address, operand)).get(0);
  }

  /**
   * Atomically stores {@code replacement} if memory holds {@code expected}. Returns the old value,
   * and an i1 that tells whether it stored.
   */
  public List<SDValue> compareAndSwap(
      SDValue address, SDValue expected, SDValue replacement, MemOperand place) {
    EVT held = expected.getValueType();
    return effect(
        ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS,
        List.of(held, MVT.i1),
        access(held, place),
        List.of(address, expected, replacement));
  }

  /** Adds a fence, which orders the accesses before and after it as other threads see them. */
  public void fence(MemOperand.Ordering ordering) {
    effect(
        ISD.ATOMIC_FENCE,
        List.of(),
        access(MVT.Other, MemOperand.aligned(1).with(ordering)),
        List.of());
  }

  /**
   * Copies bytes as C's {@code memcpy} does. The two regions must be the same or not overlap, and
   * {@code places} describes both.
   */
  public void copy(SDValue to, SDValue from, SDValue bytes, MemOperand places) {
    effect(FunctionOpcode.MEMORY_COPY, List.of(), access(MVT.i8, places), List.of(to, from, bytes));
  }

  /** Like {@link #copy}, for places that may overlap. */
  public void move(SDValue to, SDValue from, SDValue bytes, MemOperand places) {
    effect(FunctionOpcode.MEMORY_MOVE, List.of(), access(MVT.i8, places), List.of(to, from, bytes));
  }

  /** Sets each of {@code bytes} bytes to the i8 {@code value}, as C's {@code memset} does. */
  public void fill(SDValue to, SDValue value, SDValue bytes, MemOperand place) {
    effect(FunctionOpcode.MEMORY_FILL, List.of(), access(MVT.i8, place), List.of(to, value, bytes));
  }

  private static Attribute access(EVT memory, MemOperand place) {
    return new Attribute.Access(LoadExtType.NON_EXTLOAD, memory, place);
  }

  // Calls

  /** Calls a function by its name, and returns its results. */
  public List<SDValue> call(String symbol, FunctionType callee, SDValue... arguments) {
    return call(addressOf(symbol), callee, List.of(arguments));
  }

  /**
   * Calls the function at an address, and returns its results. If {@code callee} is variadic, the
   * arguments may go on after those that it declares.
   *
   * @throws IllegalArgumentException if the arguments do not have the callee's types
   */
  public List<SDValue> call(SDValue address, FunctionType callee, List<SDValue> arguments) {
    FunctionType actual =
        callee.variadicFrom().isEmpty()
            ? callee
            : callee.withArguments(
                arguments.stream()
                    .skip(callee.parameters().size())
                    .map(SDValue::getValueType)
                    .toList());
    List<EVT> given = Lists.map(arguments, SDValue::getValueType);
    if (!given.equals(FunctionType.partTypes(actual.inputs()))) {
      throw new IllegalArgumentException(
          "a function of the type " + callee + " cannot take " + given);
    }
    List<SDValue> operands = new ArrayList<>(arguments);
    operands.add(0, address);
    return effect(
        FunctionOpcode.CALL,
        FunctionType.partTypes(actual.outputs()),
        new Attribute.Callee(actual, Optional.empty()),
        operands);
  }

  /**
   * Does C's {@code va_start}. {@code list} is the address of a {@code va_list}, which is one
   * pointer.
   */
  public void startVariadic(SDValue list) {
    effect(
        ISD.VASTART,
        List.of(),
        Attribute.NONE,
        List.of(list, getNode(FunctionOpcode.VARIADIC_ARGUMENTS, pointer)));
  }

  /**
   * Does C's {@code va_arg}: returns the next variadic argument, and advances the {@code va_list}
   * at the address {@code list}.
   */
  public SDValue nextVariadic(EVT wanted, SDValue list) {
    return effect(ISD.VAARG, List.of(wanted), Attribute.NONE, List.of(list)).get(0);
  }

  // The ends of blocks

  /** Ends the block by returning these results. */
  public void ret(SDValue... results) {
    end(FunctionOpcode.RETURN, Attribute.NONE, List.of(results));
  }

  /**
   * Ends the block with a switch on an integer. It takes the edge of the matching case, or {@code
   * otherwise} if none matches.
   *
   * @throws IllegalArgumentException if two cases are equal at the width of the value
   */
  public void switchOn(SDValue value, Map<BigInteger, Label.Edge> cases, Label.Edge otherwise) {
    SortedMap<BigInteger, Label.Edge> sorted = new TreeMap<>();
    cases.forEach(
        (key, edge) -> {
          if (sorted.put(Bits.low(key, value.getValueType().getSizeInBits()), edge) != null) {
            throw new IllegalArgumentException(
                "two cases are " + key + " as an " + value.getValueType());
          }
        });
    List<SDValue> operands = new ArrayList<>(List.of(value, node(otherwise)));
    sorted.values().forEach(edge -> operands.add(node(edge)));
    end(FunctionOpcode.SWITCH, new Attribute.Cases(List.copyOf(sorted.keySet())), operands);
  }

  /**
   * Ends the block with a jump to a computed {@linkplain #addressOf(Label) block address}. {@code
   * possible} has an edge to each block that it may be.
   */
  public void jumpTo(SDValue address, List<Label.Edge> possible) {
    end(
        ISD.BRIND,
        Attribute.NONE,
        Stream.concat(Stream.of(address), possible.stream().map(this::node)).toList());
  }

  /**
   * Ends the block with the promise that execution never gets here, as after a call of {@code
   * abort}.
   */
  public void unreachable() {
    end(FunctionOpcode.UNREACHABLE, Attribute.NONE, List.of());
  }
}
