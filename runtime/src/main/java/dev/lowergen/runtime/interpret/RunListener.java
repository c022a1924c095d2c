package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.function.Function;

/** Hears what a run of a graph does, beyond giving its results. */
public interface RunListener {
  /** Hears nothing. */
  RunListener NONE = new RunListener() {};

  /** A node is about to read or write so many bytes. */
  default void accessed(SDNode node, int addressSpace, long address, int size, boolean writes) {}

  /** All nodes that the root depends on have run, and a function gives their values. */
  default void finished(Function<SDValue, Value> values) {}
}
