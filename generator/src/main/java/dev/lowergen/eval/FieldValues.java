package dev.lowergen.eval;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.model.Kind;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Values for fields from outside a spec, as {@code -D} gives them. One set serves all the specs of
 * a run, and each value must find a field in at least one.
 */
public final class FieldValues {
  /** Stands for every bit field that has no other value. */
  public static final String OTHER_BITS = "*";

  private record Given(String text, Span span, Optional<Expr> value, Diagnostics mistakes) {}

  private final Map<String, Given> values = new LinkedHashMap<>();
  private final Set<String> fields = new LinkedHashSet<>();
  private final Diagnostics diagnostics;
  private boolean metAllFields = true;

  private FieldValues(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  public static FieldValues none() {
    return new FieldValues(new Diagnostics());
  }

  /** Each value is an expression of the language. A string needs no quotes. */
  public static FieldValues of(Map<String, String> texts, Diagnostics diagnostics) {
    FieldValues given = new FieldValues(diagnostics);
    texts.forEach((name, text) -> given.values.put(name, parse(name, text)));
    return given;
  }

  private static Given parse(String name, String text) {
    Source source = Source.of("-D " + name, text);
    Diagnostics mistakes = new Diagnostics();
    Optional<Expr> value = SpecParser.parseValue(source, mistakes);
    return new Given(text, Span.ofFile(source.name()), value, mistakes);
  }

  /** Learns which fields a spec has. */
  void meet(SpecSyntax spec) {
    metAllFields &= spec.intact();
    spec.statements().stream()
        .flatMap(statement -> Stream.concat(Stream.of(statement), statement.body().stream()))
        .forEach(
            statement -> {
              if (statement instanceof Statement.Field field) {
                fields.add(field.name().text());
              } else if (statement instanceof Statement.Feature feature) {
                fields.add(feature.name().text());
              }
            });
  }

  /** Whether there is a value here for a field that has none in its spec. */
  boolean covers(Statement.Field field) {
    return values.containsKey(field.name().text())
        || (values.containsKey(OTHER_BITS) && field.type().name().text().equals(Kind.BIT.name()));
  }

  Optional<Expr> valueOf(Statement.Field field, boolean hasValue) {
    String type = field.type().name().text();
    Given given = values.get(field.name().text());
    if (given == null && !hasValue && type.equals(Kind.BIT.name())) {
      given = values.get(OTHER_BITS);
    }
    if (given == null) {
      return Optional.empty();
    }
    if (type.equals(Kind.STRING.name()) && !given.text().startsWith("\"")) {
      return Optional.of(new Expr.Text(given.span(), given.text()));
    }
    given.mistakes().all().forEach(diagnostics::report);
    return Optional.of(given.value().orElseThrow(Abandoned::new));
  }

  /** Reports the values that no spec had a field for. To be called after all are loaded. */
  public void reportUnused() {
    values.forEach(
        (name, given) -> {
          if (metAllFields && !fields.contains(name) && !name.equals(OTHER_BITS)) {
            diagnostics.report(
                NameErrors.unknown("field", new Identifier(given.span(), name), fields));
          }
        });
  }
}
