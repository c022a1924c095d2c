package dev.lowergen.diagnostic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Collects the messages of a run, each once however many defs or loop turns repeat it. */
public final class Diagnostics {
  private record Key(Code code, Span.Place place, String message) {}

  private final Map<Key, Diagnostic> messages = new LinkedHashMap<>();
  private final Map<Limit, Integer> counts = new EnumMap<>(Limit.class);

  /** Where the errors or the warnings became too many to keep. */
  private final List<Diagnostic> overflows = new ArrayList<>();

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
    if (!messages.containsKey(key)) {
      Limit limit = diagnostic.severity().limit();
      int count = counts.merge(limit, 1, Integer::sum);
      if (count <= limit.value()) {
        messages.put(key, diagnostic.withNotes(includeChain(span)));
      } else if (count == limit.value() + 1) {
        overflows.add(limit.exceededAt(span));
      }
    }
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

  /**
   * Whether a stage should stop looking, given what {@link #errorsReported} was when it began.
   * Repeats count, as each takes time to put into words.
   */
  public boolean isHopelessSince(int errorsBefore) {
    return errorsReported - errorsBefore > 2 * Limit.ERRORS.value();
  }

  public boolean hasErrors() {
    return errorsReported > 0;
  }

  /** The messages in reading order: by file, as first met, and then by line. */
  public List<Diagnostic> all() {
    Map<String, Integer> files = new HashMap<>();
    messages.keySet().forEach(key -> files.putIfAbsent(key.place().file(), files.size()));
    Comparator<Diagnostic> readingOrder =
        Comparator.comparing((Diagnostic d) -> requireNonNull(files.get(d.span().place().file())))
            .thenComparing(d -> d.span().start());
    return Stream.concat(messages.values().stream().sorted(readingOrder), overflows.stream())
        .toList();
  }

  @Override
  public String toString() {
    return all().stream().map(Diagnostic::toString).collect(joining());
  }
}
