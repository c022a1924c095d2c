package dev.lowergen.runtime.legalize.rules.atomic;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Does an atomic operation in any of the {@link AtomicStrategies} that needs no loop. */
public final class Atomics {
  private final RuleNode node;
  private final AtomicStrategies strategies;
  private final SelectionDAG dag;

  private Atomics(RuleNode node, Predicate<Cell> usable) {
    this.node = node;
    this.strategies = new AtomicStrategies(node.types(), usable);
    this.dag = node.context().dag();
  }

  /** Null if the node is left to its cell, or to its handler. */
  public static @Nullable Term apply(RuleNode node) {
    Atomics atomics = new Atomics(node, node.context()::isUsable);
    return switch (atomics.strategies.of(node.sdNode())) {
      case NATIVE -> null;
      case LOOP ->
          throw new UnsupportedOperationException(
              node.context().function().isPresent()
                  ? "the target has no such access, and no way to compare and swap so many bytes"
                  : "it needs a loop that compares and swaps, which only a function can hold");
      default -> atomics.rewrite();
    };
  }

  /**
   * For a node whose types or cell keep it from staying, and which no handler has taken. Null if
   * that leaves only a loop.
   */
  public static @Nullable Term expand(RuleNode node) {
    return new Atomics(node, cell -> node.context().isUsable(cell) && !wasDeclined(node, cell))
        .rewrite();
  }

  /**
   * Whether a cell's handler has already declined this node. The handler of an illegal type is
   * asked before any rule. Its substitute's cell counts too, since that could lead back to this
   * opcode.
   */
  private static boolean wasDeclined(RuleNode node, Cell cell) {
    return cell instanceof Cell.Operation asked
        && (asked.opcode() == node.opcode()
            || asked.opcode() == AtomicStrategies.substitute(node.opcode()))
        && !node.isLegal(asked.type());
  }

  private @Nullable Term rewrite() {
    AtomicNode atomic = AtomicNode.of(dag, node.sdNode(), node.sdNode().getOperands());
    EVT memory = atomic.memory();
    EVT bits = EVT.getIntegerVT(memory.getSizeInBits());
    return switch (strategies.of(node.sdNode())) {
      case NATIVE ->
          finish(
              atomic,
              atomic.build(dag, strategies.register(memory).orElseThrow()),
              old -> dag.getExtOrTrunc(ISD.ANY_EXTEND, old, memory));
      case AS_INTEGER ->
          finish(atomic, atomic.as(dag, bits).build(dag, bits), old -> dag.getBitcast(memory, old));
      case BY_SUBSTITUTE -> finish(atomic, bySubstitute(atomic).build(dag, memory), old -> old);
      // Loops are made before legalizing, so after a handler has declined only a call is left.
      case CALL, LOOP ->
          strategies.canCall(atomic.opcode(), memory)
              ? finish(atomic, AtomicCalls.call(node.context(), atomic), old -> old)
              : null;
      case ON_CONTAINING_WORD -> {
        ContainingWord around =
            new ContainingWord(dag, atomic, strategies.word(), node.context().isLittleEndian());
        SDValue operand = around.inPlace(atomic.values().get(0));
        if (atomic.opcode() == ISD.ATOMIC_LOAD_AND) {
          operand = dag.getNode(ISD.OR, around.word(), operand, around.otherBytes());
        }
        yield finish(
            atomic,
            around
                .access(atomic.opcode(), atomic.place().ordering(), List.of(operand))
                .build(dag, around.word()),
            around::extract);
      }
    };
  }

  private AtomicNode bySubstitute(AtomicNode atomic) {
    Term zero = node.context().constant(0, atomic.memory());
    List<Term> values = atomic.values().stream().map(node.context()::term).toList();
    List<Term> others =
        switch (atomic.opcode()) {
          case ATOMIC_LOAD -> List.of(zero, zero);
          case ATOMIC_LOAD_SUB -> List.of(values.get(0).negate());
          case ATOMIC_LOAD_AND, ATOMIC_LOAD_CLR -> List.of(values.get(0).not());
          default -> values;
        };
    return atomic.as(
        requireNonNull(AtomicStrategies.substitute(atomic.opcode())),
        others.stream().map(Term::value).toList());
  }

  /**
   * The results that replace the node's. {@code held} converts the first result of {@code other} to
   * the old value in memory.
   */
  private Term finish(AtomicNode atomic, SDNode other, UnaryOperator<SDValue> held) {
    Term chain = node.context().term(other.getValue(other.getNumValues() - 1));
    if (atomic.opcode() == ISD.ATOMIC_STORE) {
      return chain;
    }
    List<SDValue> results =
        AtomicNode.results(
            dag, node.sdNode(), held.apply(other.getValue(0)), atomic.values(), chain.value());
    return node.context().merge(results.stream().map(node.context()::term).toArray(Term[]::new));
  }
}
