package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Legalizes one graph, in as many attempts as it takes. After a refusal, the {@link RetryPlan} says
 * which cells the next attempt must do without.
 */
public final class Driver {
  private final TargetLowering lowering;
  private final TargetTypes types;
  private final @Nullable Consumer<Rewrite> trace;
  private final Optional<EnclosingFunction> function;
  private final RetryPlan retries = new RetryPlan();

  public Driver(
      TargetLowering lowering,
      TargetTypes types,
      @Nullable Consumer<Rewrite> trace,
      Optional<EnclosingFunction> function) {
    this.types = types;
    this.function = function;
    this.lowering = lowering;
    this.trace = trace;
  }

  /** Throws the last attempt's {@link Refusal} once there is nothing left to learn. */
  public SelectionDAG legalize(SelectionDAG graph) {
    ByteOrders.requireSame(graph.getConventions(), lowering.tables());
    while (true) {
      try {
        return attempt(graph);
      } catch (Refusal refusal) {
        if (refusal.getCause() != null || !retries.learnFrom(refusal)) {
          throw refusal;
        }
      }
    }
  }

  private SelectionDAG attempt(SelectionDAG graph) {
    int expectedNodes = 2 * graph.getIdLimit();
    SelectionDAG work = new SelectionDAG(types.conventions(), expectedNodes);
    RuleContext context =
        new RuleContext(
            work,
            types,
            retries.avoided(),
            () -> firstFreeSlot(graph, function.map(EnclosingFunction::firstFreeSlot).orElse(0)),
            function);
    Rewriter rewriter =
        new Rewriter(
            context, new RuleChooser(lowering, context, retries), this::note, expectedNodes);
    work.setListener(rewriter);
    new GraphFeeder(graph, context, rewriter).run();
    // The steps of a trace show the nodes of the working graph, so those must stay as they are.
    SelectionDAG legal = trace == null ? work.takeLiveNodes() : work.copyLiveNodes();

    Optional<String> problem = Legality.findIllegal(legal.getNodes(), context.types());
    if (problem.isPresent()) {
      throw new IllegalStateException("the legalizer left " + problem.get());
    }
    ByteOrders.settle(graph.getConventions(), types, legal);
    return legal;
  }

  private void note(Rewrite rewrite) {
    if (trace != null) {
      trace.accept(rewrite);
    }
    retries.note(rewrite);
  }

  /** The least index from some one on that is above those of all the graph's stack objects. */
  public static int firstFreeSlot(SelectionDAG graph, int least) {
    int free = least;
    for (SDNode node : graph.getStructuralNodes()) {
      if (node.getAttribute() instanceof Attribute.Slot slot) {
        free = Math.max(free, slot.index() + 1);
      }
    }
    return free;
  }
}
