package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Statement;
import java.util.List;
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

  /** Reports each jump that has nothing to end. */
  static void checkPlaces(List<Statement> spec, Diagnostics diagnostics) {
    new Place(false, false, false).check(spec, diagnostics);
  }

  private record Place(boolean inLoop, boolean inSwitch, boolean inFunction) {
    void check(List<Statement> body, Diagnostics diagnostics) {
      for (Statement statement : body) {
        objection(statement)
            .ifPresent(message -> diagnostics.report(Code.MISPLACED, statement.span(), message));
        inside(statement).check(statement.body(), diagnostics);
      }
    }

    private Optional<String> objection(Statement statement) {
      if (statement instanceof Statement.Break && !inLoop && !inSwitch) {
        return Optional.of("there is no loop or switch here to break out of");
      } else if (statement instanceof Statement.Continue && !inLoop) {
        return Optional.of("there is no loop here to continue");
      } else if (statement instanceof Statement.Return end
          && end.value().isPresent() != inFunction) {
        return Optional.of(
            inFunction ? "a function must return a value" : "only a function returns a value");
      }
      return Optional.empty();
    }

    private Place inside(Statement statement) {
      if (statement instanceof Statement.Declaration) {
        return new Place(false, false, statement instanceof Statement.Function);
      }
      return new Place(
          inLoop || statement instanceof Statement.Foreach || statement instanceof Statement.While,
          inSwitch || statement instanceof Statement.Switch,
          inFunction);
    }
  }
}
