package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.importer.ir.IrReaderTest;
import dev.lowergen.ir.IrModule;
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
import java.util.List;
import java.util.stream.Stream;

/** LLVM's IR: read, written as a program and read again, run, and legalized. */
final class IrTarget implements FuzzTarget {
  private static final int STEPS = 20_000;

  private final Legalizer legalizer =
      Legalizer.of(
          TargetLowering.withoutHandlers(
              Fixtures.tables(Fixtures.read(Fixtures.RESOURCES.resolve("reference/simd64.ltd")))));

  @Override
  public List<String> seeds() throws IOException {
    return Stream.concat(
            Fixtures.filesIn(Fixtures.RESOURCES.resolve("ir/run"), ".ll").stream()
                .map(file -> Fixtures.read(file).text()),
            IrReaderTest.refused())
        .toList();
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    IrReader.read(Source.of("fuzz.ll", text), IrReader.USUAL_MACHINE, diagnostics)
        .map(IrModule::program)
        .ifPresent(this::use);
  }

  private void use(Program program) {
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
    try {
      legalizer.legalize(program);
    } catch (LegalizationException explained) {
      // A refusal is an answer.
    }
  }
}
