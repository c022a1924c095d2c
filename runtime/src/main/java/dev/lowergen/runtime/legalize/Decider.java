package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the rule for a node whose operands are done: simplify, then its types, then its cell. */
final class Decider {
  private static final Cell SIMPLER = new Cell.Other("it can be simpler");
  private static final Cell COMBINED = new Cell.Other("the target combines it");
  private static final Cell CONVENTION = new Cell.Other("the target takes other types here");

  /** No rule applies. The engine adds the node and the chain of rules to the reason. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason, @Nullable RuntimeException cause) {
      super(reason, cause, false, false);
    }
  }

  private final TargetLowering lowering;
  private final TargetLoweringBase tables;
  private final Context context;

  Decider(TargetLowering lowering, Context context) {
    this.lowering = lowering;
    this.tables = lowering.tables();
    this.context = context;
  }

  /** All that comes before the node's cell is read; null if nothing does. */
  @Nullable Decision prepare(SDNode node, @Nullable EVT illegal, boolean foldFreely) {
    Site site = new Site(context, node);
    boolean carrier = illegal != null && Carriers.isCarrier(site);
    Term simpler = Simplifier.apply(site, carrier, foldFreely || illegal != null);
    if (simpler != null) {
      return new Decision(SIMPLER, "simplified", site.results(simpler));
    } else if (carrier) {
      return null;
    }
    Decision decision =
        tables.hasTargetDAGCombine(node.getOpcode())
            ? replacement(node, COMBINED, ask(node, COMBINED, lowering::performDAGCombine))
            : null;
    if (decision == null && illegal != null) {
      decision = askAboutIllegalTypes(node);
    }
    Term conventional = decision == null ? Shapes.apply(site) : null;
    if (conventional != null) {
      return new Decision(CONVENTION, "converted", site.results(conventional));
    }
    return decision != null || illegal == null ? decision : byType(site, illegal);
  }

  /** What a cell that is not Legal comes to; the node's own values if it may stay after all. */
  Decision byCell(SDNode node, Cell cell) {
    Site site = new Site(context, node);
    if (cell.action() == CUSTOM) {
      Outcome outcome = ask(node, cell, lowering::lowerOperation);
      Decision replaced = replacement(node, cell, outcome);
      if (replaced != null) {
        return replaced;
      } else if (outcome != Outcome.generic() || Legality.staysWhenExpanded(node.getOpcode())) {
        return new Decision(cell, "kept", node.getValues());
      }
    }
    context.lowering(cell);
    Decision promoted = promote(site, cell, context::isOpen);
    if (promoted != null) {
      return promoted;
    }
    Term expanded = Expansions.apply(site, cell.action() == LegalizeAction.LIB_CALL);
    if (expanded != null) {
      return new Decision(cell, Decision.EXPANDED, site.results(expanded));
    } else if (node.getOpcode() == ISD.FREEZE
        || (cell.action() == CUSTOM && Selects.isConditionalBranch(site))) {
      return new Decision(cell, "kept", node.getValues());
    }
    // A destination that an earlier attempt taught the rules to avoid is better than no way.
    promoted = promote(site, cell, destination -> !context.isLowering(destination));
    if (promoted == null) {
      throw new Refusal(
          cell + ", and neither a rewrite nor a library routine applies" + LibraryCalls.hint(site),
          null);
    }
    return promoted;
  }

  private static @Nullable Decision promote(Site site, Cell cell, Predicate<Cell> usable) {
    Promotions.Promoted promoted =
        cell instanceof Cell.Operation operation && cell.action() == LegalizeAction.PROMOTE
            ? Promotions.apply(site, operation.type(), usable)
            : null;
    return promoted == null
        ? null
        : new Decision(
            cell,
            "promoted to " + promoted.to(),
            site.results(promoted.value()),
            promoted.inexact());
  }

  private Decision byType(Site site, EVT illegal) {
    Cell cell = new Cell.Type(illegal, context.types().conversion(illegal));
    Term legalized = TypeRules.apply(site, illegal);
    if (legalized == null) {
      throw new Refusal(
          cell
              + ", and no rule does that for "
              + site.node().getOpcode().name()
              + LibraryCalls.hint(site),
          null);
    }
    return new Decision(cell, "retyped", site.results(legalized));
  }

  /**
   * As in LLVM, the illegal type itself keys these cells. A node of an illegal type cannot be kept,
   * so any outcome but a replacement leaves it to the generic rule.
   */
  private @Nullable Decision askAboutIllegalTypes(SDNode node) {
    EVT asked = null;
    for (int i = 0; i < node.getNumValues() + node.getNumOperands(); i++) {
      EVT type = Types.nth(node, i);
      if (type.equals(asked) || context.types().isLegal(type)) {
        continue;
      }
      asked = type;
      if (tables.isOperationCustom(node.getOpcode(), type)) {
        Cell cell = new Cell.Operation(node.getOpcode(), type, CUSTOM);
        return context.isLowering(cell)
            ? null
            : replacement(node, cell, ask(node, cell, lowering::lowerOperation));
      }
    }
    return null;
  }

  private Outcome ask(SDNode node, Cell cell, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    try {
      return requireNonNull(handler.apply(node, context.dag()), "it returned null");
    } catch (UnsupportedOperationException e) {
      throw new Refusal(cell + ", and its handler does not support this: " + e.getMessage(), e);
    } catch (RuntimeException e) {
      throw new Refusal(cell + ", and its handler failed: " + e, e);
    }
  }

  private static @Nullable Decision replacement(SDNode node, Cell cell, Outcome outcome) {
    if (!(outcome instanceof Outcome.Replace replace)
        || replace.values().equals(node.getValues())) {
      return null;
    }
    List<EVT> types = replace.values().stream().map(SDValue::getValueType).toList();
    if (!types.equals(node.getValueTypes())) {
      throw new Refusal(
          cell + ", and its handler gave " + types + " in place of " + node.getValueTypes(), null);
    }
    return new Decision(cell, "handler", replace.values());
  }
}
