package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.TargetLoweringBase;

/**
 * A target's tables together with its handlers. The abstract class generated for a family
 * implements this by dispatching on the opcode.
 */
public interface TargetLowering {
  /** Returns the tables. */
  TargetLoweringBase tables();

  /** Decides about a node that some table marks Custom, building any new nodes in its graph. */
  Outcome lowerOperation(SDNode node, SelectionDAG dag);

  /** Offers a simplification of a node whose opcode the target combines. */
  default Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
    return Outcome.keep();
  }
}
