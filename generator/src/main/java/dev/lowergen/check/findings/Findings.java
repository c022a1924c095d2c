package dev.lowergen.check.findings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Severity;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the checks find into one message for each code and place. */
public final class Findings {
  /** More notes than this would bury the message. */
  private static final int MOST_NOTES = 12;

  /** Past this many in all, the messages go without further cells, claims and notes. */
  private static final int MOST_DETAILS = 100_000;

  /** The report leads from a message to so many cells, of all defs together. */
  private static final int MOST_CELLS = 200;

  /** What makes two findings one mistake. */
  public record Key(Code code, Span.Place place) {}

  /** The cells that each claim is made of, in the order found. */
  private record PendingMessage(
      Span span,
      Map<String, Set<Cell.Action>> claims,
      Map<Span.Place, Diagnostic.Note> notes,
      List<Diagnostic.Note> way,
      Set<Diagnostic.CellOfDef> cells) {}

  private final Map<Key, PendingMessage> messages = new LinkedHashMap<>();
  private final Map<Severity, Integer> counts = new EnumMap<>(Severity.class);
  private final Comparator<EVT> typeOrder;
  private int details;

  /** {@code types} has every type that the defs have cells for, in the order to list them in. */
  public Findings(List<EVT> types) {
    typeOrder = Comparator.comparingInt(types::indexOf);
  }

  /** Says that a cell "is" something, at a rule. Cells that share the claim share a sentence. */
  public void add(
      Code code, TrackedWrite write, Cell.Action cell, String claim, List<Diagnostic.Note> notes) {
    add(code, write, write.rule(), cell, claim, notes);
  }

  /** Likewise, at one part of the rule. */
  public void add(
      Code code,
      TrackedWrite write,
      Span span,
      Cell.Action cell,
      String claim,
      List<Diagnostic.Note> notes) {
    if (!Allowance.covers(write.rule(), code)) {
      claim(code, span, write.frame(), claim, notes)
          .ifPresent(
              cells -> {
                details += cells.add(cell) ? 1 : 0;
                Set<Diagnostic.CellOfDef> about =
                    requireNonNull(messages.get(new Key(code, span.place()))).cells;
                if (write.def().isOfDef() && about.size() < MOST_CELLS) {
                  about.add(new Diagnostic.CellOfDef(write.def().target().name(), cell.toString()));
                }
              });
    }
  }

  /** Says a whole sentence. */
  public void add(
      Code code, Span span, @Nullable Frame frame, String text, List<Diagnostic.Note> notes) {
    claim(code, span, frame, text, notes);
  }

  /** Likewise, at a rewrite rule. */
  public void add(Code code, RewriteRule.Origin rule, String text, List<Diagnostic.Note> notes) {
    if (!Allowance.covers(rule.span(), code)
        && rule.way().stream().noneMatch(step -> Allowance.covers(step.span(), code))) {
      claim(code, rule.span(), rule::way, text, notes);
    }
  }

  private Optional<Set<Cell.Action>> claim(
      Code code, Span span, @Nullable Frame frame, String text, List<Diagnostic.Note> notes) {
    return isAllowed(code, span, frame)
        ? Optional.empty()
        : claim(code, span, () -> frame == null ? List.of() : frame.notes(), text, notes);
  }

  private Optional<Set<Cell.Action>> claim(
      Code code,
      Span span,
      Supplier<List<Diagnostic.Note>> way,
      String text,
      List<Diagnostic.Note> notes) {
    Key key = new Key(code, span.place());
    PendingMessage message = messages.get(key);
    boolean isFull =
        message == null
            ? counts.getOrDefault(code.severity(), 0) > code.severity().limit().value()
            : details > MOST_DETAILS;
    if (isFull) {
      return Optional.empty();
    }
    if (message == null) {
      message =
          new PendingMessage(
              span, new LinkedHashMap<>(), new LinkedHashMap<>(), way.get(), new LinkedHashSet<>());
      messages.put(key, message);
      counts.merge(code.severity(), 1, Integer::sum);
    }
    for (Diagnostic.Note note : notes) {
      if (details <= MOST_DETAILS || message.notes.size() < MOST_NOTES) {
        details += message.notes.putIfAbsent(note.span().place(), note) == null ? 1 : 0;
      }
    }
    details += message.claims.containsKey(text) ? 0 : 1;
    return Optional.of(message.claims.computeIfAbsent(text, t -> new LinkedHashSet<>()));
  }

  private static boolean isAllowed(Code code, Span span, @Nullable Frame frame) {
    for (Frame outer = frame; outer != null; outer = outer.outer()) {
      if (outer.kind() == Frame.Kind.DEFM && Allowance.covers(outer.span(), code)) {
        return true;
      }
    }
    return Allowance.covers(span, code);
  }

  /** In the order found. */
  public Map<Key, Diagnostic> messages() {
    Map<Key, Diagnostic> finished = new LinkedHashMap<>();
    messages.forEach(
        (key, message) -> {
          List<String> sentences = new ArrayList<>();
          message.claims.forEach((claim, cells) -> sentences.add(sentence(cells, claim)));
          List<Diagnostic.Note> more =
              sentences.stream()
                  .skip(1)
                  .map(text -> new Diagnostic.Note(message.span, "also, " + text))
                  .toList();
          finished.put(
              key,
              new Diagnostic(key.code, message.span, sentences.get(0))
                  .withNotes(brief(more))
                  .withNotes(brief(List.copyOf(message.notes.values())))
                  .withNotes(message.way)
                  .about(message.cells));
        });
    return finished;
  }

  private static List<Diagnostic.Note> brief(List<Diagnostic.Note> notes) {
    if (notes.size() <= MOST_NOTES) {
      return notes;
    }
    Diagnostic.Note next = notes.get(MOST_NOTES - 1);
    String text = next.message() + "; and " + (notes.size() - MOST_NOTES) + " more like it";
    return Stream.concat(
            notes.stream().limit(MOST_NOTES - 1), Stream.of(new Diagnostic.Note(next.span(), text)))
        .toList();
  }

  /** "LOAD f64 is ...", or "LOAD and STORE on f32 and f64 are ...". */
  private String sentence(Set<Cell.Action> cells, String claim) {
    if (cells.size() < 2) {
      return cells.stream().map(cell -> cell + " is ").collect(joining()) + claim;
    }
    Map<Row, Set<EVT>> types = new LinkedHashMap<>();
    cells.forEach(
        c -> types.computeIfAbsent(c.row(), row -> new TreeSet<>(typeOrder)).add(c.type()));
    Map<String, List<String>> rows = new LinkedHashMap<>();
    types.forEach(
        (row, list) -> {
          String ending = " " + row.table().preposition() + " " + Prose.list(list);
          rows.computeIfAbsent(ending, e -> new ArrayList<>()).add(row.table().name(row));
        });
    return rows.entrySet().stream()
        .map(group -> Prose.list(group.getValue()) + group.getKey())
        .collect(joining("; ", "", " are " + claim));
  }
}
