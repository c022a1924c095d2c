package dev.lowergen.eval.run;

import dev.lowergen.model.Value;
import dev.lowergen.syntax.Statement;
import java.util.Optional;

/** A {@code break}, {@code continue} or {@code return} on its way to the statement that it ends. */
@SuppressWarnings("serial") // It never leaves the evaluator.
final class Jump extends RuntimeException {
  private final Statement origin;
  private final Optional<Value> value;

  Jump(Statement origin, Optional<Value> value) {
    super(null, null, false, false);
    this.origin = origin;
    this.value = value;
  }

  /** Runs an action, and gives the jump that ended it, if one did. */
  static Optional<Jump> caught(Runnable action) {
    try {
      action.run();
      return Optional.empty();
    } catch (Jump jump) {
      return Optional.of(jump);
    }
  }

  boolean isBreak() {
    return origin instanceof Statement.Break;
  }

  boolean isReturn() {
    return origin instanceof Statement.Return;
  }

  Optional<Value> value() {
    return value;
  }
}
