package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.engine.Legality;
import dev.lowergen.runtime.legalize.rules.compare.Selects;
import dev.lowergen.runtime.legalize.types.OperandTypeFixer;

/** Tells whether the legalizer would leave a node of a legal graph as it is. */
record StayCheck(TargetLowering lowering, RuleContext context, Changes changes) {
  /** It may add nodes to the graph, which nothing uses. */
  boolean mayStay(SDNode node) {
    RuleNode ruleNode = new RuleNode(context, node);
    if (!ruleNode.hasLegalTypes() || OperandTypeFixer.apply(ruleNode) != null) {
      return false;
    }
    Cell cell = Legality.obstacle(node, context.tables());
    return cell == null
        || (cell.action() == LegalizeAction.CUSTOM
            ? handlerKeeps(ruleNode)
            : node.getOpcode() == ISD.FREEZE);
  }

  /** Whether a node is no constant, has legal types, and is an operation that the target lacks. */
  boolean needsExpanding(SDNode node) {
    if (ConstantValues.isConstant(node) || context.types().firstIllegal(node) != null) {
      return false;
    }
    Cell cell = Legality.obstacle(node, context.tables());
    return cell != null
        && (cell.action() == LegalizeAction.EXPAND || cell.action() == LegalizeAction.LIB_CALL);
  }

  /** A handler may keep a node for the sake of its operands, so an earlier answer will not do. */
  private boolean handlerKeeps(RuleNode node) {
    try {
      Outcome outcome =
          changes.onlyGrowing(() -> lowering.lowerOperation(node.sdNode(), context.dag()));
      return outcome == Outcome.generic()
          ? node.sdNode().getOpcode().has(Property.STAYS_WHEN_EXPANDED)
              || Selects.isConditionalBranch(node)
          : outcome == Outcome.keep() || Outcome.replace(node.sdNode().getValues()).equals(outcome);
    } catch (RuntimeException failure) {
      return false; // If the node is in the graph to stay, the legalizer will report this.
    }
  }
}
