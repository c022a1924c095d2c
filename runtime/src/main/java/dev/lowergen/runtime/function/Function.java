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
 * A function in static single assignment form. Build one with a {@link FunctionBuilder}. Stages
 * such as the legalizer leave it as it is, and return a new one.
 *
 * <p>The first block is the entry. It has no parameters and no edge into it, and only it has {@code
 * Argument} nodes.
 *
 * @param name its symbol
 * @param isExported whether other programs can refer to it, as to a C function that is not {@code
 *     static}
 * @param type what it takes and gives; after legalizing, also the register or stack slot of each
 *     value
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

  /** Returns the stack objects of a fixed size, in the order of their indices. */
  public List<Attribute.Slot> frame() {
    Map<Integer, Attribute.Slot> slots = new TreeMap<>();
    for (Block block : blocks) {
      for (SDNode node : block.graph().getStructuralNodes()) {
        if (node.getAttribute() instanceof Attribute.Slot slot) {
          slots.put(slot.index(), slot);
        }
      }
    }
    return List.copyOf(slots.values());
  }

  /** Returns a number greater than that of every register. */
  int registerLimit() {
    int limit = 0;
    for (Block block : blocks) {
      for (Block.Parameter parameter : block.parameters()) {
        limit = Math.max(limit, parameter.register().number() + 1);
      }
      for (SDNode node : block.graph().getStructuralNodes()) {
        if (node.getAttribute() instanceof Attribute.Register register) {
          limit = Math.max(limit, register.number() + 1);
        }
      }
    }
    return limit;
  }

  /**
   * Returns a new function in which each block's graph is replaced by what {@code change} returns
   * for it.
   */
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
