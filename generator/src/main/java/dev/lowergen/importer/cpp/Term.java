package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.Comments;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A translated expression. Translation never fails: what it cannot do is among the needs.
 *
 * @param least with {@code most}, the bounds of a number or of an enumeration's number
 */
record Term(String text, Level level, Sort sort, Set<Need> needs, long least, long most) {
  /** How tightly the outermost operator binds in a spec. */
  enum Level {
    CHOICE,
    OR,
    AND,
    EQUALITY,
    ORDER,
    JOIN,
    RANGE,
    SUM,
    PRODUCT,
    UNARY,
    PRIMARY
  }

  /** What a call gives that has become a statement. */
  static final Term DONE = of("none", Plain.VOID);

  private static final int LONGEST_QUOTE = 60;

  /** A primary expression that needs what its parts do. */
  static Term of(String text, Sort sort, Term... parts) {
    return of(text, Level.PRIMARY, sort, List.of(parts));
  }

  static Term of(String text, Level level, Sort sort, List<Term> parts) {
    Set<Need> needs = new LinkedHashSet<>();
    parts.forEach(part -> needs.addAll(part.needs));
    if (sort instanceof Int type) {
      return new Term(text, level, sort, needs, type.least(), type.most());
    }
    long most = sort instanceof Plain plain && sort.isEnumeration() ? plain.last() : 1;
    return new Term(text, level, sort, needs, 0, most);
  }

  static Term number(long value, Sort sort) {
    if (value == Long.MIN_VALUE) {
      // A spec's literals have no sign, and this one's magnitude does not fit.
      return of((value + 1) + " - 1", Level.SUM, sort, List.of()).between(value, value);
    }
    return of(Long.toString(value), value < 0 ? Level.UNARY : Level.PRIMARY, sort, List.of())
        .between(value, value);
  }

  /** What empty braces or parentheses make of a number or a {@code bool}. */
  static Optional<Term> zero(Sort sort) {
    return sort == Plain.BIT
        ? Optional.of(number(0, sort).spelled("false"))
        : Optional.of(number(0, sort)).filter(zero -> sort instanceof Int);
  }

  /** A spec cannot hold a carriage return or a zero, which only a message or a name may have. */
  static Term string(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return of('"' + escaped.replace('\r', ' ').replace('\0', ' ') + '"', Plain.STRING);
  }

  static Term call(String function, Sort sort, List<Term> arguments) {
    return of(function + "(" + joined(arguments) + ")", Level.PRIMARY, sort, arguments);
  }

  static Term list(Sort sort, List<Term> items) {
    return of("[" + joined(items) + "]", Level.PRIMARY, sort, items);
  }

  static String joined(List<Term> terms) {
    return terms.stream().map(Term::text).collect(joining(", "));
  }

  static Term infix(Term left, String operator, Term right, Level level, Sort sort) {
    // Parentheses around an && within an || are for the reader.
    Level tighter = Level.values()[level.ordinal() + (level == Level.OR ? 2 : 1)];
    String first = left.at(left.level == level ? level : tighter);
    return of(first + " " + operator + " " + right.at(tighter), level, sort, List.of(left, right));
  }

  /** An expression that cannot be translated. Of its parts, only the helpers they call matter. */
  static Term problem(Span span, String message, List<Term> parts) {
    Set<Need> needs = new LinkedHashSet<>(List.of(new Problem(span, message)));
    parts.stream()
        .flatMap(part -> part.needs.stream())
        .filter(need -> need instanceof Symbol symbol && symbol.routine != null)
        .forEach(needs::add);
    String text = "none " + Comments.block(quote(span));
    return new Term(text, Level.PRIMARY, Plain.OPAQUE, needs, 0, 0);
  }

  /** Like {@link #problem}, but where a part is opaque, its own trouble is the one to tell. */
  static Term failure(Span span, String message, Term... parts) {
    Term whole = problem(span, message, List.of(parts));
    return Stream.of(parts)
        .filter(part -> part.sort == Plain.OPAQUE)
        .flatMap(part -> part.problems().stream())
        .findFirst()
        .map(cause -> problem(cause.span(), cause.message(), List.of(parts)))
        .map(cause -> new Term(whole.text, whole.level, whole.sort, cause.needs, 0, 0))
        .orElse(whole);
  }

  /** The C++ at a place, on one short line. */
  static String quote(Span span) {
    Span start =
        new Span(
            span.source(), span.start(), Math.min(span.end(), span.start() + 10 * LONGEST_QUOTE));
    String text = start.text().lines().map(String::strip).collect(joining(" "));
    int[] characters = text.codePoints().toArray();
    return characters.length <= LONGEST_QUOTE && start.equals(span)
        ? text
        : new String(characters, 0, Math.min(characters.length, LONGEST_QUOTE - 3)) + "...";
  }

  /** The text, in parentheses if it binds less tightly than its place needs. */
  String at(Level place) {
    return level.compareTo(place) < 0 ? "(" + text + ")" : text;
  }

  /** A question to this value, as in {@code vt.isVector()}. */
  Term ask(String method, Sort answer, List<Term> arguments) {
    Term call = call(method, answer, arguments);
    return of(at(Level.PRIMARY) + "." + call.text, answer, this, call);
  }

  Term spelled(String primary) {
    return new Term(primary, Level.PRIMARY, sort, needs, least, most);
  }

  Term as(Sort other) {
    return new Term(text, level, other, needs, least, most);
  }

  Term between(long newLeast, long newMost) {
    return new Term(text, level, sort, needs, newLeast, newMost);
  }

  Term needing(Collection<? extends Need> more) {
    Set<Need> all = new LinkedHashSet<>(needs);
    all.addAll(more);
    return new Term(text, level, sort, all, least, most);
  }

  List<Problem> problems() {
    return needs.stream().filter(Problem.class::isInstance).map(Problem.class::cast).toList();
  }

  /** The helpers that it calls. */
  Stream<Routine> callees() {
    return needs.stream()
        .flatMap(
            need ->
                need instanceof Symbol symbol ? Stream.ofNullable(symbol.routine) : Stream.empty());
  }

  boolean isConstant() {
    return least == most && problems().isEmpty();
  }

  /** Whether it gives the same value whenever it is evaluated, and does nothing else. */
  boolean isStable() {
    return needs.stream()
        .noneMatch(
            n -> n instanceof Symbol s && (s.varies || s.routine != null || s.equals(Need.TABLES)));
  }
}
