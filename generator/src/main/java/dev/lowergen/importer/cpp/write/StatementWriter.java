package dev.lowergen.importer.cpp.write;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.Liveness;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.spec.SpecText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the statements that are kept, and an {@code unfinished} wherever one has a problem. */
final class StatementWriter {
  private final IndentedText out;
  private final Liveness liveness;

  /** If messages will point into the C++, a condition is not negated to save an empty branch. */
  private final boolean keepsConditions;

  /** The problems that were written, each once. */
  final Set<Problem> problems = new LinkedHashSet<>();

  int rules;
  int skipped;

  StatementWriter(IndentedText out, Liveness liveness, boolean keepsConditions) {
    this.keepsConditions = keepsConditions;
    this.out = out;
    this.liveness = liveness;
  }

  void write(List<SpecStmt> stmts) {
    stmts.forEach(this::write);
  }

  void routine(SpecRoutine routine) {
    comments(
        routine.comments.subList(routine.comments.lastIndexOf("") + 1, routine.comments.size()));
    String name = routine.symbol.name;
    String head =
        routine.result() == Plain.VOID
            ? "multiclass " + name + angled(parameters(routine))
            : "function " + name + "(" + parameters(routine) + ")";
    out.from(routine.origin(), () -> braces(head, routine.body));
  }

  static String parameters(SpecRoutine routine) {
    return routine.parameters.stream()
        .map(each -> each.type() + " " + each.symbol().name)
        .collect(joining(", "));
  }

  static String instance(SpecStmt.RoutineCall invocation) {
    return invocation.routine().symbol.name
        + angled(
            invocation.exprs().stream()
                .map(expr -> expr.textAt(Precedence.JOIN))
                .collect(joining(", ")));
  }

  static String angled(String list) {
    return list.isEmpty() ? "" : "<" + list + ">";
  }

  void unfinished(Problem problem) {
    problems.add(problem);
    Span span = problem.span();
    out.code("unfinished " + SpecText.quoted(span.brief() + ": " + problem.message()) + ";");
  }

  private void comments(List<String> lines) {
    for (String line : lines) {
      if (line.isEmpty()) {
        out.blank();
      } else {
        out.comment(line);
      }
    }
  }

  /** An abort keeps nothing alive, but is written if the block around it is. */
  private boolean isShown(SpecStmt stmt) {
    return liveness.isKept(stmt)
        || stmt instanceof SpecStmt.Abort
        || (stmt instanceof SpecStmt.Commented
            && stmt.body().stream().anyMatch(SpecStmt.Abort.class::isInstance));
  }

  private void skip(SpecStmt stmt) {
    if (stmt instanceof SpecStmt.Commented statement) {
      boolean isSimple = stmt.body().stream().allMatch(inner -> inner.body().isEmpty());
      skipped += isSimple && !stmt.body().isEmpty() ? 1 : 0;
      if (statement.above().contains("")) {
        out.blank();
      }
    }
    stmt.body().forEach(this::skip);
  }

  private void write(SpecStmt stmt) {
    if (!isShown(stmt)) {
      skip(stmt);
      return;
    }
    problemsOf(stmt).forEach(this::unfinished);
    String exprs = SpecExpr.joined(stmt.exprs());
    if (stmt instanceof SpecStmt.Commented statement) {
      comments(statement.above());
      out.from(statement.origin(), () -> write(statement.body()));
      if (!statement.beside().isEmpty()) {
        out.beside(statement.beside());
      }
    } else if (stmt instanceof SpecStmt.RuleCall rule) {
      rules++;
      out.code(rule.name() + "(" + exprs + ");");
    } else if (stmt instanceof SpecStmt.Untranslated untranslated) {
      out.comment("// " + SpecExpr.quote(untranslated.problem().span()));
    } else if (stmt instanceof SpecStmt.Declare declaration) {
      boolean changes = exprs.isEmpty() || liveness.isAssigned(declaration.variable());
      out.code(
          (changes ? "var " : "defvar ")
              + declaration.variable().name
              + (exprs.isEmpty() ? "" : " = " + exprs)
              + ";");
    } else if (stmt instanceof SpecStmt.Assignment assignment) {
      out.code(assignment(assignment) + ";");
    } else if (stmt instanceof SpecStmt.Discard) {
      out.code("{ defvar unused_value = " + exprs + "; }");
    } else if (stmt instanceof SpecStmt.RoutineCall invocation) {
      out.code("defm : " + instance(invocation) + ";");
    } else if (stmt instanceof SpecStmt.LambdaDefinition lambda) {
      lambda.routines().stream()
          .filter(routine -> liveness.isLive(routine.symbol))
          .forEach(this::routine);
    } else if (stmt instanceof SpecStmt.Exit jump) {
      out.code(jump.word() + (exprs.isEmpty() ? "" : " " + exprs) + ";");
    } else if (stmt instanceof SpecStmt.Abort abort) {
      out.code("assert false, " + SpecText.quoted(abort.message()) + ";");
    } else {
      compound(stmt, exprs);
    }
  }

  /** The problems of a statement, with those of a loop's updates or a switch's labels. */
  private List<Problem> problemsOf(SpecStmt stmt) {
    if (stmt instanceof SpecStmt.Untranslated untranslated) {
      return List.of(untranslated.problem());
    }
    Stream<SpecStmt> parts =
        stmt instanceof SpecStmt.WhileLoop loop
            ? loop.updates().stream().filter(liveness::isKept)
            : stmt.body().stream().filter(SpecStmt.CaseLabel.class::isInstance);
    return Stream.concat(Stream.of(stmt), parts)
        .flatMap(each -> each.exprs().stream())
        .flatMap(expr -> expr.problems().stream())
        .distinct()
        .toList();
  }

  private static String assignment(SpecStmt.Assignment stmt) {
    return stmt.variable().name + " = " + stmt.value().text();
  }

  private void compound(SpecStmt stmt, String exprs) {
    if (stmt instanceof SpecStmt.IfElse choice) {
      choice("if ", choice);
    } else if (stmt instanceof SpecStmt.ForeachLoop loop) {
      body("foreach " + loop.variable().name + " = " + exprs + " in", loop.body());
    } else if (stmt instanceof SpecStmt.WhileLoop loop) {
      String ends =
          loop.updates().stream()
              .filter(liveness::isKept)
              .map(end -> ", " + assignment((SpecStmt.Assignment) end))
              .collect(joining());
      body("while " + exprs + ends + " do", loop.turn());
    } else if (stmt instanceof SpecStmt.SwitchCases) {
      out.code("switch " + exprs + " {");
      out.inside(() -> arms(stmt.body()));
      out.code("}");
    } else {
      braces("", stmt.body());
    }
  }

  /** What stands before the first label is never run. */
  private void arms(List<SpecStmt> body) {
    List<SpecStmt> stmts =
        body.stream().dropWhile(stmt -> !(stmt instanceof SpecStmt.CaseLabel)).toList();
    for (int start = 0, end; start < stmts.size(); start = end) {
      List<SpecExpr> labels = new ArrayList<>(stmts.get(start).exprs());
      comments(((SpecStmt.CaseLabel) stmts.get(start)).above());
      end = start + 1;
      while (!labels.isEmpty()
          && end < stmts.size()
          && stmts.get(end) instanceof SpecStmt.CaseLabel next
          && !next.exprs().isEmpty()
          && next.above().isEmpty()) {
        labels.addAll(stmts.get(end++).exprs());
      }
      out.code(labels.isEmpty() ? "default:" : "case " + SpecExpr.joined(labels) + ":");
      List<SpecStmt> arm =
          stmts.subList(end, stmts.size()).stream()
              .takeWhile(stmt -> !(stmt instanceof SpecStmt.CaseLabel))
              .toList();
      out.inside(() -> write(arm));
      end += arm.size();
    }
  }

  private void choice(String start, SpecStmt.IfElse choice) {
    boolean hasThen = keepsConditions || !shown(choice.then()).isEmpty();
    List<SpecStmt> otherwise = shown(choice.otherwise());
    if (!hasThen || otherwise.isEmpty()) {
      (hasThen ? choice.otherwise() : choice.then()).forEach(this::skip);
      SpecExpr test = hasThen ? choice.condition() : choice.condition().negated();
      List<SpecStmt> branch = hasThen ? choice.then() : choice.otherwise();
      if (start.startsWith("}")) {
        braces(start + test.text() + " then", branch);
      } else {
        body(start + test.text() + " then", branch);
      }
      return;
    }
    out.code(start + choice.condition().text() + " then {");
    out.inside(() -> write(choice.then()));
    boolean isChain =
        choice.otherwise().size() == 1
            && choice.otherwise().get(0) instanceof SpecStmt.Commented statement
            && statement.above().isEmpty()
            && otherwise.size() == 1;
    if (isChain && otherwise.get(0) instanceof SpecStmt.IfElse next && problemsOf(next).isEmpty()) {
      Span origin = ((SpecStmt.Commented) choice.otherwise().get(0)).origin();
      out.from(origin, () -> choice("} else if ", next));
    } else {
      braces("} else", choice.otherwise());
    }
  }

  /** The statements that will be written, out of their comments. */
  private List<SpecStmt> shown(List<SpecStmt> stmts) {
    return stmts.stream()
        .filter(this::isShown)
        .flatMap(
            stmt ->
                stmt instanceof SpecStmt.Commented ? shown(stmt.body()).stream() : Stream.of(stmt))
        .toList();
  }

  /** One simple statement needs no braces. */
  private void body(String head, List<SpecStmt> body) {
    List<SpecStmt> shown = shown(body);
    if (shown.size() == 1
        && shown.get(0).body().isEmpty()
        && problemsOf(shown.get(0)).isEmpty()
        && !(shown.get(0) instanceof SpecStmt.LambdaDefinition)) {
      out.code(head);
      out.inside(() -> write(body));
    } else {
      braces(head, body);
    }
  }

  private void braces(String head, List<SpecStmt> body) {
    out.code(head.isEmpty() ? "{" : head + " {");
    out.inside(() -> write(body));
    out.code("}");
  }
}
