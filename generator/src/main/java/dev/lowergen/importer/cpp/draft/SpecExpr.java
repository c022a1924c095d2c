package dev.lowergen.importer.cpp.draft;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.spec.SpecComments;
import dev.lowergen.importer.spec.SpecText;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A translated expression, as the text of a spec. One that cannot be translated has a problem among
 * its dependencies, which is an error only if a table depends on the expression.
 *
 * @param least with {@code most}, the bounds of a number or of an enumeration's number
 */
public record SpecExpr(
    String text,
    Precedence precedence,
    ExprKind kind,
    Set<Dependency> dependencies,
    long least,
    long most) {
  /** How tightly the outermost operator binds in a spec. */
  public enum Precedence {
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

  /** The result of a call that has been translated as a statement. */
  public static final SpecExpr NO_VALUE = of("none", Plain.VOID);

  private static final int LONGEST_QUOTE = 60;

  /** A primary expression, with the dependencies of its parts. */
  public static SpecExpr of(String text, ExprKind kind, SpecExpr... parts) {
    return of(text, Precedence.PRIMARY, kind, List.of(parts));
  }

  public static SpecExpr of(
      String text, Precedence precedence, ExprKind kind, List<SpecExpr> parts) {
    Set<Dependency> dependencies = new LinkedHashSet<>();
    parts.forEach(part -> dependencies.addAll(part.dependencies));
    if (kind instanceof CppInt type) {
      return new SpecExpr(text, precedence, kind, dependencies, type.least(), type.most());
    }
    long most = kind instanceof Plain plain && kind.isEnumeration() ? plain.most() : 1;
    return new SpecExpr(text, precedence, kind, dependencies, 0, most);
  }

  public static SpecExpr number(long value, ExprKind kind) {
    if (value == Long.MIN_VALUE) {
      // A spec's literals have no sign, and this one's magnitude does not fit.
      return of((value + 1) + " - 1", Precedence.SUM, kind, List.of()).withBounds(value, value);
    }
    return of(
            Long.toString(value),
            value < 0 ? Precedence.UNARY : Precedence.PRIMARY,
            kind,
            List.of())
        .withBounds(value, value);
  }

  /** What empty braces or parentheses make of a number or a {@code bool}. */
  public static Optional<SpecExpr> zero(ExprKind kind) {
    return kind == Plain.BIT
        ? Optional.of(number(0, kind).withText("false"))
        : Optional.of(number(0, kind)).filter(zero -> kind instanceof CppInt);
  }

  public static SpecExpr string(String text) {
    return of(SpecText.quoted(text), Plain.STRING);
  }

  /** Stands for any value of a kind, where only the kind and its bounds are needed. */
  public static SpecExpr placeholder(ExprKind kind) {
    return of("", kind);
  }

  /** {@code test ? ifTrue : ifFalse}, for arms of one kind. */
  public static SpecExpr choice(SpecExpr test, SpecExpr ifTrue, SpecExpr ifFalse) {
    String text =
        test.textAt(Precedence.OR) + " ? " + ifTrue.textAt(Precedence.OR) + " : " + ifFalse.text;
    return of(text, Precedence.CHOICE, ifTrue.kind, List.of(test, ifTrue, ifFalse))
        .withBounds(Math.min(ifTrue.least, ifFalse.least), Math.max(ifTrue.most, ifFalse.most));
  }

  public static SpecExpr call(String function, ExprKind kind, List<SpecExpr> arguments) {
    return of(function + "(" + joined(arguments) + ")", Precedence.PRIMARY, kind, arguments);
  }

  public static SpecExpr list(ExprKind kind, List<SpecExpr> items) {
    return of("[" + joined(items) + "]", Precedence.PRIMARY, kind, items);
  }

  public static String joined(List<SpecExpr> exprs) {
    return exprs.stream().map(SpecExpr::text).collect(joining(", "));
  }

  public static SpecExpr infix(
      SpecExpr left, String operator, SpecExpr right, Precedence precedence, ExprKind kind) {
    // Parentheses around an && within an || are for the reader.
    Precedence tighter =
        Precedence.values()[precedence.ordinal() + (precedence == Precedence.OR ? 2 : 1)];
    String first = left.textAt(left.precedence == precedence ? precedence : tighter);
    return of(
        first + " " + operator + " " + right.textAt(tighter),
        precedence,
        kind,
        List.of(left, right));
  }

  /** An expression that cannot be translated. */
  public static SpecExpr problem(Span span, String message) {
    return problem(span, message, List.of());
  }

  /** Likewise, but it still depends on the helpers that its parts call, which may have effects. */
  public static SpecExpr problem(Span span, String message, List<SpecExpr> parts) {
    Set<Dependency> dependencies = new LinkedHashSet<>(List.of(new Problem(span, message)));
    parts.stream()
        .flatMap(SpecExpr::symbols)
        .filter(symbol -> symbol.routine() != null)
        .forEach(dependencies::add);
    String text = "none " + SpecComments.block(quote(span));
    return new SpecExpr(text, Precedence.PRIMARY, Plain.OPAQUE, dependencies, 0, 0);
  }

  /** Like {@link #problem}, but if a part has a problem already, that one is reported. */
  public static SpecExpr firstProblem(Span span, String message, SpecExpr... parts) {
    SpecExpr whole = problem(span, message, List.of(parts));
    return Stream.of(parts)
        .filter(part -> part.kind == Plain.OPAQUE)
        .flatMap(part -> part.problems().stream())
        .findFirst()
        .map(cause -> problem(cause.span(), cause.message(), List.of(parts)))
        .map(
            cause ->
                new SpecExpr(whole.text, whole.precedence, whole.kind, cause.dependencies, 0, 0))
        .orElse(whole);
  }

  /** The C++ at a place, on one short line. */
  public static String quote(Span span) {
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
  public String textAt(Precedence place) {
    return precedence.compareTo(place) < 0 ? "(" + text + ")" : text;
  }

  /** A call of a method of this value, as in {@code vt.isVector()}. */
  public SpecExpr callMethod(String method, ExprKind answer, List<SpecExpr> arguments) {
    SpecExpr call = call(method, answer, arguments);
    return of(textAt(Precedence.PRIMARY) + "." + call.text, answer, this, call);
  }

  public SpecExpr withText(String primary) {
    return new SpecExpr(primary, Precedence.PRIMARY, kind, dependencies, least, most);
  }

  public SpecExpr as(ExprKind other) {
    return new SpecExpr(text, precedence, other, dependencies, least, most);
  }

  public SpecExpr withBounds(long newLeast, long newMost) {
    return new SpecExpr(text, precedence, kind, dependencies, newLeast, newMost);
  }

  public SpecExpr dependingOn(Collection<? extends Dependency> more) {
    Set<Dependency> all = new LinkedHashSet<>(dependencies);
    all.addAll(more);
    return new SpecExpr(text, precedence, kind, all, least, most);
  }

  public List<Problem> problems() {
    return dependencies.stream()
        .filter(Problem.class::isInstance)
        .map(Problem.class::cast)
        .toList();
  }

  /** The variables, fields and helpers that it uses. */
  public Stream<SpecSymbol> symbols() {
    return dependencies.stream().filter(SpecSymbol.class::isInstance).map(SpecSymbol.class::cast);
  }

  /** The helpers that it calls. */
  public Stream<SpecRoutine> callees() {
    return symbols().flatMap(symbol -> Stream.ofNullable(symbol.routine()));
  }

  public boolean isConstant() {
    return least == most && problems().isEmpty();
  }

  /** Whether it gives the same value whenever it is evaluated, and does nothing else. */
  public boolean isStable() {
    return symbols()
        .noneMatch(
            symbol ->
                symbol.varies() || symbol.routine() != null || symbol.equals(Dependency.TABLES));
  }

  public SpecExpr negated() {
    return of("!" + textAt(Precedence.UNARY), Precedence.UNARY, Plain.BIT, List.of(this));
  }
}
