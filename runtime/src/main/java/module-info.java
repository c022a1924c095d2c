import org.jspecify.annotations.NullMarked;

/**
 * The library that a backend built with lowergen runs on: graphs and functions, the stages that
 * take them to assembly, and the tools that test those stages. Generated tables link against it. It
 * needs nothing but {@code java.base}.
 *
 * <p>A function goes through these stages:
 *
 * <ol>
 *   <li>{@link dev.lowergen.runtime.function.FunctionBuilder} builds it, as blocks that each hold a
 *       {@link dev.lowergen.runtime.dag.SelectionDAG}.
 *   <li>{@link dev.lowergen.runtime.legalize.Legalizer} rewrites it to the types and operations
 *       that the target has.
 *   <li>{@link dev.lowergen.runtime.select.Selector} turns it into a {@link
 *       dev.lowergen.runtime.machine.MachineFunction}.
 *   <li>{@link dev.lowergen.runtime.machine.optimize.MachineOptimizer} and {@link
 *       dev.lowergen.runtime.machine.allocate.RegisterAllocator} change that in place.
 *   <li>{@link dev.lowergen.runtime.machine.emit.BlockLayout} and {@link
 *       dev.lowergen.runtime.machine.emit.ElfAssembly} help to write it out.
 * </ol>
 *
 * <p>To test a backend, start from {@link dev.lowergen.runtime.verify.Verifier}. To run a graph,
 * start from {@link dev.lowergen.runtime.interpret.Interpreter}. {@link dev.lowergen.runtime.ISD}
 * gives the operands and the meaning of each opcode.
 */
@NullMarked
@SuppressWarnings("exports") // The nullness annotations are for checkers; users need not have them.
module dev.lowergen.runtime {
  requires static org.jspecify;

  exports dev.lowergen.runtime;
  exports dev.lowergen.runtime.combine;
  exports dev.lowergen.runtime.dag;
  exports dev.lowergen.runtime.function;
  exports dev.lowergen.runtime.interpret;
  exports dev.lowergen.runtime.legalize;
  exports dev.lowergen.runtime.machine;
  exports dev.lowergen.runtime.machine.allocate;
  exports dev.lowergen.runtime.machine.emit;
  exports dev.lowergen.runtime.machine.optimize;
  exports dev.lowergen.runtime.rewrite;
  exports dev.lowergen.runtime.select;
  exports dev.lowergen.runtime.tables;
  exports dev.lowergen.runtime.text;
  exports dev.lowergen.runtime.verify;
}
