package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;

/**
 * A lowering that tries a def's {@code Lower} and {@code Combine} rules before its Java. The
 * legalizer and the combiner make one by themselves.
 */
public final class RulesFirst implements TargetLowering {
  private final TargetLowering owner;
  private final TargetLowering handlers;
  private final RuleSet rules;

  private RulesFirst(TargetLowering owner, TargetLowering handlers) {
    this.owner = owner;
    this.handlers = handlers;
    this.rules = RuleSet.of(handlers.tables());
  }

  /** Returns the lowering with its rules, or itself if it has none. */
  public static TargetLowering of(TargetLowering handlers) {
    return handlers instanceof RulesFirst ? handlers : of(handlers, handlers);
  }

  /** Likewise, for handlers that stand in front of the class with the predicates and helpers. */
  public static TargetLowering of(TargetLowering owner, TargetLowering handlers) {
    return RuleSet.of(handlers.tables()) == RuleSet.NONE
        ? handlers
        : new RulesFirst(owner, handlers);
  }

  @Override
  public TargetLoweringBase tables() {
    return handlers.tables();
  }

  @Override
  public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
    Rewriting rewriting = new Rewriting(owner, dag).of(node);
    return rules.lower(rewriting)
        ? Outcome.replace(rewriting.replacement())
        : handlers.lowerOperation(node, dag);
  }

  @Override
  public Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
    Rewriting rewriting = new Rewriting(owner, dag).of(node);
    if (!rules.combine(rewriting)) {
      return tables().hasTargetDAGCombine(node.getOpcode())
          ? handlers.performDAGCombine(node, dag)
          : Outcome.generic();
    }
    rewriting
        .foldedChain()
        .ifPresent(chains -> dag.replaceAllUsesWith(chains.getKey(), chains.getValue()));
    return Outcome.replace(rewriting.replacement());
  }
}
