package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.engine.Rewrite;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One rule applied to one node. Its nodes belong to the legalizer's working graph. */
public final class Step {
  private final Rewrite rewrite;
  private final @Nullable Step cause;

  Step(Rewrite rewrite, @Nullable Step cause) {
    this.rewrite = rewrite;
    this.cause = cause;
  }

  /** Returns the node that could not stay as it was. */
  public SDNode node() {
    return rewrite.node();
  }

  /** Returns why. */
  public Cell cell() {
    return rewrite.cell();
  }

  /** Returns what takes the place of each result; the node's own if a handler kept it. */
  public List<SDValue> replacement() {
    return rewrite.replacement();
  }

  /** Returns whether the tables ordered a promotion that can change the result. */
  public boolean isInexact() {
    return rewrite.isInexact();
  }

  /** Returns the step that made the node, unless it is one of the graph's own. */
  public Optional<Step> cause() {
    return Optional.ofNullable(cause);
  }

  /** Returns the node, the reason, the rule and the new nodes, indented by the step's depth. */
  @Override
  public String toString() {
    return rewrite.toString();
  }
}
