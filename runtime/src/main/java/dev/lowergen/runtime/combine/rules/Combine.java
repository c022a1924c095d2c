package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.dag.SDNode;
import org.jspecify.annotations.Nullable;

/** One generic combine. It holds no state, so all runs share it. */
public interface Combine {
  /** Builds what is to replace a node, or gives null. It changes no node. */
  @Nullable Combination apply(CombineContext context, SDNode node);
}
