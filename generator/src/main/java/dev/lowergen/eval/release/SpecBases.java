package dev.lowergen.eval.release;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Base;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The bases that the {@code llvm} lines of one spec name. Each file is read once, for all defs. */
public final class SpecBases {
  private final Base usual;
  private final Diagnostics diagnostics;
  private final Map<String, Optional<Base>> files = new HashMap<>();

  /** {@code usual} is for the defs that name none. */
  public SpecBases(Base usual, Diagnostics diagnostics) {
    this.usual = usual;
    this.diagnostics = diagnostics;
  }

  /** The base of a def, given its statements and those outside it. They must all name one. */
  public Base of(List<Statement> statements, Evaluation evaluation) {
    Base chosen = usual;
    Statement first = null;
    for (Statement statement : statements) {
      if (statement instanceof Statement.ReleaseChoice line) {
        Base base = namedBy(line).orElseThrow(Abandoned::new);
        if (first != null && !base.release().equals(chosen.release())) {
          throw evaluation.mistake(
              new Diagnostic(
                      Code.DUPLICATE,
                      line.span(),
                      "a def has one release, and this one's is " + chosen.release())
                  .withNote(first.span(), "chosen here"));
        }
        chosen = base;
        first = line;
      }
    }
    return chosen;
  }

  /** The base that one line names; or nothing, with a message. */
  public Optional<Base> namedBy(Statement.ReleaseChoice line) {
    if (line instanceof Statement.BaseFile named) {
      return files.computeIfAbsent(
          named.file().identity(), id -> BaseReader.read(named.file(), diagnostics));
    }
    Expr.Int number = ((Statement.BuiltInRelease) line).number();
    Optional<Integer> known = Release.builtIn().stream().filter(n -> n == number.value()).findAny();
    if (known.isEmpty()) {
      diagnostics.report(
          Code.BAD_VALUE,
          number.span(),
          BuiltInBases.notBuiltIn(number.value()) + ", and name that in quotes");
    }
    return known.map(BuiltInBases::of);
  }

  /** The base of the defs that name none. */
  public Base usual() {
    return usual;
  }
}
