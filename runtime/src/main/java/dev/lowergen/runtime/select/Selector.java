package dev.lowergen.runtime.select;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.machine.MachineFunction;

/**
 * Selects instructions for legal graphs, with the patterns of a target's spec:
 *
 * <pre>{@code
 * for (Function function : Legalizer.of(lowering).legalize(program).functions()) {
 *   MachineFunction code = Selector.of(lowering).selectAndOrder(function);
 * }
 * }</pre>
 *
 * <p>It works from the results back to the arguments, and at each node takes the pattern that
 * covers the most nodes. It holds no state between graphs.
 *
 * <p>Besides instructions, a selected graph has their constants and symbols, and the nodes that are
 * the same on every machine: chains, edges, arguments, calls, returns, and those that only pass a
 * value on.
 */
public final class Selector {
  private final TargetLowering lowering;

  private Selector(TargetLowering lowering) {
    this.lowering = lowering;
  }

  /** Selects with the patterns of a target's spec. */
  public static Selector of(TargetLowering lowering) {
    return new Selector(lowering);
  }

  /**
   * Returns a new graph with the same meaning.
   *
   * @throws SelectionException if no pattern matches some node
   */
  public SelectionDAG select(SelectionDAG legal) {
    SelectionDAG work = legal.copyLiveNodes();
    return new CoverCopier(work, new Cover(work, lowering).find()).copy();
  }

  /** Like {@link #select(SelectionDAG)}, for each block. */
  public Function select(Function legal) {
    return legal.mapGraphs(this::select);
  }

  /** Like {@link #select(SelectionDAG)}, for each block of each function. */
  public Program select(Program legal) {
    return legal.mapFunctions(this::select);
  }

  /**
   * Selects each block of a function, and lists its instructions in an order in which they can run.
   *
   * @throws SelectionException if no pattern matches some node
   */
  public MachineFunction selectAndOrder(Function legal) {
    return BlockEmitter.emit(legal, this::select, lowering.tables().getPointerTy(0));
  }
}
