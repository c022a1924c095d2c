package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The names of the types of fields and parameters, such as {@code bit} and {@code list<MVT>}. */
public final class TypeNames {
  private TypeNames() {}

  /** Gives the type that a declaration names, or reports that there is none. */
  public static Optional<FieldType> resolve(
      Statement.TypeSyntax syntax, Consumer<Diagnostic> report) {
    Identifier name = syntax.name();
    if (name.text().equals("list") != syntax.element().isPresent()) {
      report.accept(
          new Diagnostic(Code.WRONG_KIND, name.span(), "a list type is written as in list<MVT>"));
      return Optional.empty();
    }
    if (syntax.element().isPresent()) {
      return resolve(syntax.element().get(), report).map(FieldType.ListOf::new);
    }
    Optional<Kind<?>> kind =
        Kind.ALL.stream().filter(k -> k.name().equals(name.text())).findFirst();
    if (kind.isEmpty()) {
      List<String> names = Kind.ALL.stream().map(Kind::name).toList();
      report.accept(
          name.text().equals("bool")
              ? new Diagnostic(
                  Code.UNKNOWN_NAME, name.span(), "unknown type 'bool'; did you mean 'bit'?")
              : NameErrors.unknown("type", name, names));
    }
    return kind.map(FieldType.class::cast);
  }
}
