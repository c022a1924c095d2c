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
 * Builds a function as a front end walks it. Side effects happen in the order of the calls here, so
 * there are no chains to thread.
 *
 * <pre>{@code
 * FunctionBuilder f = new FunctionBuilder("twice", FunctionType.of(List.of(i32), List.of(i32)), i32);
 * f.ret(f.apply(ISD.ADD, f.argument(0), f.argument(0)));
 * Function twice = f.build();
 * }</pre>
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

  /** Begins a function whose graphs have these conventions. */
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
   * Returns the function, of the blocks that were entered.
   *
   * @throws MalformedFunctionException if they do not make one
   */
  public Function build() {
    return new Function(name, isExported, type, takeBlocks());
  }

  // Values

  /** Returns one of the function's arguments. */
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

  /** Returns the address of a new object of the frame, which lasts until the function returns. */
  public SDValue allocate(int bytes, int alignment) {
    return getNode(
        ISD.FrameIndex, pointer, new Attribute.Slot(slots++, Math.max(1, bytes), alignment));
  }

  /** Like {@link #allocate(int, int)}, but makes another object each time that it runs. */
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

  /** Returns the naturally aligned value at an address. */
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

  /** Does an update such as {@code ATOMIC_LOAD_ADD}, and returns what memory held before. */
  public SDValue update(ISD opcode, SDValue address, SDValue operand, MemOperand place) {
    EVT held = operand.getValueType();
    return effect(opcode, List.of(held), access(held, place), List.of(address, operand)).get(0);
  }

  /**
   * Stores an integer if memory holds the expected one. Returns what it held, and an i1 for
   * success.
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

  /** Orders the accesses on either side. */
  public void fence(MemOperand.Ordering ordering) {
    effect(
        ISD.ATOMIC_FENCE,
        List.of(),
        access(MVT.Other, MemOperand.aligned(1).with(ordering)),
        List.of());
  }

  /** Copies bytes between places that are the same or do not overlap. Both have the alignment. */
  public void copy(SDValue to, SDValue from, SDValue bytes, MemOperand places) {
    effect(FunctionOpcode.MEMORY_COPY, List.of(), access(MVT.i8, places), List.of(to, from, bytes));
  }

  /** Like {@link #copy}, for places that may overlap. */
  public void move(SDValue to, SDValue from, SDValue bytes, MemOperand places) {
    effect(FunctionOpcode.MEMORY_MOVE, List.of(), access(MVT.i8, places), List.of(to, from, bytes));
  }

  /** Sets so many bytes to an i8. */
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
   * Calls the function at an address, and returns its results. A variadic one takes further
   * arguments.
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

  /** Makes the pointer at an address, a {@code va_list}, point to the first variadic argument. */
  public void startVariadic(SDValue list) {
    effect(
        ISD.VASTART,
        List.of(),
        Attribute.NONE,
        List.of(list, getNode(FunctionOpcode.VARIADIC_ARGUMENTS, pointer)));
  }

  /** Returns the variadic argument that a list points to, and steps the list on. */
  public SDValue nextVariadic(EVT wanted, SDValue list) {
    return effect(ISD.VAARG, List.of(wanted), Attribute.NONE, List.of(list)).get(0);
  }

  // The ends of blocks

  /** Ends the block by returning these results. */
  public void ret(SDValue... results) {
    end(FunctionOpcode.RETURN, Attribute.NONE, List.of(results));
  }

  /** Ends the block with the edge for an integer's value, or with another if there is none. */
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

  /** Ends the block with a jump to the block at an address, which is one of these. */
  public void jumpTo(SDValue address, List<Label.Edge> possible) {
    end(
        ISD.BRIND,
        Attribute.NONE,
        Stream.concat(Stream.of(address), possible.stream().map(this::node)).toList());
  }

  /** Ends a block that never runs to its end. */
  public void unreachable() {
    end(FunctionOpcode.UNREACHABLE, Attribute.NONE, List.of());
  }
}
