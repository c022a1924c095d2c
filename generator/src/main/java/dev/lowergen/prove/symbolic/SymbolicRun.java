package dev.lowergen.prove.symbolic;

import static java.util.Objects.requireNonNull;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.semantics.AccessMeanings;
import dev.lowergen.runtime.semantics.AtomicMeanings;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.PartMeanings;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.RoutineMeanings;
import dev.lowergen.runtime.semantics.Semantics;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One run of a graph for all inputs at once. */
public final class SymbolicRun {
  public final SymbolicAlgebra algebra;
  public final SymbolicMemory memory;

  private final SelectionDAG graph;
  private final SymbolicInputs inputs;
  private final Semantics<SmtTerm> semantics;
  private final AccessMeanings<SmtTerm> accesses;
  private final SymbolicObjects objects;
  private final Map<SDNode, List<Poisonable<SmtTerm>>> values = new HashMap<>();
  private final Map<Integer, List<Poisonable<SmtTerm>>> dividedArguments = new HashMap<>();
  private final Poisonable<SmtTerm> chain;
  private SmtTerm taken;

  /**
   * Runs a graph.
   *
   * @throws UnsupportedOperationException if it has a node with no meaning, or is too large
   */
  public SymbolicRun(SelectionDAG graph, SymbolicInputs inputs) {
    this.graph = graph;
    this.inputs = inputs;
    this.algebra = new SymbolicAlgebra(inputs.pool);
    this.memory = new SymbolicMemory(inputs, algebra);
    this.semantics = new Semantics<>(algebra, new SymbolicFloats(algebra), graph.getConventions());
    this.accesses = new AccessMeanings<>(semantics, memory);
    this.objects = new SymbolicObjects(accesses, memory);
    this.chain = Poisonable.of(MVT.Other, algebra.constant(0, BigInteger.ZERO));
    this.taken = algebra.constant(Short.SIZE, BigInteger.ZERO);
    for (SDNode node : Interpreter.orderOf(graph)) {
      values.put(node, evaluate(node, operandsOf(node)));
    }
  }

  /** The original results, without the chains. */
  public List<Poisonable<SmtTerm>> results() {
    List<Poisonable<SmtTerm>> parts =
        operandsOf(graph.getRoot()).stream().filter(value -> value.type() != MVT.Other).toList();
    return graph
        .getPrototype()
        .map(prototype -> PartMeanings.joinResults(prototype, parts))
        .orElse(parts);
  }

  /** The number of the block of the first branch that is taken. */
  public SmtTerm branch() {
    return taken;
  }

  public Poisonable<SmtTerm> valueOf(SDValue value) {
    return requireNonNull(values.get(value.node())).get(value.resNo());
  }

  private List<Poisonable<SmtTerm>> operandsOf(SDNode node) {
    return node.getOperands().stream().map(this::valueOf).toList();
  }

  private List<Poisonable<SmtTerm>> evaluate(SDNode node, List<Poisonable<SmtTerm>> in) {
    if (node.getValueTypes().stream().anyMatch(EVT::isScalableVector)) {
      throw new UnsupportedOperationException("it has a scalable vector");
    }
    Optional<Operation> pure = Operation.of(node);
    if (pure.isPresent()) {
      return semantics.evaluate(pure.get(), in);
    }
    List<Poisonable<SmtTerm>> results =
        switch (node.getOpcode().signature()) {
          case ARGUMENT ->
              List.of(argument((Attribute.Input) node.getAttribute(), node.getValueType(0)));
          case LOAD, STORE, MASKED_LOAD, MASKED_STORE, GATHER, SCATTER ->
              accesses.evaluate(node, in);
          case FRAME_INDEX, CONSTANT_POOL -> List.of(objects.addressOf(node));
          case BRANCH -> branch(node, Poisonable.of(MVT.i1, inputs.pool.truth(true)));
          case BRCOND -> branch(node, semantics.truth(in.get(1)));
          case BR_CC -> branch(node, semantics.compare(node.getCondCode(), in.get(1), in.get(2)));
          case LIBRARY_CALL ->
              new RoutineMeanings<>(semantics)
                  .call((LibCallSDNode) node, in)
                  .orElseThrow(() -> noMeaning(node));
          default -> other(node, in);
        };
    return Stream.concat(results.stream(), Stream.of(chain)).toList();
  }

  private List<Poisonable<SmtTerm>> other(SDNode node, List<Poisonable<SmtTerm>> in) {
    Opcode opcode = node.getOpcode();
    if (opcode == PseudoOpcode.Return || opcode == ISD.BasicBlock) {
      return List.of();
    } else if (opcode.has(Property.ACCESSES_MEMORY) && NodeShapes.isWellFormed(node)) {
      return new AtomicMeanings<>(accesses).evaluate(node, in);
    } else if (node.getAttribute() instanceof Attribute.Callee callee) {
      return new SymbolicCalls(new AtomicMeanings<>(accesses), algebra)
          .evaluate(callee, in.subList(2, in.size()))
          .orElseThrow(() -> noMeaning(node));
    } else if (opcode == ISD.ExternalSymbol
        && node.getUses().stream()
            .allMatch(use -> use.getUser().getOpcode() == FunctionOpcode.CALL)) {
      return List.of(
          Poisonable.of(node.getValueType(0), algebra.junk(node.getValueType(0).getSizeInBits())));
    }
    throw noMeaning(node);
  }

  private static UnsupportedOperationException noMeaning(SDNode node) {
    return new UnsupportedOperationException(
        node.getOpcode().name() + " has no meaning that a solver can take");
  }

  private List<Poisonable<SmtTerm>> branch(SDNode node, Poisonable<SmtTerm> isTaken) {
    SDNode edge = node.getOperand(node.getNumOperands() - 1).node();
    SmtTerm block =
        inputs.block(edge.getAttribute() instanceof Attribute.Symbol symbol ? symbol.name() : "");
    algebra.undefinedIf(taken.isZero().and(isTaken.poison()), "a branch depends on poison");
    taken = taken.isZero().and(isTaken.bits()).select(block, taken);
    return List.of();
  }

  private Poisonable<SmtTerm> argument(Attribute.Input input, EVT type) {
    if (input.part() == Attribute.Input.WHOLE) {
      return inputs.argument(input.index(), type);
    }
    return dividedArguments
        .computeIfAbsent(
            input.index(),
            index -> {
              EVT whole = graph.getPrototype().orElseThrow().arguments().get(index);
              return new PartMeanings<>(algebra)
                  .divide(
                      inputs.argument(index, whole),
                      PartMeanings.partsOfArgument(graph, index, type));
            })
        .get(input.part());
  }
}
