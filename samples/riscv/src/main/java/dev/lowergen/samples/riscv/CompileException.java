package dev.lowergen.samples.riscv;

import dev.lowergen.runtime.dag.SourceLocation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The module is one that this compiler cannot take. */
final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Optional<SourceLocation> location;

  CompileException(String message) {
    this(Optional.empty(), message);
  }

  CompileException(Optional<SourceLocation> location, @Nullable String message) {
    super(message);
    this.location = location;
  }

  /** Empty if the fault is in the module as a whole. */
  Optional<SourceLocation> location() {
    return location;
  }
}
