package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The open documents at one moment, the spec that each is part of, and the names that each
 * declares. Every change makes a new workspace, so an answer is worked out once and then kept.
 */
final class Workspace {
  /** A spec that includes a file is looked for in the file's folder and in the one above. */
  private static final int FOLDERS_SEARCHED = 2;

  private final Documents documents;

  // The keys are the identities of files.
  private final Map<String, Source> specs = new ConcurrentHashMap<>();
  private final Map<String, SpecSyntax> syntax = new ConcurrentHashMap<>();
  private final Map<String, SymbolTable> symbols = new ConcurrentHashMap<>();

  Workspace(Documents documents) {
    this.documents = documents;
  }

  Documents documents() {
    return documents;
  }

  /** The outermost spec that includes a file, of those that are open or near it; or else itself. */
  Source specOf(Source file) {
    return specs.computeIfAbsent(file.identity(), first -> outermostIncluder(file));
  }

  /** The names that a file and its includes declare. */
  SymbolTable symbolsOf(Source file) {
    return symbols.computeIfAbsent(
        file.identity(), first -> new SymbolTable(Symbol.of(parse(file).statements())));
  }

  /** The files that one includes, directly or not. */
  List<Source> includesOf(Source file) {
    return parse(file).included();
  }

  /** This is quick whatever the file includes, as it imports no C++. It drops all messages. */
  private SpecSyntax parse(Source file) {
    SpecParser.Translator specsOnly =
        part -> Optional.of(documents.edited(part)).filter(spec -> !Source.isCpp(spec.name()));
    return syntax.computeIfAbsent(
        file.identity(), first -> SpecParser.parse(file, specsOnly, new Diagnostics()));
  }

  private Source outermostIncluder(Source file) {
    Set<String> seen = new HashSet<>(Set.of(file.identity()));
    Source spec = file;
    for (Optional<Source> outer = includer(spec);
        outer.isPresent() && seen.add(outer.get().identity());
        outer = includer(spec)) {
      spec = outer.get();
    }
    return spec;
  }

  private Optional<Source> includer(Source file) {
    return Stream.concat(neighbours(file).stream(), documents.all().stream())
        .filter(other -> !other.identity().equals(file.identity()))
        .filter(other -> other.text().contains(file.fileName()))
        .filter(
            other ->
                includesOf(other).stream()
                    .anyMatch(part -> part.identity().equals(file.identity())))
        .findFirst();
  }

  private List<Source> neighbours(Source file) {
    List<Source> found = new ArrayList<>();
    Path folder = documents.isOnDisk(file) ? Path.of(file.name()).getParent() : null;
    for (int up = 0; up < FOLDERS_SEARCHED && folder != null; up++, folder = folder.getParent()) {
      try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "*.ltd")) {
        for (Path path : paths) {
          Source.read(path, new Diagnostics()).map(documents::edited).ifPresent(found::add);
        }
      } catch (IOException | DirectoryIteratorException unreadable) {
        // Nothing there can be shown to include the file.
      }
    }
    found.sort(Comparator.comparing(Source::identity));
    return found;
  }
}
