package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Optional;

/** Finds each {@code break}, {@code continue} or {@code return} that has nothing to end. */
final class JumpCheck {
  private JumpCheck() {}

  static void run(List<Statement> spec, Diagnostics diagnostics) {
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
