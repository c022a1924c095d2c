package dev.lowergen.runtime.function;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.List;

/**
 * A handle on a block under construction, from {@link BlockBuilder#newBlock}. A branch can refer to
 * it before it is entered.
 */
public final class Label {
  /**
   * An edge into a block, for a jump or a branch to take. {@link Label#with} makes one.
   *
   * @param target the block's name
   * @param arguments a value for each of its parameters
   */
  public record Edge(String target, List<SDValue> arguments) {
    /** Copies the arguments. */
    public Edge {
      arguments = List.copyOf(arguments);
    }
  }

  final String name;
  final List<Block.Parameter> parameters;
  final SelectionDAG graph;

  /** The chain after the last node that writes memory or has another effect. */
  SDValue chain;

  /** The chains of the loads since then, which need no order among themselves. */
  final List<SDValue> loads = new ArrayList<>();

  /**
   * The chains of its {@code LIVE_OUT} nodes. One is added when a later block first uses a value.
   */
  final List<SDValue> exports = new ArrayList<>();

  boolean isEnded;

  Label(String name, List<Block.Parameter> parameters, Conventions conventions) {
    this.name = name;
    this.parameters = parameters;
    this.graph = new SelectionDAG(conventions);
    this.chain = graph.getEntryNode();
  }

  /** Returns the block's name. */
  public String name() {
    return name;
  }

  /** Returns the value of a parameter. */
  public SDValue parameter(int index) {
    Block.Parameter parameter = parameters.get(index);
    return graph.getNode(FunctionOpcode.LIVE_IN, parameter.type(), parameter.register());
  }

  /** Returns an edge into this block, with these values for its parameters. */
  public Edge with(SDValue... arguments) {
    return new Edge(name, List.of(arguments));
  }

  Block finish() {
    List<SDValue> chains = new ArrayList<>(exports);
    chains.add(chain);
    graph.setLocation(null);
    graph.setRoot(chains);
    return new Block(name, parameters, graph.takeLiveNodes());
  }
}
