package dev.lowergen.importer.cpp.release;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checkout or installation of LLVM that the files of an import and its -I folders are in. */
public final class SourceTree {
  /** A line that gives LLVM's major version. */
  record Version(int number, Span span) {}

  private static final Pattern VERSION =
      Pattern.compile(
          "(?im)^\\h*+(?:set\\h*+\\(\\s*+|#\\h*+define\\h++)LLVM_VERSION_MAJOR\\s++\"?(\\d{1,4})\\b");

  private final Diagnostics diagnostics;
  private final List<Path> includeFolders;

  /** Each source's folder and each -I folder, followed by those around it. */
  private final List<List<Path>> surroundings;

  private final Map<Path, Optional<Source>> files = new LinkedHashMap<>();

  public SourceTree(List<Source> sources, List<Path> includeFolders, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.includeFolders = includeFolders;
    this.surroundings =
        Stream.concat(sources.stream().flatMap(SourceTree::folderOf), includeFolders.stream())
            .map(folder -> folder.toAbsolutePath().normalize())
            .distinct()
            .map(folder -> Stream.iterate(folder, Objects::nonNull, Path::getParent).toList())
            .toList();
  }

  private static Stream<Path> folderOf(Source source) {
    try {
      return Stream.of(Path.of(source.name()))
          .filter(Files::isRegularFile)
          .map(file -> file.toAbsolutePath().resolveSibling(""));
    } catch (InvalidPathException notAFile) {
      return Stream.empty();
    }
  }

  /** What the tree of each source and each -I folder says, if it is in one. */
  List<Version> versions() {
    List<Version> versions = new ArrayList<>();
    for (List<Path> folders : surroundings) {
      Stream.concat(
              Stream.of(folders.get(0).resolve("llvm/Config/llvm-config.h")),
              folders.stream().flatMap(SourceTree::buildFiles))
          .map(this::versionIn)
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(versions::add);
    }
    return versions;
  }

  /**
   * Before LLVM 19, the version was in the CMakeLists.txt beside {@code lib} and {@code include}.
   */
  private static Stream<Path> buildFiles(Path folder) {
    boolean isLlvm =
        Files.isDirectory(folder.resolve("lib/Target"))
            || Files.isDirectory(folder.resolve("include/llvm"));
    return Stream.concat(
        Stream.of(folder.resolve("cmake/Modules/LLVMVersion.cmake")),
        Stream.of(folder.resolve("CMakeLists.txt")).filter(file -> isLlvm));
  }

  private Optional<Version> versionIn(Path file) {
    return read(file)
        .flatMap(
            source ->
                VERSION
                    .matcher(source.text())
                    .results()
                    .findFirst()
                    .map(
                        line ->
                            new Version(
                                Integer.parseInt(line.group(1)),
                                new Span(source, line.start(1), line.end(1)))));
  }

  /** A file among LLVM's headers, such as {@code llvm/CodeGen/ValueTypes.td}. */
  Optional<Source> header(String name) {
    return Stream.concat(
            includeFolders.stream(),
            surroundings.stream().flatMap(List::stream).map(folder -> folder.resolve("include")))
        .map(folder -> read(folder.resolve(name)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Source> read(Path path) {
    return Files.isRegularFile(path)
        ? files.computeIfAbsent(path, file -> Source.read(file, diagnostics))
        : Optional.empty();
  }

  /** The files that have been read. */
  public List<Path> found() {
    return List.copyOf(files.keySet());
  }
}
