package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.combine.CombineException;
import dev.lowergen.runtime.combine.Combiner;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.engine.ByteOrders;
import dev.lowergen.runtime.legalize.engine.Driver;
import dev.lowergen.runtime.legalize.engine.Legality;
import dev.lowergen.runtime.legalize.engine.Refusal;
import dev.lowergen.runtime.legalize.engine.Rewrite;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.rewrite.RulesFirst;
import dev.lowergen.runtime.util.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Rewrites graphs, functions and programs to the types and operations that a target has. Give it
 * your subclass of the generated lowering class, or just tables, as here:
 *
 * <pre>{@code
 * SDValue x = dag.getArgument(0, MVT.i64);
 * dag.setRoot(List.of(dag.getNode(ISD.ADD, MVT.i64, x, x)));
 * SelectionDAG legal = Legalizer.of(TargetLowering.withoutHandlers(tables)).legalize(dag);
 * assert Legalizer.findIllegal(legal, tables).isEmpty();
 * }</pre>
 *
 * <p>Make one legalizer for a target and keep it, since it remembers what it learns about the
 * target's types. One graph has no effect on the result for the next, and threads may share a
 * legalizer if they may share its handlers.
 *
 * <p>It obeys the tables where they can work. Where they cannot, as with a promotion that has no
 * legal destination or two expansions that lead to each other, it takes any other way that gives
 * the right result.
 */
public final class Legalizer {
  /** A hook and the legalizer may undo each other for ever. After so many rounds, we stop. */
  private static final int MOST_COMBINES_AFTER = 4;

  private final TargetLowering lowering;
  private final TargetTypes types;
  private final Optional<Combiner> combiner;
  private final Optional<Consumer<Step>> trace;

  private Legalizer(
      TargetLowering lowering, Optional<Combiner> combiner, Optional<Consumer<Step>> trace) {
    this.lowering = lowering;
    this.types = new TargetTypes(lowering.tables());
    this.combiner = combiner;
    this.trace = trace;
  }

  /**
   * Legalizes with a target's tables and handlers, and runs the {@link Combiner} before and after.
   */
  public static Legalizer of(TargetLowering lowering) {
    return new Legalizer(
        RulesFirst.of(lowering), Optional.of(Combiner.of(lowering)), Optional.empty());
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
    return legalize(graph, Optional.empty());
  }

  /**
   * Returns a function with the same meaning whose blocks are all legal. Its values cross blocks
   * and calls in legal parts, its type and those of its calls say where each part travels, and it
   * has no switch, memory copy or {@code LibCall}. Its callers and callees must be legalized for
   * the same target.
   *
   * @throws LegalizationException as for a graph
   */
  public Function legalize(Function function) {
    return new FunctionLegalizer(
            function, types, (graph, around) -> legalize(graph, Optional.of(around)))
        .run();
  }

  /**
   * Returns a program with each function legalized.
   *
   * @throws LegalizationException as for a graph, or if the target has other pointers
   */
  public Program legalize(Program program) {
    return legalize(program, () -> Lists.map(program.functions(), this::legalize));
  }

  /**
   * Like {@link #legalize(Program)}, with the same result, on all processors. The handlers, the
   * hooks and any trace must be safe to call from several threads at once.
   */
  public Program legalizeInParallel(Program program) {
    return legalize(program, () -> program.mapInParallel(this::legalize));
  }

  private Program legalize(Program program, Supplier<List<Function>> functions) {
    TargetLoweringBase tables = lowering.tables();
    if (tables.getWordTy().isEmpty() || !tables.getPointerTy(0).equals(program.pointer())) {
      throw new LegalizationException(
          "the program's pointers are "
              + program.pointer()
              + ", and those of "
              + tables.getName()
              + " are not",
          Optional.empty());
    }
    return new Program(
        program.pointer(), Conventions.of(tables), program.globals(), functions.get());
  }

  private SelectionDAG legalize(SelectionDAG graph, Optional<EnclosingFunction> function) {
    try {
      return combiner.isPresent()
          ? legalizeAndCombine(graph, function, combiner.get())
          : legalizeOnly(graph, function);
    } catch (Refusal refusal) {
      throw new LegalizationException(refusal);
    } catch (CombineException failure) {
      throw new LegalizationException(failure);
    }
  }

  private SelectionDAG legalizeAndCombine(
      SelectionDAG graph, Optional<EnclosingFunction> function, Combiner stage) {
    SelectionDAG combined = graph.copyLiveNodes();
    stage.combine(combined, CombineLevel.BEFORE_LEGALIZING);
    SelectionDAG legal = legalizeOnly(combined, function);
    for (int round = 0; round < MOST_COMBINES_AFTER; round++) {
      Combiner.Result result = stage.combine(legal, CombineLevel.AFTER_LEGALIZING);
      if (result == Combiner.Result.UNCHANGED) {
        break;
      } else if (result == Combiner.Result.CHANGED) {
        legal = trace.isEmpty() ? legal.takeLiveNodes() : legal.copyLiveNodes();
        break;
      }
      legal = legalizeOnly(legal, function.map(EnclosingFunction::afterPrologue));
    }
    ByteOrders.settle(graph.getConventions(), types, legal);
    return legal;
  }

  private SelectionDAG legalizeOnly(SelectionDAG graph, Optional<EnclosingFunction> function) {
    return new Driver(lowering, types, trace.map(Legalizer::asSteps).orElse(null), function)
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
