package dev.lowergen.cli;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.output.TextFiles;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.report.ReportWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Draws the tables of every def as one HTML page.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ReportCommand extends BaseCommand {

  @Parameters(paramLabel = "SPEC", description = "The spec, or a backend's C++.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.html",
      required = true,
      description = "The page to write.")
  private Path output;

  @Option(names = "--target", paramLabel = "DEF", description = "The def that the page opens on.")
  private @Nullable String name;

  @Option(names = "--force", description = "Overwrite the file even if it is no report.")
  private boolean force;

  @Mixin private final MatchOption match = new MatchOption();

  @Override
  boolean run() {
    if (match.apply(file, this, err())) {
      load(file, null, Purpose.REPORTING).ifPresent(this::draw);
    }
    return true;
  }

  private void draw(Spec spec) {
    Optional<Target> opening =
        name == null && spec.targets().size() > 1
            ? Optional.of(spec.targets().get(0))
            : pick(spec, name);
    List<Path> inputs = Stream.concat(spec.files().stream(), match.files().stream()).toList();
    if (opening.isEmpty() || !TextFiles.isApartFrom(inputs, output, diagnostics)) {
      return;
    }
    if (!force && TextFiles.holdsOtherText(output, ReportWriter::isReport)) {
      diagnostics.report(
          Code.NOT_GENERATED,
          Span.ofFile(output.toString()),
          "exists already, and is no report; add --force to overwrite it");
      return;
    }
    // A faulty table is what one most wants to look at, so its mistakes only go on the page.
    Diagnostics mistakes = new Diagnostics();
    Checker.run(List.of(spec), mistakes);
    List<Diagnostic> messages =
        Stream.concat(mistakes.all().stream(), diagnostics.all().stream()).toList();
    if (TextFiles.write(output, ReportWriter.of(spec, opening.get(), messages), diagnostics)) {
      long errors = messages.stream().filter(Diagnostic::isError).count();
      out()
          .println(
              output
                  + ": "
                  + Prose.list(
                      List.of(
                          Prose.count(spec.targets().size(), "def"),
                          Prose.count(errors, "error"),
                          Prose.count(messages.size() - errors, "warning"))));
    }
  }
}
