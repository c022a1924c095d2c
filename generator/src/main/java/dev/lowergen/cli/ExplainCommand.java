package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;

import dev.lowergen.emit.Handlers;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.Explanation;
import dev.lowergen.explain.Question;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Says what happens to one cell, and which lines decided it.",
    footer = {
      "%nCells of the other tables:",
      "  SEXTLOAD i32 i8      atomic SEXTLOAD i32 i8    TRUNCSTORE i32 i8",
      "  SETLT f32            PRE_INC LOAD i32          combine ADD",
      "  type i8              registerclass i32         preference v2i8",
      "  boolean vector       setccresult f32           libcall MUL_I64",
      "  pointer [SPACE]      alignment i64 [SPACE]     shiftamount",
      "  littleendian         softpromotehalf"
    })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExplainCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "SPEC", description = "The spec.")
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "CELL",
      description = "An opcode and a type, as in LOAD f32.")
  private List<String> words;

  @Option(names = "--target", paramLabel = "DEF", description = "The def, if the spec has several.")
  private @Nullable String name;

  @Override
  boolean run() {
    load(file).ifPresent(spec -> pick(spec, name).ifPresent(target -> explain(spec, target)));
    return true;
  }

  private void explain(Spec spec, Target target) {
    Question question;
    try {
      question = Question.parse(words, target.tables());
    } catch (IllegalArgumentException unknown) {
      throw wrongUsage(requireNonNull(unknown.getMessage()));
    }
    out().print(Explanation.of(question, new Explainer(target, new Handlers(spec))));
  }
}
