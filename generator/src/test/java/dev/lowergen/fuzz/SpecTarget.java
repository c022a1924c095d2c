package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.cpp.CppEmitter;
import dev.lowergen.emit.cpp.backend.BackendNames;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.model.Spec;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Specs: parsed, evaluated, checked and emitted. */
final class SpecTarget implements FuzzTarget {
  /** Beside a file that it can include. */
  private static final String NAME = Fixtures.RESOURCES.resolve("fail/parts/fuzzed.ltd").toString();

  private static final BackendNames BACKEND =
      new BackendNames(Optional.of("Lowering"), Optional.of("Registers"), Optional.empty());

  @Override
  public List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>(List.of("include \"memory.ltd\"\n"));
    for (String folder : List.of("pass", "fail", "check", "reference", "rewrite")) {
      for (Path file : Fixtures.filesIn(Fixtures.RESOURCES.resolve(folder), ".ltd")) {
        // Reaching the limit on steps would take most of the time.
        if (!file.getFileName().toString().startsWith("endless")) {
          seeds.add(Files.readString(file));
        }
      }
    }
    return seeds;
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    Source source = Source.of(NAME, text);
    if (!includesFromOtherFolder(source)) {
      List<Spec> specs = Fixtures.loadOpen(source, diagnostics).stream().toList();
      Checker.run(specs, diagnostics);
      JavaEmitter emitter = JavaEmitter.of(specs, "fuzzed", diagnostics);
      // Emitting goes through every cell, so each language gets one input in eight.
      if (text.hashCode() % 8 == 0) {
        emitter.generated();
      } else if (text.hashCode() % 8 == 1) {
        CppEmitter.emit(specs, BACKEND, diagnostics);
      }
    }
  }

  @Override
  public boolean isAboutWholeFile(Diagnostic error) {
    return error.message().startsWith("is a dump");
  }

  /** A fuzzed path must not reach the machine's other files. */
  private static boolean includesFromOtherFolder(Source source) {
    List<String> tokens = SpecParser.tokens(source.text());
    int first = tokens.indexOf("include");
    return first >= 0
        && IntStream.range(first, tokens.size())
            .mapToObj(tokens::get)
            .anyMatch(token -> token.startsWith("\"") && token.matches("(?s).*[/\\\\].*"));
  }
}
