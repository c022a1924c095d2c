package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.simplify.Simplifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the generic combine for a node. Any node that is not named here is opaque. */
public final class GenericCombines {
  private final RuleContext context;
  private final CombineLevel level;

  public GenericCombines(RuleContext context, CombineLevel level) {
    this.context = context;
    this.level = level;
  }

  /** Folds constants and identities, with the legalizer's own simplifier. */
  public @Nullable Combination simplify(SDNode node) {
    if (!Simplifier.mayApply(node)) {
      return null;
    }
    RuleNode ruleNode = new RuleNode(context, node);
    Term simpler;
    try {
      simpler = Simplifier.apply(ruleNode, false, level == CombineLevel.BEFORE_LEGALIZING);
    } catch (UnsupportedOperationException leftForTheLegalizer) {
      return null;
    }
    // The simplifier fills junk bits with whatever is at hand, and that must not be poison.
    return simpler == null || (Poison.addsJunkBits(node) && Poison.mayBeIn(simpler))
        ? null
        : combination("simplified", ruleNode, simpler);
  }

  public @Nullable Combination find(SDNode node) {
    return null;
  }

  private static @Nullable Combination combination(
      String name, RuleNode node, @Nullable Term made) {
    List<SDValue> values = made == null ? null : node.results(made);
    return values == null || values.get(0).node() == node.sdNode()
        ? null
        : new Combination(name, values, null);
  }
}
