package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.io.IOException;
import java.net.URI;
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
 * The files that an editor has open, with their unsaved text, and the spec that each is part of.
 */
final class Documents {
  private record Open(String uri, String text) {}

  /** By the files' {@linkplain Source#identity identities}. */
  private final Map<String, Open> open = new ConcurrentHashMap<>();

  void put(String uri, String text) {
    open.put(identityOf(uri), new Open(uri, text));
  }

  void close(String uri) {
    open.remove(identityOf(uri));
  }

  List<Source> all() {
    return open.entrySet().stream().map(e -> Source.of(e.getKey(), e.getValue().text)).toList();
  }

  /** A document that is not open has no text. */
  Source get(String uri) {
    return edited(Source.of(identityOf(uri), ""));
  }

  /** A file as the editor has it. */
  Source edited(Source file) {
    Open document = open.get(file.identity());
    return document == null ? file : file.withText(document.text);
  }

  /** The editor's own spelling, since it may not know another. */
  String uriOf(Source file) {
    Open document = open.get(file.identity());
    return document != null ? document.uri : Path.of(file.identity()).toUri().toString();
  }

  /** A document that was never saved has only its URI for a name. */
  private static String identityOf(String uri) {
    if (!uri.startsWith("file:")) {
      return uri;
    }
    Path path = Path.of(URI.create(uri));
    try {
      return path.toRealPath().toString();
    } catch (IOException notSavedYet) {
      return path.toString();
    }
  }

  /** Parses a file as it stands, without its messages and without importing any C++. */
  SpecSyntax parse(Source file) {
    return SpecParser.parse(
        file,
        part -> Optional.of(edited(part)).filter(spec -> !CppInputs.isCpp(spec.name())),
        new Diagnostics());
  }

  /** The outermost spec that includes a file, of those that are open or near it; or else itself. */
  Source specOf(Source file) {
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
    return Stream.concat(neighbours(file).stream(), all().stream())
        .filter(other -> other.text().contains(file.fileName()))
        .filter(
            other ->
                parse(other).included().stream()
                    .anyMatch(part -> part.identity().equals(file.identity())))
        .findFirst();
  }

  /** The specs in a file's folder and in the one above. */
  private List<Source> neighbours(Source file) {
    List<Source> specs = new ArrayList<>();
    Path folder = file.name().startsWith("untitled:") ? null : Path.of(file.name()).getParent();
    for (int up = 0; up < 2 && folder != null; up++, folder = folder.getParent()) {
      try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "*.ltd")) {
        paths.forEach(
            path -> Source.read(path, new Diagnostics()).map(this::edited).ifPresent(specs::add));
      } catch (IOException | DirectoryIteratorException unreadable) {
        // Nothing there can be shown to include the file.
      }
    }
    specs.sort(Comparator.comparing(Source::identity));
    return specs;
  }
}
