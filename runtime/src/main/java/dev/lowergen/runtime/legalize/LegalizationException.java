package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.combine.CombineException;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.legalize.engine.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A graph cannot be legalized. The message names the node, the cell and the rules that led there.
 */
public final class LegalizationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable SourceLocation location;

  LegalizationException(Refusal refusal) {
    super(refusal.getMessage(), refusal.getCause());
    this.location = refusal.location().orElse(null);
  }

  LegalizationException(CombineException failure) {
    super(failure.getMessage(), failure.getCause());
    this.location = failure.getLocation().orElse(null);
  }

  /** The same failure, in a part of a function. */
  LegalizationException(String where, LegalizationException failure) {
    super(where + ": " + failure.getMessage(), failure.getCause());
    this.location = failure.location;
  }

  LegalizationException(String message, Optional<UnsupportedOperationException> cause) {
    super(message, cause.orElse(null));
    this.location = null;
  }

  /** Returns the place in the user's program that the node comes from. */
  public Optional<SourceLocation> getLocation() {
    return Optional.ofNullable(location);
  }

  /**
   * Returns whether this is a declared limit and no fault in the tables: a type that the legalizer
   * does not take, or a handler's {@link UnsupportedOperationException}.
   */
  public boolean isUnsupported() {
    return getCause() instanceof UnsupportedOperationException;
  }
}
