package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.SDNode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A graph cannot be legalized. The message names the node, the cell and the rules that led there.
 */
public final class LegalizationException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_STEPS_SHOWN = 12;

  private final transient @Nullable Step last;

  LegalizationException(
      SDNode node, String reason, @Nullable Step cause, @Nullable RuntimeException thrown) {
    super("cannot legalize " + node + ": " + reason + chain(cause), thrown);
    this.last = cause;
  }

  LegalizationException(String reason) {
    super(reason);
    this.last = null;
  }

  /** The cells on the way here. */
  List<Cell> cells() {
    return Stream.iterate(last, Objects::nonNull, step -> step.cause().orElse(null))
        .map(Step::cell)
        .toList();
  }

  /**
   * Returns whether this is a declared limit and no fault in the tables: a type that the legalizer
   * does not take, or a handler's {@link UnsupportedOperationException}.
   */
  public boolean isUnsupported() {
    return getCause() instanceof UnsupportedOperationException;
  }

  private static String chain(@Nullable Step last) {
    StringBuilder text = new StringBuilder();
    for (Step step = last; step != null; step = step.cause().orElse(null)) {
      int shown = requireNonNull(last).depth() - step.depth();
      if (shown < MOST_STEPS_SHOWN || step.depth() == 0) {
        text.append("\n  from ").append(step.headline());
      } else if (shown == MOST_STEPS_SHOWN) {
        text.append("\n  ... and ").append(step.depth()).append(" more");
      }
    }
    return text.toString();
  }
}
