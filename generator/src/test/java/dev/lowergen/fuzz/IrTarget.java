package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.importer.ir.IrReaderTest;
import dev.lowergen.ir.IrModule;
import dev.lowergen.runtime.function.Program;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** LLVM's IR: read, and then used as {@link ProgramTarget} uses a program. */
final class IrTarget implements FuzzTarget {
  private final ProgramTarget programs = new ProgramTarget();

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
    read(text, diagnostics).ifPresent(programs::use);
  }

  static Optional<Program> read(String text, Diagnostics diagnostics) {
    return IrReader.read(Source.of("fuzz.ll", text), IrReader.USUAL_MACHINE, diagnostics)
        .map(IrModule::program);
  }
}
