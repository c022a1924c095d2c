package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.combine.rules.AddressSteps;
import dev.lowergen.runtime.combine.rules.Combination;
import dev.lowergen.runtime.combine.rules.Combine;
import dev.lowergen.runtime.combine.rules.CombineContext;
import dev.lowergen.runtime.combine.rules.GenericCombines;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.dag.UpdateListener;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.engine.Rewrite;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the {@link Combiner} on one graph. */
final class CombineRun {
  private static final String GENERIC_REASON = "it can be simpler";

  /** For a node and all that is made in its place. */
  private static final int MOST_REWRITES = 96;

  /** This is less, so a hook that undoes a generic combine has the last word. */
  private static final int MOST_GENERIC_REWRITES = 48;

  private final SelectionDAG graph;
  private final CombineLevel level;
  private final TargetLowering lowering;
  private final TargetLoweringBase tables;
  private final @Nullable Consumer<CombineStep> trace;

  private final RuleSet rules;
  private final CombineContext context;
  private final StayCheck stayCheck;
  private final Worklist worklist;
  private final Changes changes;

  /** The plain loads and stores that the generic combines have seen in a legal graph. */
  private final List<SDNode> accesses = new ArrayList<>();

  private boolean changed;
  private boolean hookChanged;

  CombineRun(
      SelectionDAG graph,
      CombineLevel level,
      TargetLowering lowering,
      TargetTypes types,
      @Nullable Consumer<CombineStep> trace) {
    this.graph = graph;
    this.level = level;
    this.lowering = lowering;
    this.tables = lowering.tables();
    this.trace = trace;
    this.rules = RuleSet.of(tables);
    RuleContext builder = new RuleContext(graph, types);
    this.changed = TargetConventions.adopt(builder);
    this.context = new CombineContext(builder, level);

    this.worklist = new Worklist(graph.getIdLimit());
    this.changes = new Changes(graph, worklist);
    this.stayCheck = new StayCheck(lowering, builder, changes);
  }

  Combiner.Result run(boolean generic) {
    graph.setCombineLevel(level);
    graph.setListener(changes);
    try {
      List<SDNode> nodes = liveNodes();
      // Hooks get the first look at the user's graph, before a generic combine changes its shape.
      if ((level == CombineLevel.BEFORE_LEGALIZING || !generic) && hasHookedNode(nodes)) {
        sweep(nodes, false);
        nodes = changed ? liveNodes() : nodes;
      }
      if (generic) {
        sweep(nodes, true);
      }
      Combiner.Result result = result();
      return result != Combiner.Result.NEEDS_LEGALIZING && joinAddressSteps() ? result() : result;
    } finally {
      graph.setListener(UpdateListener.NONE);
      graph.setLocation(null);
    }
  }

  /** Deletes the other nodes, and lists these with each after its operands. */
  private List<SDNode> liveNodes() {
    List<SDNode> nodes;
    try {
      nodes = graph.getNodes();
    } catch (IllegalStateException cycle) {
      throw hookChanged
          ? new CombineException("after the target's hooks, " + cycle.getMessage(), null, null)
          : cycle;
    }
    for (int i = nodes.size() - 1; i >= 0; i--) {
      changed |= graph.removeIfDead(nodes.get(i));
    }
    return nodes;
  }

  private boolean hasHookedNode(List<SDNode> nodes) {
    for (SDNode node : nodes) {
      if (isHooked(node)) {
        return true;
      }
    }
    return false;
  }

  private boolean isHooked(SDNode node) {
    Opcode opcode = node.getOpcode();
    return (opcode instanceof ISD || node.isTargetOpcode())
        && (tables.hasTargetDAGCombine(opcode) || rules.combines(opcode));
  }

  private void sweep(List<SDNode> nodes, boolean generic) {
    worklist.pushAll(nodes);
    for (SDNode node = worklist.pop(); node != null; node = worklist.pop()) {
      if (!node.isDeleted()) {
        changed |= visit(node, generic);
      }
    }
  }

  private boolean visit(SDNode node, boolean generic) {
    if (node instanceof MemSDNode access) {
      if (access.isIndexed()) {
        return false;
      } else if (generic && level == CombineLevel.AFTER_LEGALIZING) {
        accesses.add(access);
      }
    }
    int rewrites = worklist.rewritesInFamily(node);
    boolean mayRewrite = rewrites < MOST_GENERIC_REWRITES && !node.hasFlag(NodeFlag.UNIQUE);
    graph.setLocationOf(node);
    return (mayRewrite && offer(node, GenericCombines.SIMPLIFY))
        || (rewrites < MOST_REWRITES && isHooked(node) && callHook(node))
        || (mayRewrite && generic && offerToGeneric(node));
  }

  /** This comes last, since no hook or generic combine takes an indexed access. */
  private boolean joinAddressSteps() {
    boolean joined = false;
    for (SDNode access : accesses) {
      if (!access.isDeleted()) {
        graph.setLocationOf(access);
        joined |= offer(access, AddressSteps::join);
      }
    }
    changed |= joined;
    return joined;
  }

  private boolean offerToGeneric(SDNode node) {
    for (Combine combine : GenericCombines.of(node.getOpcode())) {
      if (offer(node, combine)) {
        return true;
      }
    }
    return false;
  }

  private boolean callHook(SDNode node) {
    HookCall call = new HookCall(node, graph, changes);
    int firstNewId = graph.getIdLimit();
    List<SDValue> values = call.ask(lowering);
    if (values != null) {
      report(node, HookCall.REASON, "hook", values, firstNewId);
      call.apply(values);
      hookChanged = true;
    }
    return changes.settle(node);
  }

  private boolean offer(SDNode node, Combine combine) {
    Combination found;
    try {
      found = combine.apply(context, node);
    } catch (UnsupportedOperationException typeWithoutRegisters) {
      found = null; // The legalizer will say so.
    }
    // Before legalizing, the simplifier makes only what it would make in the legalizer.
    boolean isTrusted =
        combine == GenericCombines.SIMPLIFY && level == CombineLevel.BEFORE_LEGALIZING;
    if (found != null && (isTrusted || suitsTheTarget(found, node))) {
      List<SDNode> created = changes.created();
      int firstNewId = created.isEmpty() ? graph.getIdLimit() : created.get(0).getId();
      report(node, GENERIC_REASON, found.name(), found.values(), firstNewId);
      graph.replaceAllUsesWith(node, found.values());
      Combination.Folded folded = found.folded();
      if (folded != null) {
        graph.replaceAllUsesWith(folded.node(), folded.values());
      }
    }
    return changes.settle(node);
  }

  /** A combine may have built more than it uses, and only what it uses matters. */
  private boolean suitsTheTarget(Combination found, SDNode old) {
    List<SDNode> created = List.copyOf(changes.created());
    Set<SDNode> used = new HashSet<>();
    found.values().forEach(value -> used.add(value.node()));
    for (int i = created.size() - 1; i >= 0; i--) {
      SDNode node = created.get(i);
      if (used.contains(node)) {
        if (level == CombineLevel.AFTER_LEGALIZING
            ? !stayCheck.mayStay(node)
            : node.getOpcode() != old.getOpcode() && stayCheck.needsExpanding(node)) {
          return false;
        }
        node.getOperands().forEach(operand -> used.add(operand.node()));
      }
    }
    return true;
  }

  private void report(
      SDNode node, String reason, String name, List<SDValue> values, int firstNewId) {
    if (trace != null) {
      String headline = node + "  // " + reason + ": " + name;
      trace.accept(
          new CombineStep(node, reason, values, Rewrite.describe(headline, values, firstNewId)));
    }
  }

  private Combiner.Result result() {
    if (hookChanged) {
      liveNodes();
    }
    if (level == CombineLevel.AFTER_LEGALIZING) {
      for (SDNode node : changes.touched()) {
        boolean mayStay = node.isDeleted() || stayCheck.mayStay(node);
        changes.settle(node);
        if (!mayStay) {
          return Combiner.Result.NEEDS_LEGALIZING;
        }
      }
    }
    return changed ? Combiner.Result.CHANGED : Combiner.Result.UNCHANGED;
  }
}
