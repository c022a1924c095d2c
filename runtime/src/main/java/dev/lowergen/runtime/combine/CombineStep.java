package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;

/**
 * One rewrite. Later ones may change or delete its nodes, but not its text.
 *
 * @param node the node that was rewritten
 * @param reason whether the target's hook or a generic combine did it, in words
 * @param replacement what takes the place of each result
 * @param text the node, the reason, the combine's name and the new nodes, as a trace shows them
 */
public record CombineStep(SDNode node, String reason, List<SDValue> replacement, String text) {
  /** Copies the values. */
  public CombineStep {
    replacement = List.copyOf(replacement);
  }

  /** Returns whether it is the work of a hook or of a spec's {@code Combine}. */
  public boolean isByTarget() {
    return reason.equals(HookCall.REASON);
  }

  @Override
  public String toString() {
    return text;
  }
}
