package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.CLibrary;
import dev.lowergen.runtime.interpret.ProgramExit;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.StepLimitException;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Programs in the text of graphs: read, written and read again, run, and legalized. */
final class ProgramTarget implements FuzzTarget {
  private static final int STEPS = 20_000;

  private final Legalizer legalizer =
      Legalizer.of(
          TargetLowering.withoutHandlers(
              Fixtures.tables(Fixtures.read(Fixtures.RESOURCES.resolve("reference/simd64.ltd")))));

  /** The programs that the seeds of {@link IrTarget} give, before and after legalizing. */
  @Override
  public List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (String text : new IrTarget().seeds()) {
      IrTarget.read(text, new Diagnostics())
          .ifPresent(
              program -> {
                seeds.addAll(pieces(program));
                legalized(program).ifPresent(legal -> seeds.addAll(pieces(legal)));
              });
    }
    return seeds;
  }

  /** A whole program is too long, so each function gets one of its own. */
  private static List<String> pieces(Program whole) {
    return whole.functions().stream()
        .map(
            function ->
                new Program(
                        whole.pointer(), whole.conventions(), whole.globals(), List.of(function))
                    .toString())
        .toList();
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    Program program;
    try {
      program = GraphText.parseProgram(text);
    } catch (GraphSyntaxException located) {
      return;
    }
    use(program);
  }

  void use(Program program) {
    try { // The first reading numbers the nodes afresh.
      String written = GraphText.parseProgram(program.toString()).toString();
      if (!GraphText.parseProgram(written).toString().equals(written)) {
        throw new AssertionError("this does not read back as itself:\n" + written);
      }
    } catch (GraphSyntaxException mistake) {
      // The text has limits of its own.
      if (!mistake.mistakes().get(0).message().contains("limit")) {
        throw mistake;
      }
    }
    for (Function function : program.functions()) {
      try {
        new ProgramInterpreter(program)
            .withExternals(CLibrary.printingTo(printed -> {}))
            .withStepLimit(STEPS)
            .run(function.name(), new long[function.type().declared().size()]);
      } catch (UndefinedBehaviorException
          | UnsupportedOperationException
          | StepLimitException
          | ProgramExit explained) {
        // The function has no result for these arguments, but can still be legalized.
      }
    }
    legalized(program);
  }

  private Optional<Program> legalized(Program program) {
    try {
      return Optional.of(legalizer.legalize(program));
    } catch (LegalizationException explained) {
      // A refusal is an answer.
      return Optional.empty();
    }
  }
}
