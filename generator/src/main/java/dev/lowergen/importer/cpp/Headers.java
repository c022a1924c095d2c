package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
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
  private long visited;

  Headers(List<Source> given, List<Path> folders, Diagnostics diagnostics) {
    this.given = given;
    this.folders = folders;
    this.diagnostics = diagnostics;
  }

  List<CppToken> tokens(Source source) {
    List<CppToken> all = tokens.computeIfAbsent(source.identity(), key -> CppToken.allOf(source));
    // A guarded header is passed over at little cost, but not at none.
    visited += 1 + all.size() / 16;
    OverLimit.require(Limit.TOKENS, visited, Span.ofFile(source.name()));
    return all;
  }

  /**
   * Looks beside the including file, in the folders of {@code -I}, and among the given files.
   *
   * @param spelling the name with its quotes or angle brackets
   */
  Optional<Source> find(String spelling, Span directive) {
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
          .flatMap(path -> read(path).stream())
          .findFirst()
          .or(() -> given.stream().filter(file -> file.fileName().equals(name)).findFirst());
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }

  /** The source file that goes with a header, by LLVM's custom. */
  Optional<Source> sourceOf(Source header) {
    String name = header.name();
    return name.endsWith(".h")
        ? read(Path.of(name.substring(0, name.length() - 1) + "cpp"))
        : Optional.empty();
  }

  private Optional<Source> read(Path path) {
    return files.computeIfAbsent(
        path.normalize(),
        file -> Files.isRegularFile(file) ? Source.read(file, diagnostics) : Optional.empty());
  }
}
