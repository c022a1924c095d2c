package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Rewrites graphs so that a target can select every node. It holds no state between graphs.
 *
 * <p>It obeys the tables where they can work. Where they cannot, as with a promotion to nowhere or
 * two expansions that lead to each other, it takes any other way that gives the right result.
 */
public final class Legalizer {
  private final TargetLowering lowering;
  private final Consumer<Step> trace;

  private Legalizer(TargetLowering lowering, Consumer<Step> trace) {
    this.lowering = lowering;
    this.trace = trace;
  }

  /** Legalizes with a target's tables and handlers. */
  public static Legalizer of(TargetLowering lowering) {
    return new Legalizer(lowering, step -> {});
  }

  /** Returns a legalizer that reports each step as it takes it, in abandoned attempts too. */
  public Legalizer withTrace(Consumer<Step> listener) {
    return new Legalizer(lowering, listener);
  }

  /**
   * Returns a new graph with the same meaning, in which every type is legal and every cell is Legal
   * or a Custom one that its handler kept. The new graph has the target's {@link Conventions}:
   * truth values are converted, and a graph that leaves its byte order open adopts the target's.
   *
   * @throws LegalizationException if there is no way, a handler fails, or the graph states another
   *     byte order than the target's
   */
  public SelectionDAG legalize(SelectionDAG graph) {
    requireByteOrder(graph.getConventions(), lowering.tables());
    // A Custom or Promote cell looks like a way out until it turns out to be expanded itself. If
    // that ends in a refusal, the rules get another try in which they know better.
    Set<Cell> hollow = new HashSet<>();
    while (true) {
      Set<Cell> lowered = new HashSet<>();
      try {
        return attempt(graph, hollow, step -> note(step, lowered));
      } catch (LegalizationException refusal) {
        // The cells that led to the refusal are blamed first, since the others may be needed.
        if (refusal.getCause() != null
            || !(blame(refusal.cells(), hollow) || blame(lowered, hollow))) {
          throw refusal;
        }
      }
    }
  }

  private static void requireByteOrder(Conventions source, TargetLoweringBase tables) {
    if (source.byteOrder().isPresent() && source.littleEndian() != tables.isLittleEndian()) {
      String order = source.littleEndian() ? "little" : "big";
      throw new LegalizationException(
          "the graph is " + order + "-endian, and " + tables.getName() + " is not");
    }
  }

  /** Returns whether any of the cells is news. */
  private static boolean blame(Collection<Cell> cells, Set<Cell> hollow) {
    return hollow.addAll(
        cells.stream()
            .filter(
                c -> c.action() == LegalizeAction.CUSTOM || c.action() == LegalizeAction.PROMOTE)
            .toList());
  }

  /** A promotion is as hollow as the cell that it leads to. */
  private void note(Step step, Set<Cell> lowered) {
    trace.accept(step);
    for (Step at = step.isExpansion() ? step : null;
        at != null;
        at =
            at.cause()
                .filter(cause -> cause.cell().action() == LegalizeAction.PROMOTE)
                .orElse(null)) {
      lowered.add(at.cell());
    }
  }

  private SelectionDAG attempt(SelectionDAG graph, Set<Cell> hollow, Consumer<Step> listener) {
    TargetLoweringBase tables = lowering.tables();
    SelectionDAG work = new SelectionDAG(Conventions.of(tables));
    Context context = new Context(work, tables, hollow, Intake.firstFreeSlot(graph));
    Rewriter rewriter = new Rewriter(context, new Decider(lowering, context), listener);
    SelectionDAG legal = new Intake(graph, context, rewriter).run();
    Optional<String> problem = findIllegal(legal, context.types());
    if (problem.isPresent()) {
      throw new IllegalStateException("the legalizer left " + problem.get());
    }
    if (graph.getConventions().byteOrder().isEmpty()
        && tables.isLittleEndian()
        && legal.getNodes().stream().noneMatch(Legalizer::showsByteOrder)) {
      legal.leaveByteOrderOpen();
    }
    return legal;
  }

  /** Whether the node may mean something else in the other byte order. */
  private static boolean showsByteOrder(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case LOAD, STORE -> true;
      case BITCAST -> !node.getValueType(0).hasSameLanes(node.getOperand(0).getValueType());
      case UNCHECKED -> node.getNumValues() > 0 && node.getNumOperands() > 0;
      default -> false;
    };
  }

  /** Returns the first node with an illegal type, or a cell that is neither Legal nor Custom. */
  public static Optional<String> findIllegal(SelectionDAG graph, TargetLoweringBase tables) {
    return findIllegal(graph, new Types(tables));
  }

  private static Optional<String> findIllegal(SelectionDAG graph, Types types) {
    for (SDNode node : graph.getNodes()) {
      EVT illegal = types.firstIllegal(node);
      Cell cell = illegal == null ? Legality.obstacle(node, types.tables()) : null;
      boolean mayStay =
          cell == null || cell.action() == LegalizeAction.CUSTOM || node.getOpcode() == ISD.FREEZE;
      if (illegal != null || !mayStay) {
        return Optional.of(
            node + ", where " + (illegal != null ? illegal + " is not legal" : cell));
      }
    }
    return Optional.empty();
  }
}
