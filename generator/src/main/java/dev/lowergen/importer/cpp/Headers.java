package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Budget.Cost;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds included files, and reads each once. */
final class Headers {
  private final List<Source> given;
  private final List<Path> folders;
  private final Diagnostics diagnostics;
  private final Map<Path, Optional<Source>> files = new HashMap<>();
  private final Map<String, List<CppToken>> tokens = new HashMap<>();
  private final Budget budget;
  private final Tokenizer tokenizer;

  Headers(List<Source> given, List<Path> folders, Budget budget, Diagnostics diagnostics) {
    this.given = given;
    this.folders = folders;
    this.budget = budget;
    this.diagnostics = diagnostics;
    this.tokenizer = new Tokenizer(budget, diagnostics);
    given.forEach(source -> pay(source, Span.ofFile(source.name())));
  }

  List<CppToken> tokens(Source source) {
    return tokens.computeIfAbsent(source.identity(), key -> tokenizer.tokens(source));
  }

  /** The files that were read beside the given ones. */
  List<Path> found() {
    return files.keySet().stream().filter(Files::isRegularFile).toList();
  }

  /**
   * Looks beside the including file, in the folders of {@code -I}, and among the given files.
   *
   * @param spelling the name with its quotes or angle brackets
   */
  Optional<Source> find(String spelling, Span directive) {
    budget.charge(Cost.INCLUDE, 1 + folders.size() + given.size() / 50, directive);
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
  Optional<Source> sourceOf(Span declaration) {
    String name = declaration.source().name();
    budget.charge(Cost.VISIT, 5);
    return name.endsWith(".h")
        ? read(Path.of(name.substring(0, name.length() - 1) + "cpp"), declaration)
        : Optional.empty();
  }

  private Optional<Source> read(Path path, Span reason) {
    return files.computeIfAbsent(
        path.normalize(),
        file -> {
          budget.charge(Cost.ENTRY, 3 + file.toString().length() / 32, reason);
          Optional<Source> source =
              Files.isRegularFile(file) ? Source.read(file, diagnostics) : Optional.empty();
          source.ifPresent(found -> pay(found, reason));
          return source;
        });
  }

  private void pay(Source source, Span blame) {
    String text = source.text();
    budget.charge(Cost.TEXT, text.length() + 2 * text.lines().count(), blame);
  }
}
