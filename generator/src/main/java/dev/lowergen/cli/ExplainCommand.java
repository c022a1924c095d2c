package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.ExplanationText;
import dev.lowergen.explain.HandlerNames;
import dev.lowergen.explain.Question;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.pipeline.Purpose;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Says what happens to one cell, and which lines decided it.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExplainCommand extends BaseCommand {
  private static final int HELP_COLUMNS = 3;

  @Parameters(index = "0", paramLabel = "SPEC", description = "The spec, or a backend's C++.")
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "CELL",
      description = "An opcode and a type, as in LOAD f32.")
  private List<String> words;

  @Option(names = "--target", paramLabel = "DEF", description = "The def, if the spec has several.")
  private @Nullable String name;

  /** Ends the help with a cell of each table. */
  @CommandLine.Spec
  void addExamples(CommandSpec command) {
    List<String> cells = Question.examples();
    List<String> lines = new ArrayList<>(List.of("%nA cell of each table:"));
    for (int start = 0; start < cells.size(); start += HELP_COLUMNS) {
      lines.add(
          cells.stream()
              .skip(start)
              .limit(HELP_COLUMNS)
              .map(cell -> String.format("  %-24s", cell))
              .collect(joining())
              .stripTrailing());
    }
    command.usageMessage().footer(lines.toArray(String[]::new));
  }

  @Mixin private final MatchOption match = new MatchOption();

  @Override
  boolean run() {
    if (match.apply(file, this, err())) {
      load(file, name, Purpose.EXPLORING)
          .ifPresent(spec -> pick(spec, name).ifPresent(target -> explain(spec, target)));
    }
    return true;
  }

  private void explain(Spec spec, Target target) {
    Question question;
    try {
      question = Question.parse(words, target.tables());
    } catch (IllegalArgumentException unknown) {
      throw wrongUsage(requireNonNull(unknown.getMessage()));
    }
    out().print(ExplanationText.of(question, new Explainer(target, new HandlerNames(spec))));
  }
}
