package dev.lowergen.diagnostic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the messages of a run, each once however many defs or loop turns repeat it. */
public final class Diagnostics {
  private record Key(Code code, Span.Place place, String message) {}

  private final Map<Key, Diagnostic> messages = new LinkedHashMap<>();
  private int errorsReported;

  public void report(Code code, Span span, String message) {
    report(new Diagnostic(code, span, message));
  }

  /** Adds a message, with a note for each include that led to its file. */
  public void report(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    if (Allowance.covers(span, diagnostic.code())) {
      return;
    }
    errorsReported += diagnostic.isError() ? 1 : 0;
    Key key = new Key(diagnostic.code(), span.place(), span.hasLine() ? "" : diagnostic.message());
    messages.computeIfAbsent(key, k -> diagnostic.withNotes(includeChain(span)));
  }

  private static List<Diagnostic.Note> includeChain(Span span) {
    List<Diagnostic.Note> notes = new ArrayList<>();
    for (Optional<Span> from = span.source().includedFrom();
        from.isPresent();
        from = from.get().source().includedFrom()) {
      notes.add(new Diagnostic.Note(from.get(), "included from here"));
    }
    return notes;
  }

  /** Grows with each error, repeats too, so that a stage can tell whether it met any. */
  public int errorsReported() {
    return errorsReported;
  }

  public boolean hasErrors() {
    return errorsReported > 0;
  }

  /** The messages in reading order: by file, as first met, and then by line. */
  public List<Diagnostic> all() {
    Map<String, Integer> files = new HashMap<>();
    messages.keySet().forEach(key -> files.putIfAbsent(key.place().file(), files.size()));
    return messages.values().stream()
        .sorted(
            Comparator.comparing(
                    (Diagnostic d) -> requireNonNull(files.get(d.span().place().file())))
                .thenComparing(d -> d.span().start()))
        .toList();
  }

  @Override
  public String toString() {
    return all().stream().map(Diagnostic::toString).collect(joining());
  }
}
