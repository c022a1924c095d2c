package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.TargetLoweringBase;
import java.util.function.BiFunction;

/**
 * A target's tables together with its handlers, which lower the operations that the tables mark
 * Custom. Usually you extend the abstract class that lowergen generates, which has a method for
 * each such opcode. For a quick trial, one function will do:
 *
 * <pre>{@code
 * TargetLowering keepsSelects =
 *     TargetLowering.withHandler(
 *         tables,
 *         (node, graph) -> node.getOpcode() == ISD.SELECT ? Outcome.keep() : Outcome.generic());
 * }</pre>
 */
public interface TargetLowering {
  /** Returns a lowering with no handlers, which leaves every Custom cell to the generic rule. */
  static TargetLowering withoutHandlers(TargetLoweringBase tables) {
    return new WithoutHandlers(tables);
  }

  /**
   * What {@link #withoutHandlers} gives.
   *
   * @param tables all that it has
   */
  record WithoutHandlers(TargetLoweringBase tables) implements TargetLowering {
    @Override
    public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
      return Outcome.generic();
    }
  }

  /** Returns a lowering that has one function as its {@link #lowerOperation}, and no combines. */
  static TargetLowering withHandler(
      TargetLoweringBase tables, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return new TargetLowering() {
      @Override
      public TargetLoweringBase tables() {
        return tables;
      }

      @Override
      public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
        return handler.apply(node, dag);
      }
    };
  }

  /** Returns the tables. */
  TargetLoweringBase tables();

  /**
   * Decides about a node that some table marks Custom. It may add nodes to the graph, of any type
   * and opcode, and they are legalized in turn; it must not change or delete any.
   *
   * @throws UnsupportedOperationException to refuse the node, with a message for the user
   */
  Outcome lowerOperation(SDNode node, SelectionDAG dag);

  /**
   * Offers a simplification of a node whose opcode the target combines. It is called before and
   * after legalizing, as {@link SelectionDAG#getCombineLevel} tells, on a graph with no dead nodes,
   * so use counts are true. It may add nodes, and may replace other values than the node's own with
   * {@link SelectionDAG#foldLoad} and {@link SelectionDAG#replaceAllUsesWith}.
   */
  default Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
    return Outcome.keep();
  }
}
