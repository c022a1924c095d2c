package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Severity;
import dev.lowergen.eval.classes.SpecLayout;
import dev.lowergen.model.Kind;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields and features of a spec's defs that neither the spec nor {@code -D} gives a value. */
public final class UnsetFields {
  private final SpecLayout layout;
  private final FieldValues given;

  /** The spec's mistakes are left for its evaluation to report. */
  public UnsetFields(SpecSyntax spec, FieldValues given) {
    this.layout = SpecLayout.of(spec, new Diagnostics());
    this.given = given;
  }

  public List<RecordDef> defs() {
    return layout.defs();
  }

  public List<Statement.Field> of(RecordDef def) {
    List<Statement> statements =
        layout.upFrom(def).stream().flatMap(member -> member.body().stream()).toList();
    Map<String, Statement.Field> fields = new LinkedHashMap<>();
    for (Statement statement : statements) {
      Statement plain = statement instanceof Statement.Feature line ? line.field() : statement;
      if (plain instanceof Statement.Field field
          && field.value().isEmpty()
          && !given.covers(field)) {
        fields.putIfAbsent(field.name().text(), field);
      }
    }
    for (Statement statement : statements) {
      if (statement instanceof Statement.Let let) {
        fields.remove(let.field().text());
      }
    }
    return List.copyOf(fields.values());
  }

  /**
   * Says which features are false only because an import's own def is silent on them. That def
   * stands for any configuration, so its tables may then be those of no machine.
   */
  public static void reportImported(
      SpecSyntax spec, FieldValues given, Code code, Diagnostics diagnostics) {
    if (spec.statements().stream().noneMatch(s -> s instanceof RecordDef def && def.isImported())) {
      return;
    }
    UnsetFields unset = new UnsetFields(spec, given);
    for (RecordDef def : unset.defs().stream().filter(RecordDef::isImported).toList()) {
      List<Identifier> names =
          unset.of(def).stream()
              .filter(field -> field.type().name().text().equals(Kind.BIT.name()))
              .map(Statement.Field::name)
              .toList();
      if (!names.isEmpty()) {
        String advice =
            code.severity() == Severity.ERROR
                ? "; give values with 'let', -D or --match, and -D '*=false' for the rest"
                : ", so false is taken; see -D and --match";
        diagnostics.report(
            code, def.name().span(), "no value is given for " + Prose.list(names) + advice);
      }
    }
  }
}
