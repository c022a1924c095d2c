package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.dag.SourceLocation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A target's combine hook has thrown an exception, which is then the cause, or broken the graph.
 */
public final class CombineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable SourceLocation location;

  CombineException(String message, @Nullable SourceLocation location, @Nullable Throwable cause) {
    super(message, cause);
    this.location = location;
  }

  /** Returns the place in the user's program that the hook's node comes from. */
  public Optional<SourceLocation> getLocation() {
    return Optional.ofNullable(location);
  }
}
