package dev.lowergen.runtime.function;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;

/**
 * A basic block. The root of its graph has only chains: that of the branch or return which ends the
 * block, and those of its {@link FunctionOpcode#LIVE_OUT} nodes.
 *
 * <p>Each {@code BasicBlock} node in the graph is an edge, and its operands are the arguments for
 * the parameters of the block that it names.
 *
 * @param name tells it from the function's other blocks
 * @param parameters the registers that each edge into the block gives a value, as a phi would
 * @param graph what it does. Don't change it once the block is in a function
 */
public record Block(String name, List<Parameter> parameters, SelectionDAG graph) {
  /**
   * A parameter of a block.
   *
   * @param register what holds it, for the {@link FunctionOpcode#LIVE_IN} nodes that read it
   * @param type its type
   */
  public record Parameter(Attribute.Register register, EVT type) {}

  /** Copies the parameters. */
  public Block {
    parameters = List.copyOf(parameters);
  }

  /** Returns whether a node can leave its block. */
  public static boolean leaves(SDNode node) {
    Opcode opcode = node.getOpcode();
    return (opcode instanceof ISD standard && standard.has(Property.BRANCHES))
        || opcode == FunctionOpcode.RETURN
        || opcode == FunctionOpcode.SWITCH
        || opcode == FunctionOpcode.UNREACHABLE;
  }

  /** Returns the edges that leave the block. */
  public List<SDNode> edges() {
    return graph.getLiveNodes().stream()
        .filter(node -> node.getOpcode() == ISD.BasicBlock)
        .toList();
  }

  /** Returns the block's part of a function's text. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("block ").append(new Attribute.Symbol(name));
    if (!parameters.isEmpty()) {
      text.append(
          parameters.stream()
              .map(p -> p.register + ": " + p.type)
              .collect(joining(", ", "(", ")")));
    }
    SDNode root = graph.getRoot();
    graph.getLiveNodes().stream()
        .filter(node -> node != root)
        .forEach(node -> text.append("\n  ").append(node));
    return text
        + root.getOperands().stream()
            .map(SDValue::toString)
            .collect(joining(", ", "\n  end ", "\n"));
  }
}
