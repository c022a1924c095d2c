package dev.lowergen.runtime.interpret;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.PartMeanings;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs one graph on concrete arguments. The graph may be legalized or not: arguments and results
 * are always those of the original, even if it holds them in parts.
 *
 * <pre>{@code
 * SDValue x = dag.getArgument(0, MVT.i32);
 * dag.setRoot(List.of(dag.getNode(ISD.CTPOP, MVT.i32, x)));
 * Interpreter.Result result = new Interpreter(dag).run(List.of(BigInteger.valueOf(0xff)));
 * assert result.values().equals(List.of(Value.of(MVT.i32, 8)));
 * }</pre>
 *
 * <p>An interpreter can be run many times, as long as the graph does not change. For functions and
 * calls, see {@link ProgramInterpreter}.
 */
public final class Interpreter {
  /**
   * What one run gave.
   *
   * @param values the original results, without the chains
   * @param branch the block of the first branch that was taken
   */
  public record Result(List<Value> values, Optional<String> branch) {
    /** Returns the row that the {@code run} command prints. */
    @Override
    public String toString() {
      return Stream.concat(
              values.stream().map(Value::toString), branch.map(b -> "-> " + b).stream())
          .collect(joining(" "));
    }
  }

  private final SelectionDAG dag;
  private final NodeSemantics semantics;
  private final Schedule schedule;
  private final Map<Integer, List<EVT>> argumentParts = new ConcurrentHashMap<>();
  private final int argumentCount;

  /** Prepares a graph that has none of a target's own nodes. */
  public Interpreter(SelectionDAG dag) {
    this(dag, NodeSemantics.NONE);
  }

  /** Prepares a graph, with the meaning of the nodes that are not LLVM's. */
  public Interpreter(SelectionDAG dag, NodeSemantics semantics) {
    this.dag = dag;
    this.semantics = semantics;
    this.schedule = new Schedule(dag);
    this.argumentCount =
        dag.getNodes().stream()
            .mapToInt(
                node ->
                    node.getAttribute() instanceof Attribute.Input input ? input.index() + 1 : 0)
            .max()
            .orElse(0);
  }

  /**
   * Computes the results of one node from values for its operands. It is empty for a node that
   * needs more than that, such as a load or a target's own node.
   *
   * @throws UndefinedBehaviorException if it divides by zero or overflows a division
   * @throws UnsupportedOperationException if it computes with f80 or ppcf128
   */
  public static Optional<List<Value>> evaluate(
      SDNode node, List<Value> operands, Conventions conventions, Junk junk) {
    return Operation.of(node)
        .map(operation -> new PureSemantics(conventions, junk).evaluate(operation, operands));
  }

  /** Returns the nodes of a graph that the root depends on, in the order in which they run. */
  public static List<SDNode> orderOf(SelectionDAG dag) {
    return Schedule.latestFirst(dag);
  }

  /**
   * Runs the graph with an empty {@link Memory}, and with {@link Junk} that is the same every time.
   */
  public Result run(List<BigInteger> arguments) {
    return run(arguments, new Memory(), Junk.random(0));
  }

  /**
   * Runs the graph on the bit patterns of its original arguments.
   *
   * @throws UndefinedBehaviorException if a node that the root depends on does what has no meaning
   * @throws UnsupportedOperationException if the interpreter does not know what a node does
   * @throws IllegalArgumentException if there are too few arguments
   */
  public Result run(List<BigInteger> arguments, Memory memory, Junk junk) {
    return run(arguments, memory, junk, RunListener.NONE);
  }

  /** Like {@link #run(List, Memory, Junk)}, and tells a listener what happens. */
  public Result run(List<BigInteger> arguments, Memory memory, Junk junk, RunListener listener) {
    if (arguments.size() < argumentCount) {
      throw new IllegalArgumentException("the graph takes " + argumentCount + " arguments");
    }
    return new Run(arguments, memory, junk).all(listener);
  }

  /** The state of one run. */
  private final class Run extends GraphRun {
    private final List<BigInteger> arguments;
    private final Junk junk;
    private final Map<Integer, List<Value>> dividedArguments = new HashMap<>();

    Run(List<BigInteger> arguments, Memory memory, Junk junk) {
      super(
          schedule,
          new MemorySemantics(new PureSemantics(dag.getConventions(), junk), memory),
          semantics);
      this.arguments = arguments;
      this.junk = junk;
    }

    Result all(RunListener listener) {
      Memory memory = accesses.memory();
      memory.listener = listener;
      try {
        for (Schedule.Step step : schedule.steps()) {
          memory.running = step.node();
          run(step);
        }
      } finally {
        memory.running = null;
      }
      listener.finished(this::valueOf);
      List<Value> parts =
          operandsOf(dag.getRoot()).stream().filter(value -> value.type() != MVT.Other).toList();
      Optional<String> block =
          taken()
              .map(
                  edge ->
                      edge.getAttribute() instanceof Attribute.Symbol symbol
                          ? symbol.name()
                          : "block");
      return new Result(
          dag.getPrototype()
              .map(prototype -> ValueParts.joinResults(prototype, parts))
              .orElse(parts),
          block);
    }

    /**
     * Even a lone graph can have calls, since the legalizer makes some, such as of {@code memcpy}.
     */
    @Override
    Optional<List<Value>> functionNode(SDNode node, List<Value> in) {
      if (node.getOpcode() == ISD.ExternalSymbol) {
        return Optional.of(List.of(Value.of(node.getValueType(0), 0)));
      } else if (node.getAttribute() instanceof Attribute.Callee callee
          && node.getOperand(1).getOpcode() == ISD.ExternalSymbol) {
        EVT pointer = in.get(1).type();
        ExternalCalls calls =
            new ExternalCalls(
                accesses, pointer, new CallStack(accesses.memory(), pointer, junk), Map.of());
        return Optional.of(
            withChain(
                calls.call(
                    node.getOperand(1).node().getSymbolName(), callee, in.subList(2, in.size()))));
      }
      return super.functionNode(node, in);
    }

    @Override
    Value argument(Attribute.Input input, EVT type) {
      if (input.part() == Attribute.Input.WHOLE) {
        return Value.of(type, arguments.get(input.index()));
      }
      return dividedArguments
          .computeIfAbsent(input.index(), index -> divide(index, type))
          .get(input.part());
    }

    private List<Value> divide(int index, EVT usual) {
      EVT whole = dag.getPrototype().orElseThrow().arguments().get(index);
      List<EVT> parts =
          argumentParts.computeIfAbsent(
              index, first -> PartMeanings.partsOfArgument(dag, index, usual));
      return ValueParts.divide(Value.of(whole, arguments.get(index)), parts, junk);
    }
  }
}
