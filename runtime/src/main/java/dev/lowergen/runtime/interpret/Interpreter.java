package dev.lowergen.runtime.interpret;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a graph. One interpreter can run it many times, as long as the graph does not change. */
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
  private final SortedMap<Integer, SortedMap<Integer, EVT>> argumentParts = new TreeMap<>();

  /** Prepares a graph that has none of a target's own nodes. */
  public Interpreter(SelectionDAG dag) {
    this(dag, NodeSemantics.NONE);
  }

  /** Prepares a graph, with the meaning of the nodes that are not LLVM's. */
  public Interpreter(SelectionDAG dag, NodeSemantics semantics) {
    this.dag = dag;
    this.semantics = semantics;
    this.schedule = new Schedule(dag);
    for (SDNode node : dag.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input) {
        argumentParts
            .computeIfAbsent(input.index(), i -> new TreeMap<>())
            .put(input.part(), node.getValueType(0));
      }
    }
  }

  /**
   * Returns what a node gives for these operands, if it depends on nothing else.
   *
   * @throws UndefinedBehaviorException if it divides by zero or overflows a division
   * @throws UnsupportedOperationException if it computes with f80 or ppcf128
   */
  public static Optional<List<Value>> evaluate(
      SDNode node, List<Value> operands, Conventions conventions, Junk junk) {
    return Schedule.pureOperation(node)
        .map(operation -> new PureSemantics(conventions, junk).evaluate(operation, operands));
  }

  /** Runs the graph with no objects but its own, and with junk that is the same every time. */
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
    if (!argumentParts.isEmpty() && arguments.size() <= argumentParts.lastKey()) {
      throw new IllegalArgumentException(
          "the graph takes " + (argumentParts.lastKey() + 1) + " arguments");
    }
    return new Run(arguments, memory, junk).all();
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

    Result all() {
      schedule.steps().forEach(this::run);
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
          dag.getPrototype().map(prototype -> join(prototype, parts)).orElse(parts), block);
    }

    /** The legalizer makes calls of C's library even in a graph by itself. */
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

    /** Someone may have left out parts that the graph does not use; those get the usual type. */
    private List<Value> divide(int index, EVT usual) {
      SortedMap<Integer, EVT> present = requireNonNull(argumentParts.get(index));
      Value whole =
          Value.of(dag.getPrototype().orElseThrow().arguments().get(index), arguments.get(index));
      int count =
          Math.max(
              present.lastKey() + 1,
              (whole.width() + usual.getSizeInBits() - 1) / usual.getSizeInBits());
      List<EVT> parts =
          IntStream.range(0, count).mapToObj(i -> present.getOrDefault(i, usual)).toList();
      return PartLayout.divide(whole, parts, junk);
    }

    private List<Value> join(Prototype prototype, List<Value> parts) {
      List<Value> results = new ArrayList<>();
      int next = 0;
      for (int count : prototype.resultParts()) {
        results.add(
            PartLayout.join(
                prototype.results().get(results.size()), parts.subList(next, next + count)));
        next += count;
      }
      return results;
    }
  }
}
