package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.Importer;
import dev.lowergen.model.table.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Dumps: read, written, and imported as specs. */
final class DumpTarget implements FuzzTarget {
  /** A whole dump is too long, so each seed has the start of one line for each keyword. */
  @Override
  public List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (Path file : Fixtures.filesIn(Fixtures.RESOURCES.resolve("reference/backends"), ".gz")) {
      Map<String, String> lines = new LinkedHashMap<>();
      for (String line : Fixtures.read(file).text().lines().toList()) {
        List<String> words = Stream.of(line.split(" ")).limit(8).toList();
        lines.put(words.get(0), String.join(" ", words));
      }
      seeds.add(String.join("\n", lines.values()));
    }
    return seeds;
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    Source source = Source.of("fuzzed.tables", text);
    Optional<Tables> tables = DumpReader.read(source, diagnostics);
    // Writing and importing go through every cell, so they get one input in eight.
    if (tables.isPresent() && text.hashCode() % 8 == 0) {
      DumpWriter.write(tables.get());
      if (DumpReader.isDump(source)) {
        Importer.run(List.of(source), diagnostics);
      }
    }
  }

  @Override
  public boolean isAboutWholeFile(Diagnostic error) {
    return error.message().startsWith("cannot be written as a spec");
  }
}
