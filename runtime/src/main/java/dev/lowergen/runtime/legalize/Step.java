package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.combine.CombineStep;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.engine.Rewrite;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One rule or combine applied to one node. Its nodes belong to a working graph, and may change. */
public final class Step {
  private final SDNode node;
  private final Cell cell;
  private final List<SDValue> replacement;
  private final boolean inexact;
  private final boolean byTarget;
  private final @Nullable Step cause;
  private final Supplier<String> text;

  Step(Rewrite rewrite, @Nullable Step cause) {
    this.node = rewrite.node();
    this.cell = rewrite.cell();
    this.replacement = rewrite.replacement();
    this.inexact = rewrite.isInexact();
    this.byTarget = cell.action() == LegalizeAction.CUSTOM && !rewrite.isExpansion();
    this.cause = cause;
    this.text = rewrite::toString;
  }

  Step(CombineStep combine) {
    this.node = combine.node();
    this.cell = new Cell.Other(combine.reason());
    this.replacement = combine.replacement();
    this.inexact = false;
    this.byTarget = combine.isByTarget();
    this.cause = null;
    this.text = combine::text;
  }

  /** Returns the node that could not stay as it was. */
  public SDNode node() {
    return node;
  }

  /** Returns why. */
  public Cell cell() {
    return cell;
  }

  /** Returns what takes the place of each result; the node's own if a handler kept it. */
  public List<SDValue> replacement() {
    return replacement;
  }

  /** Returns whether the tables ordered a promotion that can change the result. */
  public boolean isInexact() {
    return inexact;
  }

  /** Returns whether a handler, a hook or a rule of the spec decided, and no generic rule. */
  public boolean isByTarget() {
    return byTarget;
  }

  /** Returns the step that made the node, unless it is one of the graph's own. */
  public Optional<Step> cause() {
    return Optional.ofNullable(cause);
  }

  /** Returns the node, the reason, the rule and the new nodes, indented by the step's depth. */
  @Override
  public String toString() {
    return text.get();
  }
}
