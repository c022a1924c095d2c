package dev.lowergen.runtime.dag;

import java.util.List;

/** Hears of the changes to a graph, for the stage that is working on it. */
public interface UpdateListener {
  /** The listener of a graph that no stage is working on. */
  UpdateListener NONE = new UpdateListener() {};

  /** A node has been made. */
  default void created(SDNode node) {}

  /** The uses of a node are about to move to other values. Throwing forbids it. */
  default void replacing(SDNode from, List<SDValue> to) {}

  /** An operand of a node has become another value. */
  default void updated(SDNode user) {}
}
