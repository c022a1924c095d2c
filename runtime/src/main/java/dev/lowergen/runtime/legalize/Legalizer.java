package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.combine.CombineException;
import dev.lowergen.runtime.combine.Combiner;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.engine.ByteOrders;
import dev.lowergen.runtime.legalize.engine.Driver;
import dev.lowergen.runtime.legalize.engine.Legality;
import dev.lowergen.runtime.legalize.engine.Refusal;
import dev.lowergen.runtime.legalize.engine.Rewrite;
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Rewrites graphs so that a target can select every node. It holds no state between graphs.
 *
 * <p>It obeys the tables where they can work. Where they cannot, as with a promotion to nowhere or
 * two expansions that lead to each other, it takes any other way that gives the right result.
 */
public final class Legalizer {
  /** A hook may keep making a node that the legalizer takes apart. Then the legalizer goes last. */
  private static final int MOST_COMBINES_AFTER = 4;

  private final TargetLowering lowering;
  private final Optional<Combiner> combiner;
  private final Optional<Consumer<Step>> trace;

  private Legalizer(
      TargetLowering lowering, Optional<Combiner> combiner, Optional<Consumer<Step>> trace) {
    this.lowering = lowering;
    this.combiner = combiner;
    this.trace = trace;
  }

  /**
   * Legalizes with a target's tables and handlers, and runs the {@link Combiner} before and after.
   */
  public static Legalizer of(TargetLowering lowering) {
    return new Legalizer(lowering, Optional.of(Combiner.of(lowering)), Optional.empty());
  }

  /** Returns a legalizer that runs the target's combine hooks, and no generic combines. */
  public Legalizer withoutGenericCombines() {
    return new Legalizer(lowering, combiner.map(Combiner::withoutGenericCombines), trace);
  }

  /** Returns a legalizer that runs no combiner at all, and so none of the target's hooks. */
  public Legalizer withoutCombiner() {
    return new Legalizer(lowering, Optional.empty(), trace);
  }

  /** Returns a legalizer that reports each step as it takes it, in abandoned attempts too. */
  public Legalizer withTrace(Consumer<Step> listener) {
    return new Legalizer(
        lowering,
        combiner.map(plain -> plain.withTrace(step -> listener.accept(new Step(step)))),
        Optional.of(listener));
  }

  /**
   * Returns a new graph with the same meaning, in which every type is legal and every cell is Legal
   * or a Custom one that its handler kept. The new graph has the target's {@link Conventions}:
   * truth values are converted, and a graph that leaves its byte order open adopts the target's.
   * The graph that is given does not change.
   *
   * @throws LegalizationException if there is no way, a handler or a hook fails, or the graph
   *     states another byte order than the target's
   */
  public SelectionDAG legalize(SelectionDAG graph) {
    try {
      return combiner.isPresent() ? legalizeAndCombine(graph, combiner.get()) : legalizeOnly(graph);
    } catch (Refusal refusal) {
      throw new LegalizationException(refusal);
    } catch (CombineException failure) {
      throw new LegalizationException(failure);
    }
  }

  private SelectionDAG legalizeAndCombine(SelectionDAG graph, Combiner stage) {
    SelectionDAG combined = graph.copyLiveNodes();
    stage.combine(combined, CombineLevel.BEFORE_LEGALIZING);
    SelectionDAG legal = legalizeOnly(combined);
    for (int round = 0; round < MOST_COMBINES_AFTER; round++) {
      Combiner.Result result = stage.combine(legal, CombineLevel.AFTER_LEGALIZING);
      if (result == Combiner.Result.UNCHANGED) {
        break;
      } else if (result == Combiner.Result.CHANGED) {
        legal = legal.copyLiveNodes();
        break;
      }
      legal = legalizeOnly(legal);
    }
    ByteOrders.settle(graph.getConventions(), lowering.tables(), legal);
    return legal;
  }

  private SelectionDAG legalizeOnly(SelectionDAG graph) {
    return new Driver(lowering, trace.map(Legalizer::asSteps).orElse(rewrite -> {}))
        .legalize(graph);
  }

  /** A rewrite is reported after its cause, so the step for that cause is known already. */
  private static Consumer<Rewrite> asSteps(Consumer<Step> listener) {
    Map<Rewrite, Step> steps = new HashMap<>();
    return rewrite -> {
      Step step = new Step(rewrite, steps.get(rewrite.cause()));
      steps.put(rewrite, step);
      listener.accept(step);
    };
  }

  /** Returns the first node with an illegal type, or a cell that is neither Legal nor Custom. */
  public static Optional<String> findIllegal(SelectionDAG graph, TargetLoweringBase tables) {
    return Legality.findIllegal(graph.getNodes(), new TargetTypes(tables));
  }
}
