package dev.lowergen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.syntax.SpecParser;
import java.util.List;

/** Whatever {@code import} accepts must parse as a spec. */
abstract class ImportTarget implements FuzzTarget {
  @Override
  public final void run(String text, Diagnostics diagnostics) {
    // A fuzzed path must not reach the machine's files.
    Source source = Source.of("nowhere/Fuzzed.cpp", text);
    if (text.replaceAll("\\\\\\s+", "").contains("include")) {
      return;
    }
    Importer.run(List.of(source), diagnostics).map(Imported::spec).ifPresent(this::check);
  }

  private void check(String spec) {
    Diagnostics later = new Diagnostics();
    if (!SpecParser.parse(Source.of("imported.ltd", spec), later).intact()
        || !UTF_8.newEncoder().canEncode(spec)) {
      throw new AssertionError("the spec does not parse:\n" + later + spec);
    }
  }

  @Override
  public final boolean isAboutWholeFile(Diagnostic error) {
    return error.code() == Code.BAD_INPUT || error.message().startsWith("its spec would be");
  }
}
