package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A configuration of one of LLVM's backends, in the checkout that {@code lowergen.llvm} names. The
 * tables of any release but 19 are in the folder that {@code lowergen.shared} names.
 *
 * @param reference its tables, as measured
 * @param files the sources of its constructor
 * @param values what its subtarget and its target machine answer; any other bit is false
 */
public record ReferenceBackend(
    String name, Path reference, List<Path> files, Map<String, String> values) {
  private static final Path BACKENDS = Fixtures.RESOURCES.resolve("reference/backends");
  private static final String ENDING = ".tables.gz";

  private static Path checkout() {
    return Path.of(System.getProperty("lowergen.llvm"));
  }

  public static String release() throws IOException {
    return Files.readString(checkout().resolve("cmake/Modules/LLVMVersion.cmake"))
        .replaceFirst("(?s).*?set\\(LLVM_VERSION_MAJOR (\\d+).*", "$1");
  }

  public static List<ReferenceBackend> all() throws IOException {
    Path folder =
        release().equals("19")
            ? BACKENDS
            : Fixtures.shared("llvm-reference/llvm" + release() + "/tables");
    List<ReferenceBackend> all = new ArrayList<>();
    for (Path reference : Fixtures.filesIn(folder, ENDING)) {
      String name = reference.getFileName().toString().replace(ENDING, "");
      if (!name.equals("defaults")) {
        all.add(read(name, reference));
      }
    }
    return all;
  }

  private static ReferenceBackend read(String name, Path reference) throws IOException {
    List<Path> files = new ArrayList<>();
    Map<String, String> values = new HashMap<>();
    for (String word : wordsOf(name)) {
      if (word.endsWith(".cpp")) {
        files.add(checkout().resolve("llvm/lib/Target").resolve(word));
      } else {
        String[] parts = word.split("=", 2);
        values.put(parts[0], parts.length == 1 ? "true" : parts[1]);
      }
    }
    assertThat(files).as("the files of %s in fields.txt", name).isNotEmpty();
    return new ReferenceBackend(name, reference, files, values);
  }

  /** The files and the fields' values of a configuration, in the checkout's release. */
  private static List<String> wordsOf(String name) throws IOException {
    String prefix = release() + ":";
    return Stream.of(Files.readString(BACKENDS.resolve("fields.txt")).split("\n\n"))
        .filter(paragraph -> paragraph.startsWith(name + " "))
        .flatMap(paragraph -> Stream.of(paragraph.strip().split("\\s+")).skip(1))
        .map(word -> word.startsWith(prefix) ? word.substring(prefix.length()) : word)
        .filter(word -> !word.matches("\\d+:.*"))
        .toList();
  }

  public static List<Path> includeFolders() {
    return List.of(checkout().resolve("llvm/include"));
  }

  public List<Source> sources() {
    return files.stream().map(Fixtures::read).toList();
  }

  /** Imports the backend, with a def that gives every field its value. */
  public String importSpec() {
    Map<String, String> all = new HashMap<>(values);
    all.put("*", "false");
    Diagnostics diagnostics = new Diagnostics();
    Optional<Imported> imported =
        Importer.run(
            sources(),
            new ImportOptions(includeFolders(), all, Optional.empty(), Optional.empty()),
            diagnostics);
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();
    return imported.orElseThrow().spec();
  }

  @Override
  public String toString() {
    return name;
  }
}
