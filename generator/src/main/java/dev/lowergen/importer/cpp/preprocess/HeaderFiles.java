package dev.lowergen.importer.cpp.preprocess;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.Tokenizer;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds included files, and reads each once. */
public final class HeaderFiles {
  private final List<Source> given;
  private final List<Path> folders;
  private final Diagnostics diagnostics;
  private final Map<Path, Optional<Source>> files = new HashMap<>();
  private final Map<String, List<CppToken>> tokens = new HashMap<>();
  private final WorkCounter counter;
  private final Tokenizer tokenizer;
  private long characters;

  public HeaderFiles(
      List<Source> given, List<Path> folders, WorkCounter counter, Diagnostics diagnostics) {
    this.given = given;
    this.folders = folders;
    this.counter = counter;
    this.diagnostics = diagnostics;
    this.tokenizer = new Tokenizer(counter, diagnostics);
    given.forEach(source -> count(source, Span.ofFile(source.name())));
  }

  public List<CppToken> tokens(Source source) {
    return tokens.computeIfAbsent(source.identity(), key -> tokenizer.tokens(source));
  }

  /** The files that were read beside the given ones. */
  public List<Path> found() {
    return files.keySet().stream().filter(Files::isRegularFile).toList();
  }

  /**
   * Looks beside the including file, in the folders of {@code -I}, and among the given files.
   *
   * @param spelling the name with its quotes or angle brackets
   */
  public Optional<Source> find(String spelling, Span directive) {
    counter.at(directive).countSteps(1L + folders.size() + given.size());
    if (spelling.length() < 3) {
      return Optional.empty();
    }
    String name = spelling.substring(1, spelling.length() - 1);
    try {
      Stream<Path> beside =
          spelling.startsWith("\"")
              ? Stream.of(Path.of(directive.source().name()).resolveSibling(name))
              : Stream.empty();
      return Stream.concat(beside, folders.stream().map(folder -> folder.resolve(name)))
          .flatMap(path -> read(path, directive).stream())
          .findFirst()
          .or(() -> given.stream().filter(file -> file.fileName().equals(name)).findFirst());
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }

  /** The source file that goes with the header of a declaration, by LLVM's custom. */
  public Optional<Source> sourceOf(Span declaration) {
    String name = declaration.source().name();
    return name.endsWith(".h")
        ? read(Path.of(name.substring(0, name.length() - 1) + "cpp"), declaration)
        : Optional.empty();
  }

  private Optional<Source> read(Path path, Span reason) {
    return files.computeIfAbsent(
        path.normalize(),
        file -> {
          counter.at(reason).require(Limit.IMPORT_NAMES, files.size());
          Optional<Source> source =
              Files.isRegularFile(file) ? Source.read(file, diagnostics) : Optional.empty();
          source.ifPresent(found -> count(found, reason));
          return source;
        });
  }

  private void count(Source source, Span reason) {
    characters += source.text().length();
    counter.at(reason).require(Limit.IMPORT_SIZE, characters);
    counter.countItems(source.text().lines().count());
  }
}
