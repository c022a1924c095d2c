package dev.lowergen.runtime.legalize.engine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.UpdateListener;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.Wrappers;
import dev.lowergen.runtime.legalize.rules.integer.GlueCarries;
import dev.lowergen.runtime.util.Lists;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Legalizes nodes, which is called resolving them here. It resolves a node's operands, applies one
 * rule, and resolves what that rule made. The working graph only grows, and the answer for each
 * node is remembered.
 *
 * <p>A resolved value of a legal type is a node that may stay. One of an illegal type is a
 * {@linkplain Wrappers wrapper} around such nodes.
 *
 * <p>Some nodes are postponed. A shift by a constant is easier to lower while the amount is still a
 * {@code Constant}, and not yet a load from the constant pool. So constants, and other nodes that
 * rules look into, are {@linkplain #finish finished} last, and only if a result needs them.
 *
 * <p>It always ends: a node met again while it is being resolved is a cycle, and both the depth of
 * rules and the number of nodes that one original node may become are bounded.
 */
final class Rewriter implements UpdateListener {
  private static final int MOST_RULES_DEEP = 200;

  /** A circle through the stack makes a new object each time, so it never meets a node again. */
  private static final int MOST_EXPANSIONS_OF_ONE_CELL = 8;

  private static final int MOST_NODES_FOR_ONE = 1_000_000;

  // What is known of a node. These are bytes in an array, since a graph may have millions.
  private static final byte UNSEEN = 0;
  private static final byte AWAITS_RULE = 1;
  private static final byte ON_STACK = 2;
  private static final byte STAYS = 3;
  private static final byte POSTPONED = 4;
  private static final byte REPLACED = 5;
  private static final byte REPLACED_WHILE_FINISHING = 6;

  /** A node that is being resolved: first its operands, and then its replacement. */
  private static final class Frame {
    final SDNode node;
    final @Nullable Frame below;
    @Nullable Rewrite cause;
    @Nullable List<SDValue> replacement;
    int next;

    Frame(SDNode node, @Nullable Rewrite cause, @Nullable Frame below) {
      this.below = below;
      this.node = node;
      this.cause = cause;
    }
  }

  private record Postponed(Cell cell, @Nullable Rewrite cause) {}

  private final RuleContext context;
  private final RuleChooser chooser;
  private final Consumer<Rewrite> trace;
  private final SelectionDAG work;

  // These three are by id.
  private final Map<Integer, Postponed> postponed = new HashMap<>();
  private byte[] states;
  private final ValueMap replacements;

  private int nodeLimit;

  /**
   * Whether postponed nodes are being lowered. Folding would turn the code for a constant back into
   * that constant, so from then on less is folded, and earlier replacements are worked out again.
   */
  private boolean finishing;

  Rewriter(RuleContext context, RuleChooser chooser, Consumer<Rewrite> trace, int expectedIdLimit) {
    this.states = new byte[expectedIdLimit];
    this.replacements = new ValueMap(expectedIdLimit);
    this.context = context;
    this.chooser = chooser;
    this.trace = trace;
    this.work = context.dag();
  }

  /** Most nodes are legal when they are made, and are settled here, with no frame and no rule. */
  @Override
  public void created(SDNode node) {
    if (node.getId() >= states.length) {
      states = Arrays.copyOf(states, 2 * work.getIdLimit());
    }
    if (operandsStay(node)) {
      states[node.getId()] = chooser.plainlyStays(node) ? STAYS : AWAITS_RULE;
    }
  }

  /** The working graph has wrappers and no true uses, so replacing them could not work. */
  @Override
  public void replacing(SDNode from, List<SDValue> to) {
    throw new IllegalStateException(
        "a handler can replace only its own node, by its outcome; do this in a combine hook");
  }

  SDValue resolve(SDValue value) {
    return states[value.node().getId()] == STAYS ? value : resolve(value, null);
  }

  /** The resolved values that replace a postponed node, or null if the node may stay. */
  @Nullable List<SDValue> finish(SDNode node) {
    if (states[node.getId()] != POSTPONED) {
      return null;
    }
    finishing = true;
    Postponed waiting = requireNonNull(postponed.get(node.getId()));
    Rewrite rewrite = applyRule(node, waiting.cause(), waiting.cell());
    return rewrite == null || rewrite.keepsNode()
        ? null
        : Lists.map(rewrite.replacement(), value -> resolve(value, rewrite));
  }

  boolean hasPostponed() {
    return !postponed.isEmpty();
  }

  Refusal cycleAt(SDNode node) {
    Postponed waiting = postponed.get(node.getId());
    return cycle(node, waiting == null ? null : waiting.cause());
  }

  private static Refusal cycle(SDNode node, @Nullable Rewrite cause) {
    return new Refusal(node, "the rules lead back to this node", cause, null);
  }

  private SDValue resolve(SDValue value, @Nullable Rewrite cause) {
    nodeLimit = work.getIdLimit() + MOST_NODES_FOR_ONE;
    for (Frame frame = enter(value.node(), cause, null); frame != null; ) {
      frame = advance(frame);
    }
    return resolved(value);
  }

  private boolean isReplaced(SDNode node) {
    return states[node.getId()] >= REPLACED;
  }

  private SDValue resolved(SDValue value) {
    return isReplaced(value.node()) ? replacements.get(value) : value;
  }

  /** Puts a node on the stack, and returns its frame; or null if it needs none. */
  private @Nullable Frame enter(SDNode node, @Nullable Rewrite cause, @Nullable Frame below) {
    byte state = states[node.getId()];
    boolean isOpen = state == UNSEEN || state == AWAITS_RULE || state == ON_STACK;
    return isOpen || (finishing && state == REPLACED) ? enterAnew(node, cause, below) : null;
  }

  private @Nullable Frame enterAnew(SDNode node, @Nullable Rewrite cause, @Nullable Frame below) {
    if (states[node.getId()] == ON_STACK) {
      throw cycle(node, cause);
    }
    boolean isReady = states[node.getId()] == AWAITS_RULE;
    states[node.getId()] = ON_STACK;
    Frame frame = new Frame(node, cause, below);
    return isReady && !startReplacing(frame, byRule(frame)) ? null : frame;
  }

  /** An operand is older than its user, so it has a state. */
  private boolean operandsStay(SDNode node) {
    for (int i = 0; i < node.getNumOperands(); i++) {
      byte state = states[node.getOperand(i).node().getId()];
      if (state != STAYS && state != POSTPONED) {
        return false;
      }
    }
    return true;
  }

  /** Works on the top frame until another is on top, and returns that. */
  private @Nullable Frame advance(Frame frame) {
    SDNode node = frame.node;
    if (frame.replacement == null) {
      while (frame.next < node.getNumOperands()) {
        Frame above = enter(node.getOperand(frame.next++).node(), frame.cause, frame);
        if (above != null) {
          return above;
        }
      }
      if (!startReplacing(frame, replace(frame))) {
        return frame.below;
      }
    }
    List<SDValue> replacement = requireNonNull(frame.replacement);
    while (frame.next < replacement.size()) {
      Frame above = enter(replacement.get(frame.next++).node(), frame.cause, frame);
      if (above != null) {
        return above;
      }
    }
    for (int i = 0; i < node.getNumValues(); i++) {
      replacements.put(node, i, resolved(replacement.get(i)));
    }
    states[node.getId()] = finishing ? REPLACED_WHILE_FINISHING : REPLACED;
    return frame.below;
  }

  /** Returns false if there is no replacement, and so the frame is done. */
  private boolean startReplacing(Frame frame, @Nullable List<SDValue> replacement) {
    frame.replacement = replacement;
    frame.next = 0;
    if (replacement == null && states[frame.node.getId()] != POSTPONED) {
      states[frame.node.getId()] = STAYS;
    }
    return replacement != null;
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
    return chooser.plainlyStays(node) ? null : byRule(frame);
  }

  private @Nullable List<SDValue> byRule(Frame frame) {
    Rewrite rewrite = applyRule(frame.node, frame.cause, null);
    if (rewrite == null || rewrite.keepsNode()) {
      return null;
    }
    frame.cause = rewrite;
    return rewrite.replacement();
  }

  /** Runs the rule for a cell or, given none, whichever rule the node needs first. */
  private @Nullable Rewrite applyRule(SDNode node, @Nullable Rewrite cause, @Nullable Cell cell) {
    int firstNewId = work.getIdLimit();
    context.startNode(cause);
    work.setLocationOf(node);
    Decision decision;
    try {
      decision = cell != null ? chooser.byCell(node, cell) : decide(node, cause);
    } catch (RuleChooser.NoRule noRule) {
      throw new Refusal(node, noRule, cause);
    } catch (UnsupportedOperationException unsupported) {
      throw new Refusal(node, requireNonNull(unsupported.getMessage()), cause, unsupported);
    }
    if (decision == null) {
      return null;
    }
    Rewrite rewrite = new Rewrite(node, decision, firstNewId, cause);
    if (rewrite.depth() > MOST_RULES_DEEP) {
      throw new Refusal(
          node,
          "the rules make no progress within " + MOST_RULES_DEEP + " rules deep",
          rewrite,
          null);
    } else if (rewrite.expandsItsCellMoreOftenThan(MOST_EXPANSIONS_OF_ONE_CELL)) {
      String reason = rewrite.cell() + ", and its expansion keeps leading back to it";
      throw new Refusal(node, reason, rewrite, null);
    } else if (work.getIdLimit() > nodeLimit) {
      String reason = "one operation has grown past the limit of " + MOST_NODES_FOR_ONE + " nodes";
      throw new Refusal(node, reason, rewrite, null);
    }
    trace.accept(rewrite);
    return rewrite;
  }

  private @Nullable Decision decide(SDNode node, @Nullable Rewrite cause) {
    EVT illegal = context.types().firstIllegal(node);
    Decision decision = chooser.prepare(node, illegal, !finishing);
    if (decision != null || illegal != null) {
      return decision;
    }
    Cell cell = Legality.obstacle(node, context.tables());
    if (cell != null && isPostponed(node)) {
      states[node.getId()] = POSTPONED;
      postponed.put(node.getId(), new Postponed(cell, cause));
      return null;
    }
    return cell == null ? null : chooser.byCell(node, cell);
  }

  private static boolean isPostponed(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT, LEAF, BUILD_VECTOR, CONCAT, BUILD_PAIR, BITCAST ->
          true;
      case SETCC -> !node.getValueType(0).isVector();
      case GLUE_OUT -> GlueCarries.isStandIn(node);
      default -> false;
    };
  }
}
