package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.semantics.Poisonable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One run of one graph, a node at a time. A subclass says what lies outside the graph. */
abstract class GraphRun {
  private static final Set<Opcode> WRITES = Set.of(ISD.STORE, ISD.MSTORE, ISD.MSCATTER);

  final MemorySemantics accesses;
  private final PureSemantics pure;
  private final NodeSemantics semantics;
  private final List<List<Poisonable<Concrete>>> values;
  private Optional<SDNode> taken = Optional.empty();

  GraphRun(Schedule schedule, MemorySemantics accesses, NodeSemantics semantics) {
    this.accesses = accesses;
    this.pure = accesses.pure();
    this.semantics = semantics;
    this.values = new ArrayList<>(Collections.nCopies(schedule.dag().getIdLimit(), List.of()));
  }

  abstract Value argument(Attribute.Input input, EVT type);

  /** The address of a stack object or a pooled constant. */
  Value object(SDNode node) {
    return accesses.object(node);
  }

  /** What a store puts in memory. */
  Poisonable<Concrete> stored(Poisonable<Concrete> value) {
    return value;
  }

  /**
   * The results of a node with one of the {@link NodeShapes}; nothing if it has no meaning here.
   */
  Optional<List<Value>> functionNode(SDNode node, List<Value> in) {
    return new EffectSemantics(accesses).evaluate(node, in).map(GraphRun::withChain);
  }

  static List<Value> withChain(List<Value> results) {
    List<Value> all = new ArrayList<>(results);
    all.add(Value.CHAIN);
    return all;
  }

  /** The edge of the first branch that was taken. */
  final Optional<SDNode> taken() {
    return taken;
  }

  final void take(SDNode edge) {
    taken = taken.or(() -> Optional.of(edge));
  }

  final void run(Schedule.Step step) {
    try {
      set(step.node(), evaluate(step));
    } catch (UndefinedBehaviorException e) {
      throw new UndefinedBehaviorException(e.getMessage() + ", in " + step.node());
    }
  }

  final void set(SDNode node, List<Poisonable<Concrete>> results) {
    values.set(node.getId(), results);
  }

  final Value valueOf(SDValue value) {
    return Value.from(values.get(value.node().getId()).get(value.resNo()));
  }

  final List<Value> operandsOf(SDNode node) {
    return Value.from(operands(node));
  }

  final List<Poisonable<Concrete>> operands(SDNode node) {
    List<Poisonable<Concrete>> operands = new ArrayList<>(node.getNumOperands());
    for (int i = 0; i < node.getNumOperands(); i++) {
      SDValue operand = node.getOperand(i);
      operands.add(values.get(operand.node().getId()).get(operand.resNo()));
    }
    return operands;
  }

  private List<Poisonable<Concrete>> evaluate(Schedule.Step step) {
    if (step.isScalable()) {
      throw new UnsupportedOperationException(
          "scalable vectors are not supported, in " + step.node());
    }
    List<Poisonable<Concrete>> in = operands(step.node());
    if (step.pure().isPresent()) {
      return pure.semantics().evaluate(step.pure().get(), in);
    }
    return switch (step.node().getOpcode().signature()) {
      case LOAD, STORE, MASKED_LOAD, MASKED_STORE, GATHER, SCATTER -> access(step.node(), in);
      case LIBRARY_CALL ->
          ValueParts.call(pure, (LibCallSDNode) step.node(), in)
              .orElseGet(() -> Value.toConcrete(other(step, Value.from(in))));
      default -> Value.toConcrete(impure(step, Value.from(in)));
    };
  }

  /** The nodes that need more than their operands: the arguments, an address, or the target. */
  private List<Value> impure(Schedule.Step step, List<Value> in) {
    SDNode node = step.node();
    return switch (node.getOpcode().signature()) {
      case ARGUMENT ->
          List.of(argument((Attribute.Input) node.getAttribute(), node.getValueType(0)));

      case FRAME_INDEX, CONSTANT_POOL -> List.of(object(node));
      case BRANCH -> branch(node, Optional.of(true));
      case BRCOND -> branch(node, pure.truth(in.get(1)));
      case BR_CC -> branch(node, pure.compare(node.getCondCode(), in.get(1), in.get(2)));

      default -> other(step, in);
    };
  }

  private List<Poisonable<Concrete>> access(SDNode node, List<Poisonable<Concrete>> in) {
    // Each kind of store has its value after its chain.
    if (WRITES.contains(node.getOpcode())) {
      in.set(1, stored(in.get(1)));
    }
    List<Poisonable<Concrete>> results = new ArrayList<>(accesses.meanings().evaluate(node, in));
    results.add(Value.CHAIN.toConcrete());
    return results;
  }

  private List<Value> other(Schedule.Step step, List<Value> in) {
    SDNode node = step.node();
    if (node.getOpcode() == PseudoOpcode.Return || node.getOpcode() == ISD.BasicBlock) {
      return List.of(Value.CHAIN);
    }
    List<Value> results =
        semantics
            .evaluate(node, in, accesses.memory())
            .or(() -> step.isFunctionNode() ? functionNode(node, in) : Optional.empty())
            .orElseThrow(
                () ->
                    new UnsupportedOperationException(
                        "the interpreter has no meaning for " + node));
    for (int i = 0; i < Math.max(results.size(), node.getNumValues()); i++) {
      if (results.size() != node.getNumValues()
          || !results.get(i).type().equals(node.getValueType(i))) {
        throw new IllegalStateException("the target gave values of the wrong types for " + node);
      }
    }
    return results;
  }

  private List<Value> branch(SDNode node, Optional<Boolean> isTaken) {
    if (taken.isEmpty()
        && isTaken.orElseThrow(
            () -> new UndefinedBehaviorException("a branch depends on poison"))) {
      take(node.getOperand(node.getNumOperands() - 1).node());
    }
    return List.of(Value.CHAIN);
  }
}
