package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.eval.builtins.BuiltinFunctions;
import dev.lowergen.eval.builtins.BuiltinOperators;
import dev.lowergen.eval.builtins.TypeQueries;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.TypeNames;
import dev.lowergen.eval.release.SpecBases;
import dev.lowergen.eval.rules.Rules;
import dev.lowergen.model.Base;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the mistakes that show without running anything, so also in a branch that no def takes, in
 * a multiclass that nothing uses, and in a spec with syntax errors.
 *
 * <p>It ignores scopes: a name passes if anything in the spec declares it. Evaluation is stricter,
 * and its messages, which have the way there as notes, take the place of these.
 */
final class NameCheck {
  private final Diagnostics diagnostics;
  private final SpecBases bases;
  private final int errorsBefore;
  private final Set<String> values = new LinkedHashSet<>();
  private final Set<String> classes = new LinkedHashSet<>();
  private final Set<String> multiclasses = new LinkedHashSet<>();

  private final Set<String> functions = new HashSet<>();
  private final Set<String> types = new HashSet<>();
  private boolean knowsAllNames = true;

  private NameCheck(SpecBases bases, Diagnostics diagnostics) {
    this.bases = bases;
    this.diagnostics = diagnostics;
    this.errorsBefore = diagnostics.errorsReported();
  }

  static void run(List<Statement> spec, SpecBases bases, Diagnostics diagnostics) {
    NameCheck check = new NameCheck(bases, diagnostics);
    check.collect(bases.usual());
    walk(spec, check::collect);
    if (check.knowsAllNames) {
      walk(spec, check::check);
    }
  }

  private static void walk(List<Statement> statements, Consumer<Statement> visit) {
    for (Statement statement : statements) {
      visit.accept(statement);
      walk(statement.body(), visit);
    }
  }

  private void collect(Statement statement) {
    if (statement instanceof Statement.Broken broken) {
      Stream.of(values, types, classes, multiclasses, functions)
          .forEach(names -> names.addAll(broken.words()));
    } else if (statement instanceof Statement.RecordDef record) {
      if (record.isClass()) {
        classes.add(record.name().text());
      }
    } else if (statement instanceof Statement.Multiclass multiclass) {
      multiclasses.add(multiclass.name().text());
    } else if (statement instanceof Statement.Function function) {
      functions.add(function.name().text());
    } else if (statement instanceof Statement.ReleaseChoice line) {
      bases.namedBy(line).ifPresentOrElse(this::collect, () -> knowsAllNames = false);
    } else if (statement instanceof Statement.NewType type) {
      types.add(type.name().text());
    } else if (statement instanceof Statement.Declaration declaration) {
      values.add(declaration.name().text());
    } else if (statement instanceof Statement.Foreach loop) {
      values.add(loop.variable().text());
    }
    statement.parameters().forEach(parameter -> values.add(parameter.name().text()));
  }

  private void collect(Base base) {
    base.newOpcodes().keySet().forEach(opcode -> values.add(opcode.name()));
    base.release().types().forEach(type -> types.add(type.toString()));
  }

  private void check(Statement statement) {
    if (diagnostics.isHopelessSince(errorsBefore)) {
      return;
    }
    List<Expr> expressions = statement.expressions();
    if (statement instanceof Statement.Rule rule) {
      Identifier name = rule.name();
      if (Rules.isWithoutEffect(name.text())) {
        diagnostics.report(
            Code.NO_TABLE_EFFECT, name.span(), name + " sets no table, and is ignored");
      } else {
        Rules.ALL
            .check(name.text(), name.span(), expressions.size())
            .ifPresent(diagnostics::report);
      }
      boolean known = Rules.names().contains(name.text());
      expressions = known ? Rules.evaluatedArguments(rule) : List.of();
    } else if (statement instanceof Statement.Defm defm) {
      defm.instances().forEach(instance -> require("multiclass", instance.name(), multiclasses));
    } else if (statement instanceof Statement.RecordDef record) {
      record.parents().forEach(parent -> require("class", parent.name(), classes));
    } else if (statement instanceof Statement.Assign assignment) {
      require("variable", assignment.variable(), values);
    } else if (statement instanceof Statement.Unfinished gap) {
      diagnostics.report(Code.UNFINISHED, gap.span(), gap.message());
    } else if (statement instanceof Statement.Let let) {
      require("field", let.field(), values);
    } else if (statement instanceof Statement.Feature feature) {
      feature.implies().forEach(implied -> require("feature", implied, values));
    } else if (statement instanceof Statement.Field field) {
      TypeNames.resolve(field.type(), diagnostics::report);
    }
    statement
        .parameters()
        .forEach(parameter -> TypeNames.resolve(parameter.type(), diagnostics::report));
    expressions.forEach(this::check);
  }

  private void check(Expr expr) {
    if (diagnostics.isHopelessSince(errorsBefore)) {
      return;
    }
    int count = expr.children().size();
    Optional<Diagnostic> mistake = Optional.empty();
    if (expr instanceof Expr.Name name) {
      boolean declared =
          (LlvmNames.mayBeDeclaredOpcode(name) && values.contains(name.word()))
              || (LlvmNames.mayBeType(name) && types.contains(name.word()));
      if (!declared && LlvmNames.find(name).isEmpty()) {
        mistake = Optional.of(LlvmNames.unknown(name, values));
      }
    } else if (expr instanceof Expr.Call call && !functions.contains(call.function().toString())) {
      mistake =
          BuiltinFunctions.ALL.check(
              BuiltinFunctions.key(call.function()), call.function().span(), count);
    } else if (expr instanceof Expr.Query query) {
      mistake = TypeQueries.ALL.check(query.method().text(), query.method().span(), count);
    } else if (expr instanceof Expr.Operation operation) {
      mistake = BuiltinOperators.ALL.check(operation.operator(), operation.span(), count);
      variables(operation).forEach(values::add);
    }
    mistake.ifPresent(diagnostics::report);
    expr.children().forEach(this::check);
  }

  /** The names that an operator such as {@code !foreach} declares for its last operand. */
  private static Stream<String> variables(Expr.Operation operation) {
    Stream<Expr> operands =
        switch (operation.operator()) {
          case "!foreach", "!filter" -> operation.children().stream().limit(1);
          case "!foldl" -> operation.children().stream().skip(2).limit(2);
          default -> Stream.empty();
        };
    return operands.flatMap(
        e -> e instanceof Expr.Name name ? Stream.of(name.word()) : Stream.empty());
  }

  private void require(String noun, Identifier name, Set<String> known) {
    if (!known.contains(name.text()) && !diagnostics.isHopelessSince(errorsBefore)) {
      diagnostics.report(NameErrors.unknown(noun, name, known));
    }
  }
}
