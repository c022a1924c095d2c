package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;

/**
 * A graph of one operation.
 *
 * @param name the operation and its types
 * @param arguments how to choose the input for each argument
 * @param objectSize the bytes that its address argument may touch; 0 if it has none
 * @param movesBits whether a NaN must come through with its payload
 */
record TestCase(
    String name,
    SelectionDAG graph,
    List<InputChooser.Domain> arguments,
    int objectSize,
    int addressSpace,
    boolean movesBits) {}
