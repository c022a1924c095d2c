package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.combine.CombineException;
import dev.lowergen.runtime.combine.CombineStep;
import dev.lowergen.runtime.combine.Combiner;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.rewrite.RulesFirst;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.select.Selector;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Lowers graphs for a target on any number of threads, and notes what the target's own code did.
 *
 * <p>That code may not be thread-safe, and may keep what it knows of a graph between two calls. So
 * the first call for a graph takes a lock, which is held until that graph is done.
 */
final class WatchedTarget {
  /**
   * What became of a graph.
   *
   * @param selected the graph of instructions, if the target has any; otherwise the legal one
   * @param runnable the selected graph, with meanings in place of the target's nodes
   * @param handled the types of the nodes with the tested opcode that went to a handler or a rule
   * @param path the opcodes that the target's code built, which identify the path that it took;
   *     empty if it changed nothing
   */
  record Lowered(
      SelectionDAG legal,
      SelectionDAG selected,
      SelectionDAG runnable,
      List<Step> steps,
      Set<EVT> handled,
      List<Opcode> path) {

    boolean isSelected() {
      return selected != legal;
    }
  }

  private static final int LEVELS_OF_PATH = 4;

  private final TargetLowering lowering;
  private final TargetLoweringBase tables;
  private final RuleSet rules;
  private final boolean hasJava;
  private final ReentrantLock lock = new ReentrantLock();
  private final Coverage coverage = new Coverage();

  WatchedTarget(TargetLowering lowering) {
    this.lowering = lowering;
    this.tables = lowering.tables();
    this.rules = RuleSet.of(tables);
    this.hasJava = !(lowering instanceof TargetLowering.WithoutHandlers);
  }

  TargetLoweringBase tables() {
    return tables;
  }

  TargetLowering lowering() {
    return lowering;
  }

  Coverage coverage() {
    return coverage;
  }

  /** Whether a Custom cell can lead to anything but the generic rule. */
  boolean hasOwnCode() {
    return hasJava || rules != RuleSet.NONE;
  }

  boolean combines(ISD opcode) {
    return (hasJava && tables.hasTargetDAGCombine(opcode)) || rules.combines(opcode);
  }

  /** Whether the target has a hook for an opcode, or a handler or rule on any type. */
  boolean hasCodeFor(ISD opcode) {
    return combines(opcode)
        || (hasOwnCode()
            && tables.getRelease().types().stream()
                .anyMatch(type -> tables.isOperationCustom(opcode, type)));
  }

  boolean selects(ISD opcode) {
    return !rules.patternsFor(opcode).isEmpty();
  }

  NodeSemantics semantics() {
    return lowering instanceof NodeSemantics own
        ? (node, operands, memory) -> underLock(() -> own.evaluate(node, operands, memory))
        : NodeSemantics.NONE;
  }

  /**
   * Legalizes a graph, and selects it if the target has instructions.
   *
   * @throws LegalizationException if the first fails
   * @throws SelectionException if the second does
   */
  Lowered lower(TestCase testCase) {
    // A TargetConstant is by definition one that selection leaves alone.
    boolean selects =
        testCase.opcode() != ISD.TargetConstant
            && testCase.opcode() != ISD.TargetConstantFP
            && !rules.instructions().isEmpty();
    return lower(testCase, tables, selects);
  }

  /** Legalizes a graph by other tables, with the same handlers, and selects nothing. */
  Lowered legalize(TestCase testCase, TargetLoweringBase other) {
    return lower(testCase, other, false);
  }

  private Lowered lower(TestCase testCase, TargetLoweringBase by, boolean selects) {
    try (Watcher watcher = new Watcher(by, testCase.opcode())) {
      // A generic combine could remove the very node whose cell is to be reached.
      SelectionDAG legal =
          Legalizer.of(RulesFirst.of(lowering, watcher))
              .withoutGenericCombines()
              .withTrace(watcher::noteStep)
              .legalize(testCase.graph());
      SelectionDAG selected = selects ? Selector.of(lowering).select(legal) : legal;
      SelectionDAG runnable = Meanings.inline(selected, lowering);
      return new Lowered(legal, selected, runnable, watcher.steps, watcher.handled, watcher.path);
    }
  }

  /** The legal graph before selection, in a form that can run. */
  SelectionDAG unselected(Lowered lowered) {
    return underLock(() -> Meanings.inline(lowered.legal(), lowering));
  }

  private <T> T underLock(Supplier<T> call) {
    lock.lock();
    try {
      return call.get();
    } finally {
      lock.unlock();
    }
  }

  /**
   * Whether a hook or a {@code Combine} changes a graph. Asking is far quicker than lowering it.
   */
  boolean isCombined(TestCase testCase) {
    try (Watcher watcher = new Watcher(tables, testCase.opcode())) {
      List<CombineStep> steps = new ArrayList<>();
      Combiner combiner =
          Combiner.of(RulesFirst.of(lowering, watcher))
              .withoutGenericCombines()
              .withTrace(steps::add);
      SelectionDAG graph = testCase.graph().copyLiveNodes();
      combiner.combine(graph, CombineLevel.BEFORE_LEGALIZING);
      if (Legalizer.findIllegal(graph, tables).isEmpty()) {
        combiner.combine(graph, CombineLevel.AFTER_LEGALIZING);
      }
      return steps.stream().anyMatch(CombineStep::isByTarget);
    } catch (CombineException | UnsupportedOperationException forLoweringToReport) {
      return true;
    }
  }

  /**
   * The opcodes of the tested node's operands and of what takes its place, if a generic combine
   * changes it.
   */
  Optional<List<Opcode>> genericChange(TestCase testCase) {
    List<Opcode> change = new ArrayList<>();
    Combiner.of(TargetLowering.withoutHandlers(tables))
        .withTrace(
            step -> {
              if (change.isEmpty() && step.node().getOpcode() == testCase.opcode()) {
                step.node().getOperands().forEach(operand -> change.add(operand.getOpcode()));
                step.replacement().forEach(value -> change.add(value.getOpcode()));
              }
            })
        .combine(testCase.graph().copyLiveNodes(), CombineLevel.BEFORE_LEGALIZING);
    return change.isEmpty() ? Optional.empty() : Optional.of(change);
  }

  /** Wraps the target's lowering while one graph is lowered, to record what it does. */
  private final class Watcher implements TargetLowering, AutoCloseable {
    final List<Step> steps = new ArrayList<>();
    final Set<EVT> handled = new HashSet<>();
    final List<Opcode> path = new ArrayList<>();
    private final TargetLoweringBase shown;
    private final ISD tested;

    Watcher(TargetLoweringBase shown, ISD tested) {
      this.shown = shown;
      this.tested = tested;
      if (rules != RuleSet.NONE) {
        lockForThisGraph(); // Rules call their predicates and helpers directly.
      }
    }

    @Override
    public TargetLoweringBase tables() {
      return shown;
    }

    @Override
    public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
      lockForThisGraph();
      Outcome outcome = lowering.lowerOperation(node, dag);
      coverage.handled(node, tables);
      noteHandled(node);
      return outcome;
    }

    @Override
    public Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
      lockForThisGraph();
      return lowering.performDAGCombine(node, dag);
    }

    void noteStep(Step step) {
      steps.add(step);
      if (step.isByTarget() && step.node().getOpcode() == tested) {
        noteHandled(step.node());
        boolean isKept =
            step.cell().action() == LegalizeAction.CUSTOM
                && step.replacement().equals(step.node().getValues());
        if (!isKept) {
          path.add(tested);
          step.replacement().forEach(value -> noteMade(value.node(), step.node(), LEVELS_OF_PATH));
        }
      }
    }

    private void noteHandled(SDNode node) {
      if (node.getOpcode() == tested && hasOwnCode()) {
        handled.addAll(node.getValueTypes());
        node.getOperands().forEach(operand -> handled.add(operand.getValueType()));
      }
    }

    /**
     * Adds to the path the top few levels of the new nodes, which are those with a greater id than
     * the replaced one.
     */
    private void noteMade(SDNode made, SDNode replaced, int levels) {
      if (levels > 0 && made.getId() > replaced.getId()) {
        path.add(made.getOpcode());
        made.getOperands().stream()
            .limit(3)
            .forEach(operand -> noteMade(operand.node(), replaced, levels - 1));
      }
    }

    private void lockForThisGraph() {
      if (hasJava && !lock.isHeldByCurrentThread()) {
        lock.lock();
      }
    }

    @Override
    public void close() {
      if (lock.isHeldByCurrentThread()) {
        lock.unlock();
      }
    }
  }
}
