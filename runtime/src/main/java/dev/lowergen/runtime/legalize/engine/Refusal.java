package dev.lowergen.runtime.legalize.engine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.legalize.Cell;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An attempt has failed. The message names the node, the cell and the rules that led there. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_RULES_SHOWN = 12;

  private final transient List<Cell> cells;
  private final transient @Nullable SourceLocation location;

  Refusal(SDNode node, String reason, @Nullable Rewrite last, @Nullable Throwable thrown) {
    this(node, reason, last, thrown, List.of());
  }

  Refusal(SDNode node, RuleChooser.NoRule noRule, @Nullable Rewrite last) {
    this(node, requireNonNull(noRule.getMessage()), last, noRule.getCause(), List.of(noRule.cell));
  }

  private Refusal(
      SDNode node,
      String reason,
      @Nullable Rewrite last,
      @Nullable Throwable thrown,
      List<Cell> own) {
    super("cannot legalize " + node + ": " + reason + chain(last), thrown, false, false);
    this.cells =
        Stream.concat(
                own.stream(),
                Stream.iterate(last, Objects::nonNull, Rewrite::cause).map(Rewrite::cell))
            .toList();
    this.location = node.getLocation().orElse(null);
  }

  /** Refuses the graph as a whole. */
  Refusal(String reason) {
    super(reason, null, false, false);
    this.cells = List.of();
    this.location = null;
  }

  /** The place in the user's program that the refused node comes from. */
  public Optional<SourceLocation> location() {
    return Optional.ofNullable(location);
  }

  /** The cell that has no rule, if that is the reason, and those on the way here. */
  List<Cell> cells() {
    return cells;
  }

  private static String chain(@Nullable Rewrite last) {
    StringBuilder text = new StringBuilder();
    int shown = 0;
    for (Rewrite at = last; at != null; at = at.cause(), shown++) {
      if (shown < MOST_RULES_SHOWN || at.depth() == 0) {
        text.append("\n  from ").append(at.headline());
      } else if (shown == MOST_RULES_SHOWN) {
        text.append("\n  ... and ").append(at.depth()).append(" more");
      }
    }
    return text.toString();
  }
}
