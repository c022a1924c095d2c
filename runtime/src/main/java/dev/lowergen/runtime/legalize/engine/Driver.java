package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.RuleContext;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Legalizes one graph, in as many attempts as it takes.
 *
 * <p>Rules count on Custom and Promote cells. But a handler may leave its node to the generic rule,
 * and that rule may need the very operation that was being expanded. When an attempt is refused,
 * the next one avoids such cells.
 */
public final class Driver {
  private final TargetLowering lowering;
  private final Consumer<Rewrite> trace;
  private final Optional<EnclosingFunction> function;
  private final Set<Cell> avoided = new HashSet<>();

  /** The Custom and Promote cells that ended in an expansion during this attempt. */
  private final Set<Cell> expanded = new HashSet<>();

  public Driver(
      TargetLowering lowering, Consumer<Rewrite> trace, Optional<EnclosingFunction> function) {
    this.function = function;
    this.lowering = lowering;
    this.trace = trace;
  }

  /** Throws the last attempt's {@link Refusal} once there is no cell left to avoid. */
  public SelectionDAG legalize(SelectionDAG graph) {
    ByteOrders.requireSame(graph.getConventions(), lowering.tables());
    while (true) {
      try {
        return attempt(graph);
      } catch (Refusal refusal) {
        // The cells that led to the refusal are avoided first, since the others may be needed.
        if (refusal.getCause() != null || !(avoid(refusal.cells()) || avoid(expanded))) {
          throw refusal;
        }
      }
    }
  }

  private SelectionDAG attempt(SelectionDAG graph) {
    expanded.clear();
    TargetLoweringBase tables = lowering.tables();
    SelectionDAG work = new SelectionDAG(Conventions.of(tables));
    RuleContext context =
        new RuleContext(
            work,
            tables,
            avoided,
            firstFreeSlot(graph, function.map(EnclosingFunction::firstFreeSlot).orElse(0)),
            function);
    Rewriter rewriter = new Rewriter(context, new RuleChooser(lowering, context), this::note);
    SelectionDAG legal = new GraphFeeder(graph, context, rewriter).run();

    Optional<String> problem = Legality.findIllegal(legal.getNodes(), context.types());
    if (problem.isPresent()) {
      throw new IllegalStateException("the legalizer left " + problem.get());
    }
    ByteOrders.settle(graph.getConventions(), tables, legal);
    return legal;
  }

  private void note(Rewrite rewrite) {
    trace.accept(rewrite);
    if (rewrite.isExpansion()) {
      if (isAvoidable(rewrite.cell())) {
        expanded.add(rewrite.cell());
      }
      // If a promoted operation had to be expanded, the retry cannot count on its Promote cell.
      for (Rewrite cause = rewrite.cause();
          cause != null && cause.cell().action() == LegalizeAction.PROMOTE;
          cause = cause.cause()) {
        expanded.add(cause.cell());
      }
    }
  }

  /** Avoids the Custom and Promote cells among these, and returns whether any of them is new. */
  private boolean avoid(Collection<Cell> cells) {
    return avoided.addAll(cells.stream().filter(Driver::isAvoidable).toList());
  }

  private static boolean isAvoidable(Cell cell) {
    return cell.action() == LegalizeAction.CUSTOM || cell.action() == LegalizeAction.PROMOTE;
  }

  /** The least index from some one on that is above those of all the graph's stack objects. */
  public static int firstFreeSlot(SelectionDAG graph, int least) {
    int free = least;
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Slot slot) {
        free = Math.max(free, slot.index() + 1);
      }
    }
    return free;
  }
}
