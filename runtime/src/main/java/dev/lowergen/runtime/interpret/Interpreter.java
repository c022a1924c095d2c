package dev.lowergen.runtime.interpret;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Semantics;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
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

  /** A node, with what every run would otherwise work out again. */
  private record Step(SDNode node, Optional<Operation> pure, boolean isScalable) {
    static Step of(SDNode node) {
      boolean isScalable = node.getValueTypes().stream().anyMatch(EVT::isScalableVector);
      return new Step(node, pureOperation(node), isScalable);
    }
  }

  private final SelectionDAG dag;
  private final NodeSemantics semantics;
  private final List<Step> steps;
  private final SortedMap<Integer, SortedMap<Integer, EVT>> argumentParts = new TreeMap<>();

  /** Prepares a graph that has none of a target's own nodes. */
  public Interpreter(SelectionDAG dag) {
    this(dag, NodeSemantics.NONE);
  }

  /** Prepares a graph, with the meaning of the nodes that are not LLVM's. */
  public Interpreter(SelectionDAG dag, NodeSemantics semantics) {
    this.dag = dag;
    this.semantics = semantics;
    this.steps = latestFirst(dag).stream().map(Step::of).toList();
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
    return pureOperation(node)
        .map(operation -> new PureSemantics(conventions, junk).evaluate(operation, operands));
  }

  private static Optional<Operation> pureOperation(SDNode node) {
    return node.getOpcode() instanceof ISD opcode && Semantics.isPure(opcode)
        ? Optional.of(
            new Operation(opcode, node.getValueTypes(), node.getAttribute(), node.getFlags()))
        : Optional.empty();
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

  /**
   * The nodes that the root depends on, each after its operands and otherwise the latest first.
   * Accesses that no chain orders then run backwards, which shows a chain that a rule has dropped.
   */
  private static List<SDNode> latestFirst(SelectionDAG dag) {
    List<SDNode> live = dag.getLiveNodes();
    int[] waiting = new int[dag.getIdLimit()];
    Queue<SDNode> ready = new PriorityQueue<>(Comparator.comparingInt(SDNode::getId).reversed());
    for (SDNode node : live) {
      waiting[node.getId()] = node.getNumOperands();
      if (node.getNumOperands() == 0) {
        ready.add(node);
      }
    }
    List<SDNode> order = new ArrayList<>();
    while (!ready.isEmpty()) {
      SDNode node = ready.remove();
      order.add(node);
      node.getUses().stream()
          .map(SDUse::getUser)
          .filter(user -> --waiting[user.getId()] == 0)
          .forEach(ready::add);
    }
    return order;
  }

  /** The state of one run. */
  private final class Run {
    private final List<BigInteger> arguments;
    private final Memory memory;
    private final Junk junk;
    private final PureSemantics pure;
    private final MemorySemantics accesses;
    private final Map<Integer, List<Value>> dividedArguments = new HashMap<>();
    private final List<List<Poisonable<Concrete>>> values =
        new ArrayList<>(Collections.nCopies(dag.getIdLimit(), List.of()));
    private Optional<String> branch = Optional.empty();

    Run(List<BigInteger> arguments, Memory memory, Junk junk) {
      this.arguments = arguments;
      this.memory = memory;
      this.junk = junk;
      this.pure = new PureSemantics(dag.getConventions(), junk);
      this.accesses = new MemorySemantics(pure, memory);
    }

    Result all() {
      for (Step step : steps) {
        try {
          values.set(step.node.getId(), evaluate(step));
        } catch (UndefinedBehaviorException e) {
          throw new UndefinedBehaviorException(e.getMessage() + ", in " + step.node);
        }
      }
      List<Value> parts =
          Value.fromAll(operands(dag.getRoot())).stream()
              .filter(value -> value.type() != MVT.Other)
              .toList();
      return new Result(
          dag.getPrototype().map(prototype -> join(prototype, parts)).orElse(parts), branch);
    }

    private List<Poisonable<Concrete>> operands(SDNode node) {
      List<Poisonable<Concrete>> operands = new ArrayList<>(node.getNumOperands());
      for (int i = 0; i < node.getNumOperands(); i++) {
        SDValue operand = node.getOperand(i);
        operands.add(values.get(operand.node().getId()).get(operand.resNo()));
      }
      return operands;
    }

    private List<Poisonable<Concrete>> evaluate(Step step) {
      if (step.isScalable) {
        throw new UnsupportedOperationException(
            "scalable vectors are not supported, in " + step.node);
      }
      List<Poisonable<Concrete>> in = operands(step.node);
      return step.pure.isPresent()
          ? pure.semantics().evaluate(step.pure.get(), in)
          : Value.toAll(impure(step.node, Value.fromAll(in)));
    }

    /** The nodes that need more than their operands: the arguments, memory, or the target. */
    private List<Value> impure(SDNode node, List<Value> in) {
      return switch (node.getOpcode().signature()) {
        case ARGUMENT ->
            List.of(argument((Attribute.Input) node.getAttribute(), node.getValueType(0)));
        case LOAD -> List.of(accesses.load((LoadSDNode) node, in.get(1)), Value.CHAIN);
        case STORE -> {
          accesses.store((StoreSDNode) node, in.get(1), in.get(2));
          yield List.of(Value.CHAIN);
        }
        case FRAME_INDEX, CONSTANT_POOL -> List.of(accesses.object(node));
        case BRANCH -> branch(node, Optional.of(true));
        case BRCOND -> branch(node, pure.truth(in.get(1)));
        case BR_CC -> branch(node, pure.compare(node.getCondCode(), in.get(1), in.get(2)));
        case LIBRARY_CALL ->
            new LibrarySemantics(pure, junk).call(node, in).orElseGet(() -> other(node, in));
        default -> other(node, in);
      };
    }

    private List<Value> other(SDNode node, List<Value> in) {
      if (node.getOpcode() == PseudoOpcode.Return || node.getOpcode() == ISD.BasicBlock) {
        return List.of(Value.CHAIN);
      }
      List<Value> results =
          semantics
              .evaluate(node, in, memory)
              .orElseThrow(
                  () ->
                      new UnsupportedOperationException(
                          "the interpreter has no meaning for " + node));
      if (!results.stream().map(Value::type).toList().equals(node.getValueTypes())) {
        throw new IllegalStateException("the target gave values of the wrong types for " + node);
      }
      return results;
    }

    private Value argument(Attribute.Input input, EVT type) {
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

    private List<Value> branch(SDNode node, Optional<Boolean> taken) {
      if (branch.isEmpty()
          && taken.orElseThrow(
              () -> new UndefinedBehaviorException("a branch depends on poison"))) {
        SDNode block = node.getOperand(node.getNumOperands() - 1).node();
        branch =
            Optional.of(
                block.getAttribute() instanceof Attribute.Symbol symbol ? symbol.name() : "block");
      }
      return List.of(Value.CHAIN);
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
