package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "legalize",
    description = "Prints a graph with only legal types and operations left.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class LegalizeCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE.dag", description = "The graph.")
  private Path file;

  @Option(names = "--spec", paramLabel = "SPEC", required = true, description = "The spec.")
  private Path spec;

  @Mixin private final Backend backend = new Backend();

  @Option(names = "--trace", description = "Print each step to standard error.")
  private boolean trace;

  @Option(names = "--graphviz", description = "Print the graph in Graphviz's language.")
  private boolean graphviz;

  @Override
  boolean run() {
    backend
        .load(this, spec)
        .ifPresent(
            lowering ->
                new GraphFiles(diagnostics)
                    .read(
                        file,
                        Optional.of(lowering.tables()),
                        graph -> legalize(graph, lowering),
                        (program, source) -> {
                          throw wrongUsage(file + " is a program, and not one graph");
                        }));
    return true;
  }

  private void legalize(SelectionDAG graph, TargetLowering lowering) {

    try {
      Legalizer legalizer = Legalizer.of(lowering);
      SelectionDAG legal =
          (trace
                  ? legalizer.withTrace(step -> err().append(step.toString()).append('\n'))
                  : legalizer)
              .legalize(graph);
      out().print(graphviz ? GraphText.toGraphviz(legal) : legal.toString());
    } catch (LegalizationException e) {
      Span whole = Span.ofFile(file.toString());
      List<String> lines = requireNonNull(e.getMessage()).lines().map(String::strip).toList();
      List<Diagnostic.Note> chain =
          lines.stream().skip(1).map(step -> new Diagnostic.Note(whole, step)).toList();
      diagnostics.report(new Diagnostic(Code.NOT_LEGALIZED, whole, lines.get(0), chain));
    }
  }
}
