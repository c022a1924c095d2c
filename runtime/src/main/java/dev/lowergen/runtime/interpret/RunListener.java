package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.function.Function;

/** Observes a run of an {@link Interpreter}: its memory accesses, and the values of its nodes. */
public interface RunListener {
  /** Ignores everything. */
  RunListener NONE = new RunListener() {};

  /** Called before a node reads or writes {@code size} bytes. */
  default void accessed(SDNode node, int addressSpace, long address, int size, boolean writes) {}

  /**
   * Called when all nodes that the root depends on have run. {@code values} gives the value of any
   * of their results.
   */
  default void finished(Function<SDValue, Value> values) {}
}
