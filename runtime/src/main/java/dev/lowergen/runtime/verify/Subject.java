package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.dag.SelectionDAG;

/**
 * One of the graphs that a {@link Verifier} builds, before it is lowered.
 *
 * @param name the operation and its types
 * @param graph its results are all that counts, with its stores and its branch
 * @param movesBits whether a NaN must come through with its payload
 */
public record Subject(String name, SelectionDAG graph, boolean movesBits) {}
