package dev.lowergen.runtime.legalize.engine;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.Wrappers;
import dev.lowergen.runtime.legalize.rules.Expansions;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicStrategies;
import dev.lowergen.runtime.legalize.rules.atomic.Atomics;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.legalize.rules.compare.Selects;
import dev.lowergen.runtime.legalize.rules.function.FunctionRules;
import dev.lowergen.runtime.legalize.rules.memory.IndexedAccesses;
import dev.lowergen.runtime.legalize.rules.promote.Promotions;
import dev.lowergen.runtime.legalize.simplify.Simplifier;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.legalize.types.OperandTypeFixer;
import dev.lowergen.runtime.legalize.types.TypeRules;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks the rule for a node whose operands have been legalized. It tries to simplify the node, then
 * makes its types legal, and last does what its cell says.
 */
final class RuleChooser {
  private static final Cell SIMPLER = new Cell.Other("it can be simpler");

  private static final Cell ABSTRACT = new Cell.Other("the target does this in its own way");
  private static final Cell CONVENTION = new Cell.Other("the target takes other types here");

  /** No rule applies. The {@link Rewriter} adds the node and the chain of rules to the reason. */
  static final class NoRule extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Cell cell;

    NoRule(Cell cell, String problem, @Nullable RuntimeException cause) {
      super(cell + ", and " + problem, cause, false, false);
      this.cell = cell;
    }
  }

  private final TargetLowering lowering;
  private final TargetLoweringBase tables;
  private final RuleContext context;
  private final RetryPlan retries;

  RuleChooser(TargetLowering lowering, RuleContext context, RetryPlan retries) {
    this.retries = retries;
    this.lowering = lowering;
    this.tables = lowering.tables();
    this.context = context;
  }

  /**
   * A short cut for the commonest nodes that need no rule: wrappers, and Legal constants,
   * arithmetic and accesses. {@link #prepare} and their cells would say the same. It throws
   * nothing.
   */
  boolean plainlyStays(SDNode node) {
    if (!(node.getOpcode() instanceof ISD opcode) || node.getNumValues() == 0) {
      return false;
    }
    TargetTypes types = context.types();
    EVT type = node.getValueType(0);
    if (!types.isLegal(type)) {
      return node.getNumOperands() > 0
          && types.hasConversion(type)
          && Wrappers.isWrapper(node, types)
          && !ConstantValues.isConstant(node.getOperand(0).node());
    }
    boolean hasUsualOperands =
        switch (opcode.signature()) {
          case INTEGER_CONSTANT, INTEGER_BINARY, FLOAT_BINARY, CHAINS -> true;
          case LOAD, STORE -> types.firstIllegal(node) == null;
          case SHIFT -> types.isUsualShift(node);
          case SETCC -> types.isUsualComparison(node);
          default -> false;
        };
    return hasUsualOperands
        && !Simplifier.mayApply(node)
        && Legality.obstacle(node, tables) == null;
  }

  /** Simplifies the node or changes its types. Null if it needs neither, and its cell is next. */
  @Nullable Decision prepare(SDNode node, @Nullable EVT illegal, boolean foldFreely) {
    RuleNode ruleNode = new RuleNode(context, node);
    boolean isWrapper = illegal != null && Wrappers.isWrapper(node, context.types());
    Term simpler = Simplifier.apply(ruleNode, isWrapper, foldFreely || illegal != null);
    if (simpler != null) {
      return new Decision(SIMPLER, "simplified", ruleNode.results(simpler));
    } else if (isWrapper) {
      return null;
    }
    Term lowered = FunctionRules.apply(ruleNode);
    lowered = lowered == null && AtomicStrategies.covers(node) ? Atomics.apply(ruleNode) : lowered;
    if (lowered != null) {
      return new Decision(ABSTRACT, "lowered", ruleNode.results(lowered));
    }
    Decision decision = illegal != null ? askAboutIllegalTypes(node) : null;
    Term conventional = decision == null ? OperandTypeFixer.apply(ruleNode) : null;
    if (conventional != null) {
      return new Decision(CONVENTION, "converted", ruleNode.results(conventional));
    }
    return decision != null || illegal == null ? decision : byType(ruleNode, illegal);
  }

  /** Carries out a cell that is not Legal. A node that stays is replaced by its own values. */
  Decision byCell(SDNode node, Cell cell) {
    RuleNode ruleNode = new RuleNode(context, node);
    if (cell.action() == CUSTOM) {
      Outcome outcome = ask(node, cell);
      Decision replaced = replacement(node, cell, outcome);
      if (replaced != null) {
        return replaced;
      } else if (outcome != Outcome.generic()
          || node.getOpcode().has(Property.STAYS_WHEN_EXPANDED)) {
        return new Decision(cell, "kept", node.getValues());
      } else if (retries.keeps(cell) && !new AccessPieces(ruleNode).isMisaligned()) {
        return new Decision(cell, "kept, for want of a generic way", node.getValues());
      }
    }
    context.startLowering(cell);
    Decision promoted = promote(ruleNode, cell, context::isUsable);
    if (promoted != null) {
      return promoted;
    }
    Term expanded = Expansions.apply(ruleNode, cell.action() == LegalizeAction.LIB_CALL);
    if (expanded != null) {
      return new Decision(cell, Decision.EXPANDED, ruleNode.results(expanded));
    } else if (node.getOpcode() == ISD.FREEZE
        || (cell.action() == CUSTOM && Selects.isConditionalBranch(ruleNode))) {
      return new Decision(cell, "kept", node.getValues());
    }
    // A destination that an earlier attempt taught the rules to avoid is better than no way.
    promoted = promote(ruleNode, cell, destination -> !context.isLowering(destination));
    if (promoted == null) {
      throw new NoRule(
          cell, "neither a rewrite nor a library routine applies" + hint(ruleNode), null);
    }
    return promoted;
  }

  private static String hint(RuleNode node) {
    return node.sdNode().getOpcode().has(Property.LEGAL_MEANS_CUSTOM)
        ? "; a handler must lower it, even where its cell is Legal"
        : node.sdNode().getOpcode().has(Property.LEGAL_MEANS_EXPAND)
            ? "; as in LLVM, Legal means Expand for this opcode, so make it Custom"
            : LibraryCalls.hint(node);
  }

  private static @Nullable Decision promote(RuleNode ruleNode, Cell cell, Predicate<Cell> usable) {
    Promotions.Promoted promoted =
        cell instanceof Cell.Operation operation && cell.action() == LegalizeAction.PROMOTE
            ? Promotions.apply(ruleNode, operation.type(), usable)
            : null;
    return promoted == null
        ? null
        : new Decision(
            cell,
            "promoted to " + promoted.to(),
            ruleNode.results(promoted.value()),
            promoted.inexact());
  }

  private Decision byType(RuleNode ruleNode, EVT illegal) {
    Cell cell = new Cell.Type(illegal, context.types().conversion(illegal));
    Term legalized = TypeRules.apply(ruleNode, illegal);
    if (legalized == null) {
      throw new NoRule(
          cell,
          "no rule does that for "
              + ruleNode.sdNode().getOpcode().name()
              + LibraryCalls.hint(ruleNode),
          null);
    }
    return new Decision(cell, "retyped", ruleNode.results(legalized));
  }

  /**
   * As in LLVM, the illegal type itself keys these cells. A node of an illegal type cannot be kept,
   * so any outcome but a replacement leaves it to the generic rule.
   */
  private @Nullable Decision askAboutIllegalTypes(SDNode node) {
    Cell cell =
        IndexedAccesses.covers(node)
            ? Cell.Indexed.of((MemSDNode) node, tables)
            : customCellOfIllegalType(node);
    return cell == null || cell.action() != CUSTOM || context.isLowering(cell)
        ? null
        : replacement(node, cell, ask(node, cell));
  }

  private @Nullable Cell customCellOfIllegalType(SDNode node) {
    EVT asked = null;
    for (int i = 0; i < node.getNumValues() + node.getNumOperands(); i++) {
      EVT type = TargetTypes.resultOrOperandType(node, i);
      if (type.equals(asked) || context.types().isLegal(type)) {
        continue;
      }
      asked = type;
      if (tables.isOperationCustom(node.getOpcode(), type)) {
        return new Cell.Operation(node.getOpcode(), type, CUSTOM);
      }
    }
    return null;
  }

  private Outcome ask(SDNode node, Cell cell) {
    try {
      return requireNonNull(lowering.lowerOperation(node, context.dag()), "it returned null");
    } catch (UnsupportedOperationException e) {
      throw new NoRule(cell, "its handler does not support this: " + e.getMessage(), e);
    } catch (RuntimeException e) {
      throw new NoRule(cell, "its handler failed: " + e, e);
    }
  }

  private static @Nullable Decision replacement(SDNode node, Cell cell, Outcome outcome) {
    if (!(outcome instanceof Outcome.Replace replace)
        || replace.values().equals(node.getValues())) {
      return null;
    }
    List<EVT> types = Lists.map(replace.values(), SDValue::getValueType);
    if (!types.equals(node.getValueTypes())) {
      throw new NoRule(
          cell, "its handler gave " + types + " in place of " + node.getValueTypes(), null);
    }
    return new Decision(cell, "handler", replace.values());
  }
}
