package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Source;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files that an editor has open at one moment, with their unsaved text. It is immutable. */
final class Documents {
  static final Documents NONE = new Documents(Map.of());

  private record Open(String uri, Source text) {}

  /** By the files' {@linkplain Source#identity identities}. */
  private final Map<String, Open> open;

  private Documents(Map<String, Open> open) {
    this.open = open;
  }

  Documents with(String uri, String text) {
    String identity = identityOf(uri);
    Map<String, Open> changed = new TreeMap<>(open);
    changed.put(identity, new Open(uri, Source.of(identity, text)));
    return new Documents(changed);
  }

  Documents without(String uri) {
    Map<String, Open> changed = new TreeMap<>(open);
    changed.remove(identityOf(uri));
    return new Documents(changed);
  }

  List<Source> all() {
    return open.values().stream().map(Open::text).toList();
  }

  /** A document that is not open has no text. */
  Source get(String uri) {
    String identity = identityOf(uri);
    Open document = open.get(identity);
    return document == null ? Source.of(identity, "") : document.text;
  }

  /** A file that was read from disk, with the editor's text if it is open. */
  Source edited(Source file) {
    Open document = open.get(file.identity());
    return document == null ? file : file.withText(document.text.text());
  }

  /** An open file keeps the editor's spelling of its URI, since the editor may know no other. */
  String uriOf(Source file) {
    Open document = open.get(file.identity());
    return document != null ? document.uri : Path.of(file.identity()).toUri().toString();
  }

  /** Whether it has a path. A document that was never saved has only its URI for a name. */
  boolean isOnDisk(Source file) {
    return !uriOf(file).equals(file.identity());
  }

  private static String identityOf(String uri) {
    return pathOf(uri).map(Documents::withoutLinks).map(Path::toString).orElse(uri);
  }

  private static Optional<Path> pathOf(String uri) {
    try {
      return uri.startsWith("file:") ? Optional.of(Path.of(URI.create(uri))) : Optional.empty();
    } catch (IllegalArgumentException noPathHere) {
      return Optional.empty();
    }
  }

  private static Path withoutLinks(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notSavedYet) {
      return path;
    }
  }
}
