package dev.lowergen.runtime.dag;

/** When the combiner is running. A hook reads it from {@link SelectionDAG#getCombineLevel}. */
public enum CombineLevel {
  /** The graph may have any types and operations, and a combine may add any. */
  BEFORE_LEGALIZING,
  /** The graph is legal. If a hook adds a node that cannot stay, it is legalized again. */
  AFTER_LEGALIZING
}
