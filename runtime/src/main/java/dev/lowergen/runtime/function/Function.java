package dev.lowergen.runtime.function;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A function in static single assignment form. Its first block is its entry, which has no
 * parameters and no edge into it, and which alone has {@code Argument} nodes.
 *
 * @param name its symbol
 * @param isExported whether other programs can name it
 * @param type what it takes and gives
 * @param blocks at least one
 */
public record Function(String name, boolean isExported, FunctionType type, List<Block> blocks) {
  /**
   * Checks the function.
   *
   * @throws MalformedFunctionException if a block does not end, an edge does not fit its block, a
   *     register may be read before it is written, or a node has the wrong operands
   */
  public Function {
    blocks = List.copyOf(blocks);
    new FunctionChecker(name, type, blocks).check();
  }

  /** Returns the objects of a fixed size in its frame, by their indices. */
  public List<Attribute.Slot> frame() {
    Map<Integer, Attribute.Slot> slots = new TreeMap<>();
    for (Block block : blocks) {
      for (SDNode node : block.graph().getLiveNodes()) {
        if (node.getAttribute() instanceof Attribute.Slot slot) {
          slots.put(slot.index(), slot);
        }
      }
    }
    return List.copyOf(slots.values());
  }

  /** Returns a number greater than that of every register. */
  public int registerLimit() {
    int limit = 0;
    for (Block block : blocks) {
      for (Block.Parameter parameter : block.parameters()) {
        limit = Math.max(limit, parameter.register().number() + 1);
      }
      for (SDNode node : block.graph().getLiveNodes()) {
        if (node.getAttribute() instanceof Attribute.Register register) {
          limit = Math.max(limit, register.number() + 1);
        }
      }
    }
    return limit;
  }

  /** Returns the function with another graph for each block. */
  public Function mapGraphs(UnaryOperator<SelectionDAG> change) {
    return new Function(
        name,
        isExported,
        type,
        Lists.map(
            blocks,
            block -> new Block(block.name(), block.parameters(), change.apply(block.graph()))));
  }

  /** Returns the nodes of all blocks. */
  public Stream<SDNode> nodes() {
    return blocks.stream().flatMap(block -> block.graph().getLiveNodes().stream());
  }

  /** Returns the function's part of a program's text. */
  @Override
  public String toString() {
    return "function "
        + new Attribute.Symbol(name)
        + type
        + (isExported ? "\n" : ", local\n")
        + blocks.stream().map(Block::toString).collect(joining());
  }
}
