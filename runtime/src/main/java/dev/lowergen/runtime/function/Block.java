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
 * A basic block of a {@link Function}. It has parameters where LLVM has phis.
 *
 * <p>Each {@link ISD#BasicBlock} node in the graph is an edge, and its operands are the values for
 * the parameters of the block that it names. The graph's root has only chains: that of the branch
 * or return which ends the block, and those of its {@link FunctionOpcode#LIVE_OUT} nodes.
 *
 * @param name unique within the function
 * @param parameters the registers that each edge into the block writes
 * @param graph what the block does. Don't change it once the block is in a function
 */
public record Block(String name, List<Parameter> parameters, SelectionDAG graph) {
  /**
   * A parameter of a block.
   *
   * @param register the register that {@link FunctionOpcode#LIVE_IN} nodes read it from
   * @param type its type
   */
  public record Parameter(Attribute.Register register, EVT type) {}

  /** Copies the parameters. */
  public Block {
    parameters = List.copyOf(parameters);
  }

  /** Returns whether a node is a branch, a switch, a return or an {@code UNREACHABLE}. */
  public static boolean leaves(SDNode node) {
    Opcode opcode = node.getOpcode();
    return (opcode instanceof ISD standard && standard.has(Property.BRANCHES))
        || opcode == FunctionOpcode.RETURN
        || opcode == FunctionOpcode.SWITCH
        || opcode == FunctionOpcode.UNREACHABLE;
  }

  /** Returns the {@link ISD#BasicBlock} nodes, one for each edge that leaves the block. */
  public List<SDNode> edges() {
    return graph.getStructuralNodes().stream()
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
