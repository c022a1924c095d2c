package dev.lowergen.runtime.machine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A function after instruction selection: blocks of {@link MachineInstr}s, and a stack frame. The
 * later stages change it in place. Until registers are allocated, each virtual register is written
 * exactly once.
 */
public final class MachineFunction {
  private final String name;
  private final FunctionType type;
  private final EVT pointer;
  private final Map<String, MachineBlock> blocks = new LinkedHashMap<>();
  private final List<Attribute.Slot> frame;

  /**
   * A cache for {@link #blocks}. Adding a block changes the count, which shows that it is stale,
   * and {@link #setBlocks} clears it.
   */
  private List<MachineBlock> listed = List.of();

  private int registerCount;
  private int freshNames;

  /** Begins a function with some stack objects, in the order of their indices, and no blocks. */
  public MachineFunction(String name, FunctionType type, EVT pointer, List<Attribute.Slot> frame) {
    this.pointer = pointer;
    this.name = name;
    this.type = type;
    this.frame = new ArrayList<>(frame);
  }

  /** Returns its symbol. */
  public String name() {
    return name;
  }

  /** Returns its type, with the register or stack slot of each argument and result. */
  public FunctionType type() {
    return type;
  }

  /** Returns the type of its addresses. */
  public EVT pointer() {
    return pointer;
  }

  /** Returns its blocks as they are now, with the entry first. */
  public List<MachineBlock> blocks() {
    if (listed.size() != blocks.size()) {
      listed = List.copyOf(blocks.values());
    }
    return listed;
  }

  /** Returns the block that an edge leads to. */
  public MachineBlock target(Edge edge) {
    return requireNonNull(blocks.get(edge.block()), edge.block());
  }

  /** Adds an empty block at the end. Its name gets a number if it is taken. */
  public MachineBlock newBlock(String wanted) {
    String free = wanted;
    while (blocks.containsKey(free)) {
      free = wanted + "." + ++freshNames;
    }
    MachineBlock block = new MachineBlock(free);
    blocks.put(free, block);
    return block;
  }

  /** Keeps only these blocks, in this order. */
  public void setBlocks(List<MachineBlock> kept) {
    listed = List.of();
    blocks.clear();
    kept.forEach(block -> blocks.put(block.name(), block));
  }

  /** Returns the instructions of all blocks. */
  public Stream<MachineInstr> instructions() {
    return Lists.flatMap(blocks(), MachineBlock::instructions).stream();
  }

  /** Returns its stack objects. */
  public List<Attribute.Slot> frame() {
    return List.copyOf(frame);
  }

  /** Adds a stack object that holds a value of a type. */
  public Slot newSlot(EVT held) {
    int index = frame.isEmpty() ? 0 : frame.get(frame.size() - 1).index() + 1;
    Attribute.Slot slot =
        new Attribute.Slot(index, held.getStoreSize(), held.getNaturalAlignment());
    frame.add(slot);
    return new Slot(slot);
  }

  /** Returns a register that nothing uses yet. */
  public Virtual newRegister(EVT held) {
    return new Virtual(registerCount++, held);
  }

  /** Returns a number greater than that of every virtual register. */
  public int registerCount() {
    return registerCount;
  }

  @Override
  public String toString() {
    return "function "
        + new Attribute.Symbol(name)
        + type
        + "\n"
        + blocks.values().stream().map(MachineBlock::toString).collect(joining());
  }
}
