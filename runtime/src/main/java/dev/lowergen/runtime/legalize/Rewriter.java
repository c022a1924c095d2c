package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.Signature;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine. It resolves a node by resolving its operands, applying one rule, and resolving what
 * that rule made. The working graph only grows, and the answer for each node is remembered.
 *
 * <p>A resolved value of a legal type is a node that may stay. One of an illegal type is a {@link
 * Carriers carrier}. Nodes that others like to look into, such as constants, are resolved without
 * reading their cell, and are {@linkplain #finish finished} only if they turn out to be needed.
 *
 * <p>It always ends: a node met again while it is being resolved is a cycle, and both the depth of
 * rules and the number of nodes that one original node may become are bounded.
 */
final class Rewriter {
  private static final int MOST_RULES_DEEP = 200;
  private static final int MOST_NODES_FOR_ONE = 4_000_000;

  /** What is known about one node of the working graph. */
  private static final class State {
    final SDNode node;
    @Nullable Step cause;
    @Nullable List<SDValue> replacement;
    SDValue @Nullable [] resolved;
    @Nullable Cell postponed;
    int next;
    boolean stays;
    boolean foldedFreely;

    State(SDNode node) {
      this.node = node;
    }
  }

  private final Context context;
  private final Decider decider;
  private final Consumer<Step> trace;
  private final SelectionDAG work;
  private @Nullable State[] states = new State[1024];
  private final Deque<State> stack = new ArrayDeque<>();
  private int nodeLimit;

  /** Folding must not turn what a constant was lowered to back into that constant. */
  private boolean foldFreely = true;

  Rewriter(Context context, Decider decider, Consumer<Step> trace) {
    this.context = context;
    this.decider = decider;
    this.trace = trace;
    this.work = context.dag();
  }

  SDValue resolve(SDValue value) {
    return resolve(value, null);
  }

  /** The resolved values that replace a postponed node, or null if the node may stay. */
  @Nullable List<SDValue> finish(SDNode node) {
    State state = requireNonNull(states[node.getId()]);
    Cell cell = state.postponed;
    if (cell == null) {
      return null;
    }
    foldFreely = false;
    state.postponed = null;
    Step step = step(state, () -> decider.byCell(node, cell));
    if (step == null || step.replacement().equals(node.getValues())) {
      return null;
    }
    return step.replacement().stream().map(value -> resolve(value, step)).toList();
  }

  LegalizationException cycleAt(SDNode node) {
    return cycle(node, requireNonNull(states[node.getId()]).cause);
  }

  private static LegalizationException cycle(SDNode node, @Nullable Step cause) {
    return new LegalizationException(node, "the rules lead back to this node", cause, null);
  }

  private SDValue resolve(SDValue value, @Nullable Step cause) {
    nodeLimit = work.getIdLimit() + MOST_NODES_FOR_ONE;
    visit(value.node(), cause);
    while (!stack.isEmpty()) {
      advance(stack.element());
    }
    return resolved(value);
  }

  private SDValue resolved(SDValue value) {
    State state = requireNonNull(states[value.node().getId()]);
    return state.stays ? value : requireNonNull(state.resolved)[value.resNo()];
  }

  /** Returns whether the node had to be put on the stack. */
  private boolean visit(SDNode node, @Nullable Step cause) {
    if (node.getId() >= states.length) {
      states = Arrays.copyOf(states, 2 * work.getIdLimit());
    }
    State state = states[node.getId()];
    if (state != null
        && (state.stays || (state.resolved != null && state.foldedFreely == foldFreely))) {
      return false;
    } else if (state != null && state.resolved == null) {
      throw cycle(node, cause);
    }
    state = new State(node);
    state.cause = cause;
    state.foldedFreely = foldFreely;
    states[node.getId()] = state;
    stack.push(state);
    return true;
  }

  private void advance(State state) {
    SDNode node = state.node;
    if (state.replacement == null) {
      while (state.next < node.getNumOperands()) {
        if (visit(node.getOperand(state.next++).node(), state.cause)) {
          return;
        }
      }
      state.next = 0;
      state.replacement = replace(state);
    }
    List<SDValue> replacement = state.replacement;
    if (replacement == null) {
      state.stays = true;
    } else {
      while (state.next < replacement.size()) {
        if (visit(replacement.get(state.next++).node(), state.cause)) {
          return;
        }
      }
      SDValue[] values = new SDValue[replacement.size()];
      Arrays.setAll(values, i -> resolved(replacement.get(i)));
      state.resolved = values;
    }
    stack.pop();
  }

  /** What takes the place of a node whose operands have been resolved; null if nothing does. */
  private @Nullable List<SDValue> replace(State state) {
    SDNode node = state.node;
    for (int i = 0; i < node.getNumOperands(); i++) {
      if (!requireNonNull(states[node.getOperand(i).node().getId()]).stays) {
        SDValue[] operands = new SDValue[node.getNumOperands()];
        Arrays.setAll(operands, k -> resolved(node.getOperand(k)));
        return work.getNode(
                node.getOpcode(), node.getValueTypes(), List.of(operands), node.getAttribute())
            .getValues();
      }
    }
    Step step = step(state, () -> decide(state));
    return step == null || step.replacement().equals(node.getValues()) ? null : step.replacement();
  }

  private @Nullable Decision decide(State state) {
    SDNode node = state.node;
    Decision decision = decider.prepare(node, foldFreely);
    if (decision != null || context.types().firstIllegal(node) != null) {
      return decision;
    }
    Cell cell = Legality.obstacle(node, context.tables());
    if (cell != null && isWorthLookingInto(node)) {
      state.postponed = cell;
      return null;
    }
    return cell == null ? null : decider.byCell(node, cell);
  }

  private static boolean isWorthLookingInto(SDNode node) {
    return switch (Signature.of(node.getOpcode())) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT, LEAF, BUILD_VECTOR, CONCAT, BUILD_PAIR, BITCAST ->
          true;
      case SETCC -> !node.getValueType(0).isVector();
      default -> false;
    };
  }

  /** Runs a rule. What it makes is then caused by this step. */
  private @Nullable Step step(State state, Supplier<@Nullable Decision> rule) {
    SDNode node = state.node;
    int firstNewId = work.getIdLimit();
    context.enter(state.cause);
    Decision decision;
    try {
      decision = rule.get();
    } catch (Decider.Refusal refusal) {
      throw new LegalizationException(
          node,
          requireNonNull(refusal.getMessage()),
          state.cause,
          (RuntimeException) refusal.getCause());
    } catch (UnsupportedOperationException unsupported) {
      throw new LegalizationException(
          node, requireNonNull(unsupported.getMessage()), state.cause, unsupported);
    }
    if (decision == null) {
      return null;
    }
    Step step = new Step(node, decision, firstNewId, state.cause);
    if (step.depth() > MOST_RULES_DEEP || work.getIdLimit() > nodeLimit) {
      String limit =
          step.depth() > MOST_RULES_DEEP
              ? MOST_RULES_DEEP + " rules deep"
              : MOST_NODES_FOR_ONE + " nodes";
      throw new LegalizationException(
          node, "the rules make no progress within " + limit, step, null);
    }
    trace.accept(step);
    state.cause = step;
    return step;
  }
}
