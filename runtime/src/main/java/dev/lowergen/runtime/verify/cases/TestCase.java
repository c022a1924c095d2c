package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.math.BigInteger;
import java.util.List;

/**
 * A graph of one operation, and of any that give its operands.
 *
 * @param name the operation and its types
 * @param arguments how to choose the input for each argument. One that is a chain stands for all
 *     that has happened before the graph
 * @param regions the memory that it may touch
 * @param constants the lanes of its constant operands
 * @param intermediates the operands that other operations give
 * @param movesBits whether a NaN must come through with its payload
 */
public record TestCase(
    String name,
    ISD opcode,
    SelectionDAG graph,
    List<Domain> arguments,
    List<Region> regions,
    List<BigInteger> constants,
    List<Intermediate> intermediates,
    boolean movesBits) {

  /** An object in memory that holds a type. Every access to it has the same place. */
  public record Region(MemOperand place, long address, EVT type) {
    public boolean isAtomic() {
      return place.ordering() != MemOperand.Ordering.NOT_ATOMIC;
    }
  }

  /** The result of an inner operation, which as a NaN has a known payload only if it moves bits. */
  public record Intermediate(SDValue value, boolean movesBits) {}

  /** The same case for a graph that is not its own, and so has none of its inner values. */
  public TestCase withoutIntermediates() {
    return new TestCase(name, opcode, graph, arguments, regions, constants, List.of(), movesBits);
  }

  /**
   * The same case with relaxed orderings. Selected instructions do not state their orderings, so
   * those cannot be checked.
   */
  public TestCase withoutOrderings() {
    List<Region> relaxed =
        regions.stream()
            .map(
                one ->
                    one.isAtomic()
                        ? new Region(
                            one.place.with(MemOperand.Ordering.MONOTONIC), one.address, one.type)
                        : one)
            .toList();
    return new TestCase(
        name, opcode, graph, arguments, relaxed, constants, intermediates, movesBits);
  }

  /** Another graph with the same arguments and memory, whose NaNs may have any payload. */
  public TestCase computedAs(SelectionDAG other) {
    return new TestCase(name, opcode, other, arguments, regions, constants, List.of(), false);
  }
}
