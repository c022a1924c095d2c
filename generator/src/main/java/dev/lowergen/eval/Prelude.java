package dev.lowergen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * What a def starts from: a release of LLVM, and that release's defaults.
 *
 * @param defaults bare rules, which run before the def's own
 */
public record Prelude(Release release, List<Statement> defaults) {
  /** That of a spec which names no release. */
  public static final Prelude LLVM_19 = of(Release.LLVM_19, resource("prelude.ltd"));

  /**
   * Reads defaults that are written as a spec.
   *
   * @throws IllegalArgumentException if they have a mistake of syntax
   */
  public static Prelude of(Release release, String defaults) {
    Diagnostics diagnostics = new Diagnostics();
    SpecSyntax syntax = SpecParser.parse(Source.of("<prelude>", defaults), diagnostics);
    if (!syntax.intact()) {
      throw new IllegalArgumentException(diagnostics.toString());
    }
    return new Prelude(release, syntax.statements());
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Prelude.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
