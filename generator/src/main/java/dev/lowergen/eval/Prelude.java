package dev.lowergen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** LLVM 19's defaults, which are themselves a spec. */
final class Prelude {
  private static final Source SOURCE = Source.of("<prelude>", read());

  static final List<Statement> STATEMENTS = parse();

  private Prelude() {}

  private static String read() {
    try (InputStream in = requireNonNull(Prelude.class.getResourceAsStream("prelude.ltd"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Statement> parse() {
    Diagnostics diagnostics = new Diagnostics();
    SpecSyntax syntax = SpecParser.parse(SOURCE, diagnostics);
    if (!syntax.intact()) {
      throw new IllegalStateException(diagnostics.toString());
    }
    return syntax.statements();
  }
}
