package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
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
  private static final int MOST_NODES_FOR_ONE = 1_000_000;

  // What is known of a node. These are bytes in an array, since a graph may have millions.
  private static final byte UNSEEN = 0;
  private static final byte ON_STACK = 1;
  private static final byte STAYS = 2;
  private static final byte POSTPONED = 3;
  private static final byte REPLACED = 4;
  private static final byte REPLACED_WHILE_FINISHING = 5;

  /** A node that is being resolved: first its operands, and then its replacement. */
  private static final class Frame {
    final SDNode node;
    @Nullable Step cause;
    @Nullable List<SDValue> replacement;
    int next;

    Frame(SDNode node, @Nullable Step cause) {
      this.node = node;
      this.cause = cause;
    }
  }

  private record Postponed(Cell cell, @Nullable Step cause) {}

  private final Context context;
  private final Decider decider;
  private final Consumer<Step> trace;
  private final SelectionDAG work;
  private final Deque<Frame> stack = new ArrayDeque<>();
  private final Map<SDNode, Postponed> postponed = new HashMap<>();
  private byte[] states = new byte[1024];

  private final Substitution replacements = new Substitution();
  private int nodeLimit;

  /**
   * Folding must not turn what a constant is lowered to back into that constant. So finishing folds
   * less, and does not trust the replacements from before.
   */
  private boolean finishing;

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
    if (states[node.getId()] != POSTPONED) {
      return null;
    }
    finishing = true;
    Postponed waiting = requireNonNull(postponed.get(node));
    Step step = step(node, waiting.cause(), waiting.cell());
    return step == null || step.keepsNode()
        ? null
        : step.replacement().stream().map(value -> resolve(value, step)).toList();
  }

  boolean hasPostponed() {
    return !postponed.isEmpty();
  }

  LegalizationException cycleAt(SDNode node) {
    Postponed waiting = postponed.get(node);
    return cycle(node, waiting == null ? null : waiting.cause());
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

  private boolean isReplaced(SDNode node) {
    return states[node.getId()] >= REPLACED;
  }

  private SDValue resolved(SDValue value) {
    return isReplaced(value.node()) ? replacements.get(value) : value;
  }

  /** Returns whether the node had to be put on the stack. */
  private boolean visit(SDNode node, @Nullable Step cause) {
    if (node.getId() >= states.length) {
      states = Arrays.copyOf(states, 2 * work.getIdLimit());
    }
    byte state = states[node.getId()];
    if (state == ON_STACK) {
      throw cycle(node, cause);
    } else if (state != UNSEEN && !(finishing && state == REPLACED)) {
      return false;
    }
    states[node.getId()] = ON_STACK;
    stack.push(new Frame(node, cause));
    return true;
  }

  private void advance(Frame frame) {
    SDNode node = frame.node;
    if (frame.replacement == null) {
      while (frame.next < node.getNumOperands()) {
        if (visit(node.getOperand(frame.next++).node(), frame.cause)) {
          return;
        }
      }
      frame.next = 0;
      frame.replacement = replace(frame);
    }
    List<SDValue> replacement = frame.replacement;
    if (replacement != null) {
      while (frame.next < replacement.size()) {
        if (visit(replacement.get(frame.next++).node(), frame.cause)) {
          return;
        }
      }
      replacements.put(node, replacement, this::resolved);
      states[node.getId()] = finishing ? REPLACED_WHILE_FINISHING : REPLACED;
    } else if (states[node.getId()] != POSTPONED) {
      states[node.getId()] = STAYS;
    }
    stack.pop();
  }

  /** What takes the place of a node whose operands have been resolved; null if nothing does. */
  private @Nullable List<SDValue> replace(Frame frame) {
    SDNode node = frame.node;
    for (int i = 0; i < node.getNumOperands(); i++) {
      if (isReplaced(node.getOperand(i).node())) {
        SDValue[] operands = new SDValue[node.getNumOperands()];
        for (int k = 0; k < operands.length; k++) {
          operands[k] = resolved(node.getOperand(k));
        }
        return work.getNodeLike(node, operands).getValues();
      }
    }
    Step step = step(node, frame.cause, null);
    if (step == null || step.keepsNode()) {
      return null;
    }
    frame.cause = step;
    return step.replacement();
  }

  /** Runs the rule for a cell or, given none, whichever rule the node needs first. */
  private @Nullable Step step(SDNode node, @Nullable Step cause, @Nullable Cell cell) {
    int firstNewId = work.getIdLimit();
    context.enter(cause);
    Decision decision;
    try {
      decision = cell != null ? decider.byCell(node, cell) : decide(node, cause);
    } catch (Decider.Refusal refusal) {
      throw new LegalizationException(
          node, requireNonNull(refusal.getMessage()), cause, (RuntimeException) refusal.getCause());
    } catch (UnsupportedOperationException unsupported) {
      throw new LegalizationException(
          node, requireNonNull(unsupported.getMessage()), cause, unsupported);
    }
    if (decision == null) {
      return null;
    }
    Step step = new Step(node, decision, firstNewId, cause);
    if (step.depth() > MOST_RULES_DEEP) {
      throw new LegalizationException(
          node, "the rules make no progress within " + MOST_RULES_DEEP + " rules deep", step, null);
    } else if (work.getIdLimit() > nodeLimit) {
      String reason = "one operation has grown past the limit of " + MOST_NODES_FOR_ONE + " nodes";
      throw new LegalizationException(node, reason, step, null);
    }
    trace.accept(step);
    return step;
  }

  private @Nullable Decision decide(SDNode node, @Nullable Step cause) {
    EVT illegal = context.types().firstIllegal(node);
    Decision decision = decider.prepare(node, illegal, !finishing);
    if (decision != null || illegal != null) {
      return decision;
    }
    Cell cell = Legality.obstacle(node, context.tables());
    if (cell != null && isWorthLookingInto(node)) {
      states[node.getId()] = POSTPONED;
      postponed.put(node, new Postponed(cell, cause));
      return null;
    }
    return cell == null ? null : decider.byCell(node, cell);
  }

  private static boolean isWorthLookingInto(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT, LEAF, BUILD_VECTOR, CONCAT, BUILD_PAIR, BITCAST ->
          true;
      case SETCC -> !node.getValueType(0).isVector();
      default -> false;
    };
  }
}
