package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;

import dev.lowergen.cli.input.GraphFiles;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "legalize",
    description = "Prints a graph or a program with only legal types and operations left.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class LegalizeCommand extends BaseCommand {
  /** The line of IR, or of a program, that says what machine it is for. */
  private static final Pattern MACHINE = Pattern.compile("\\s*(?:target\\s+datalayout|pointer)\\b");

  @Parameters(paramLabel = "FILE", description = "A graph or a program (.dag), or LLVM IR (.ll).")
  private Path file;

  @Option(names = "--spec", paramLabel = "SPEC", required = true, description = "The spec.")
  private Path spec;

  @Mixin private final BackendOptions backend = new BackendOptions();

  @Option(names = "--trace", description = "Print each step to standard error.")
  private boolean trace;

  @Option(names = "--graphviz", description = "Print the result in Graphviz's language.")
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
                        (program, source) -> legalize(program, source, lowering)));
    return true;
  }

  private Legalizer legalizer(TargetLowering lowering) {
    Legalizer legalizer = Legalizer.of(lowering);
    return trace
        ? legalizer.withTrace(step -> err().append(step.toString()).append('\n'))
        : legalizer;
  }

  private void legalize(SelectionDAG graph, TargetLowering lowering) {
    try {
      SelectionDAG legal = legalizer(lowering).legalize(graph);
      out().print(graphviz ? GraphText.toGraphviz(legal) : legal.toString());
    } catch (LegalizationException e) {
      report(e, Span.ofFile(file.toString()));
    }
  }

  private void legalize(Program program, Source source, TargetLowering lowering) {
    if (!suits(program, source, lowering.tables())) {
      return;
    }
    try {
      Program legal = legalizer(lowering).legalize(program);
      out().print(graphviz ? GraphText.toGraphviz(legal) : legal.toString());
    } catch (LegalizationException e) {
      report(
          e,
          e.getLocation().map(place -> spanOf(place, source)).orElse(Span.ofFile(file.toString())));
    }
  }

  /** A program's sizes and offsets were worked out for one machine. */
  private boolean suits(Program program, Source source, TargetLoweringBase tables) {
    DataLayout wanted = GraphFiles.machine(tables).orElse(null);
    if (wanted == null) {
      return true;
    }
    boolean isLittle =
        program
            .conventions()
            .byteOrder()
            .map(ByteOrder.LITTLE_ENDIAN::equals)
            .orElse(wanted.littleEndian());
    DataLayout own = new DataLayout(isLittle, program.pointer(), Map.of());
    if (!own.equals(wanted)) {
      Span place =
          source.lines().stream()
              .filter(line -> MACHINE.matcher(line.text()).lookingAt())
              .findFirst()
              .orElse(Span.ofFile(file.toString()));
      diagnostics.report(
          Code.NOT_LEGALIZED,
          place,
          "this program is %s, and %s is %s; compile it for that machine, or change the spec with setPointerTy and setLittleEndian"
              .formatted(describe(own), tables.getName(), describe(wanted)));
    }
    return own.equals(wanted);
  }

  private static String describe(DataLayout machine) {
    return (machine.littleEndian() ? "little" : "big")
        + "-endian with pointers of "
        + machine.pointer().getSizeInBits()
        + " bits";
  }

  /** The rest of the line if a place is in the file that was read, and otherwise just its name. */
  private static Span spanOf(SourceLocation place, Source source) {
    if (!place.file().equals(source.name())
        || place.line() < 1
        || place.line() > source.lines().size()) {
      return Span.ofFile(place.toString());
    }
    Span line = source.lines().get(place.line() - 1);
    return new Span(
        source, Math.min(line.start() + Math.max(0, place.column() - 1), line.end()), line.end());
  }

  private void report(LegalizationException failure, Span place) {
    Span whole = Span.ofFile(file.toString());
    List<String> lines = requireNonNull(failure.getMessage()).lines().map(String::strip).toList();
    List<Diagnostic.Note> chain =
        lines.stream().skip(1).map(step -> new Diagnostic.Note(whole, step)).toList();
    diagnostics.report(new Diagnostic(Code.NOT_LEGALIZED, place, lines.get(0), chain));
  }
}
