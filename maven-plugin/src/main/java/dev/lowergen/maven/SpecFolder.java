package dev.lowergen.maven;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.pipeline.IncludedFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.codehaus.plexus.util.DirectoryScanner;
import org.jspecify.annotations.Nullable;

/** A source directory: which of its files are specs, and what package each is in. */
record SpecFolder(Path root) {
  /** The specs, in the same order on every machine; none if there is no such folder. */
  List<Path> specs(List<String> includes, List<String> excludes, Diagnostics diagnostics) {
    if (!Files.isDirectory(root)) {
      if (Files.exists(root)) {
        diagnostics.report(
            Code.UNREADABLE,
            Span.ofFile(root.toString()),
            "is not a folder; name the folder of the specs, and choose among them with includes");
      }
      return List.of();
    }
    reportUnseen(includes.isEmpty() ? ".ltd" : "", diagnostics);
    DirectoryScanner scanner = new DirectoryScanner();
    scanner.setBasedir(root.toFile());
    scanner.setIncludes(
        includes.isEmpty() ? new String[] {"**/*.ltd"} : includes.toArray(String[]::new));
    scanner.setExcludes(excludes.toArray(String[]::new));
    scanner.addDefaultExcludes();
    scanner.scan();
    return IncludedFiles.leaveOut(
        Stream.of(scanner.getIncludedFiles())
            .map(name -> name.replace(File.separatorChar, '/'))
            .sorted()
            .map(root::resolve)
            .toList());
  }

  /**
   * The scanner passes over what it cannot list or name, and the classes of such a spec would be
   * deleted as orphans.
   */
  private void reportUnseen(String ending, Diagnostics diagnostics) {
    try (Stream<Path> files = Files.walk(root.resolve("."))) {
      files
          .map(file -> file.normalize().toString())
          .filter(name -> name.endsWith(ending) && name.contains("\uFFFD"))
          .forEach(
              name ->
                  diagnostics.report(
                      Code.UNREADABLE,
                      Span.ofFile(name),
                      "the locale cannot spell this path; set LC_ALL=C.UTF-8"));
    } catch (IOException | UncheckedIOException e) {
      diagnostics.report(
          Code.UNREADABLE, Span.ofFile(root.toString()), "cannot list: " + e.getMessage());
    }
  }

  Map<String, List<Path>> byPackage(List<Path> specs, @Nullable String packageName, String group) {
    return specs.stream()
        .collect(
            groupingBy(
                spec -> packageName != null ? packageName : packageOf(spec, group),
                TreeMap::new,
                toList()));
  }

  private String packageOf(Path spec, String group) {
    Path folder = root.relativize(spec).getParent();
    String dotted = folder == null ? group : folder.toString().replace(File.separatorChar, '.');
    return Stream.of(dotted.split("\\.", -1)).map(SpecFolder::identifier).collect(joining("."));
  }

  /** Mends a part of a package name with underscores, as JLS 6.1 suggests. */
  private static String identifier(String part) {
    String word = part.isEmpty() ? "_" : part.replaceAll("\\P{javaJavaIdentifierPart}", "_");
    if (!Character.isJavaIdentifierStart(word.codePointAt(0))) {
      return "_" + word;
    }
    return SourceVersion.isKeyword(word, SourceVersion.RELEASE_17) ? word + "_" : word;
  }
}
