package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the steps that are kept, and an {@code unfinished} wherever one has a problem. */
final class StepWriter {
  private final Lines out;
  private final Liveness liveness;

  /** The problems that were written, each once. */
  final Set<Problem> problems = new LinkedHashSet<>();

  int rules;
  int skipped;

  StepWriter(Lines out, Liveness liveness) {
    this.out = out;
    this.liveness = liveness;
  }

  void steps(List<Step> steps) {
    steps.forEach(this::step);
  }

  void routine(Routine routine) {
    comments(
        routine.comments.subList(routine.comments.lastIndexOf("") + 1, routine.comments.size()));
    String name = routine.symbol.name;
    braces(
        routine.result == Plain.VOID
            ? "multiclass " + name + angled(parameters(routine))
            : "function " + name + "(" + parameters(routine) + ")",
        routine.body);
  }

  static String parameters(Routine routine) {
    return routine.parameters.stream()
        .map(each -> each.type() + " " + each.symbol().name)
        .collect(joining(", "));
  }

  static String instance(Step.Run run) {
    return run.routine().symbol.name
        + angled(run.terms().stream().map(term -> term.at(Level.JOIN)).collect(joining(", ")));
  }

  static String angled(String list) {
    return list.isEmpty() ? "" : "<" + list + ">";
  }

  void unfinished(Problem problem) {
    problems.add(problem);
    Span span = problem.span();
    out.code("unfinished " + Term.string(span.brief() + ": " + problem.message()).text() + ";");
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

  /** An abort is shown wherever the steps around it are. */
  private boolean isShown(Step step) {
    return liveness.isKept(step)
        || step instanceof Step.Abort
        || (step instanceof Step.Commented
            && step.body().stream().anyMatch(Step.Abort.class::isInstance));
  }

  private void skip(Step step) {
    if (step instanceof Step.Commented statement) {
      boolean isSimple = step.body().stream().allMatch(inner -> inner.body().isEmpty());
      skipped += isSimple && !step.body().isEmpty() ? 1 : 0;
      if (statement.above().contains("")) {
        out.blank();
      }
    }
    step.body().forEach(this::skip);
  }

  private void step(Step step) {
    if (!isShown(step)) {
      skip(step);
      return;
    }
    problemsOf(step).forEach(this::unfinished);
    String terms = Term.joined(step.terms());
    if (step instanceof Step.Commented statement) {
      comments(statement.above());
      steps(statement.body());
      if (!statement.beside().isEmpty()) {
        out.beside(statement.beside());
      }
    } else if (step instanceof Step.Rule rule) {
      rules++;
      out.code(rule.name() + "(" + terms + ");");
    } else if (step instanceof Step.Gap gap) {
      out.comment("// " + Term.quote(gap.problem().span()));
    } else if (step instanceof Step.Declare declaration) {
      boolean changes = terms.isEmpty() || liveness.isAssigned(declaration.variable());
      out.code(
          (changes ? "var " : "defvar ")
              + declaration.variable().name
              + (terms.isEmpty() ? "" : " = " + terms)
              + ";");
    } else if (step instanceof Step.Assign assignment) {
      out.code(assignment(assignment) + ";");
    } else if (step instanceof Step.Evaluate) {
      out.code("{ defvar unused_value = " + terms + "; }");
    } else if (step instanceof Step.Run run) {
      out.code("defm : " + instance(run) + ";");
    } else if (step instanceof Step.Define lambda) {
      lambda.routines().stream()
          .filter(routine -> liveness.isLive(routine.symbol))
          .forEach(this::routine);
    } else if (step instanceof Step.Jump jump) {
      out.code(jump.word() + (terms.isEmpty() ? "" : " " + terms) + ";");
    } else if (step instanceof Step.Abort abort) {
      out.code("assert false, " + Term.string(abort.message()).text() + ";");
    } else {
      compound(step, terms);
    }
  }

  /** With those of the parts that have no line of their own. */
  private List<Problem> problemsOf(Step step) {
    if (step instanceof Step.Gap gap) {
      return List.of(gap.problem());
    }
    Stream<Step> parts =
        step instanceof Step.While loop
            ? loop.steps().stream().filter(liveness::isKept)
            : step.body().stream().filter(Step.Case.class::isInstance);
    return Stream.concat(Stream.of(step), parts)
        .flatMap(each -> each.terms().stream())
        .flatMap(term -> term.problems().stream())
        .distinct()
        .toList();
  }

  private static String assignment(Step.Assign step) {
    return step.variable().name + " = " + step.value().text();
  }

  private void compound(Step step, String terms) {
    if (step instanceof Step.If choice) {
      choice("if ", choice);
    } else if (step instanceof Step.Foreach loop) {
      body("foreach " + loop.variable().name + " = " + terms + " in", loop.body());
    } else if (step instanceof Step.While loop) {
      String ends =
          loop.steps().stream()
              .filter(liveness::isKept)
              .map(end -> ", " + assignment((Step.Assign) end))
              .collect(joining());
      body("while " + terms + ends + " do", loop.turn());
    } else if (step instanceof Step.Switch) {
      out.code("switch " + terms + " {");
      out.inside(() -> arms(step.body()));
      out.code("}");
    } else {
      braces("", step.body());
    }
  }

  /** What stands before the first label is never run. */
  private void arms(List<Step> body) {
    List<Step> steps = body.stream().dropWhile(step -> !(step instanceof Step.Case)).toList();
    for (int start = 0, end; start < steps.size(); start = end) {
      List<Term> labels = new ArrayList<>(steps.get(start).terms());
      comments(((Step.Case) steps.get(start)).above());
      end = start + 1;
      while (!labels.isEmpty()
          && end < steps.size()
          && steps.get(end) instanceof Step.Case next
          && !next.terms().isEmpty()
          && next.above().isEmpty()) {
        labels.addAll(steps.get(end++).terms());
      }
      out.code(labels.isEmpty() ? "default:" : "case " + Term.joined(labels) + ":");
      List<Step> arm =
          steps.subList(end, steps.size()).stream()
              .takeWhile(step -> !(step instanceof Step.Case))
              .toList();
      out.inside(() -> steps(arm));
      end += arm.size();
    }
  }

  private void choice(String start, Step.If choice) {
    boolean hasThen = !shown(choice.then()).isEmpty();
    List<Step> otherwise = shown(choice.otherwise());
    if (!hasThen || otherwise.isEmpty()) {
      (hasThen ? choice.otherwise() : choice.then()).forEach(this::skip);
      Term test = hasThen ? choice.condition() : Operators.not(choice.condition());
      List<Step> branch = hasThen ? choice.then() : choice.otherwise();
      if (start.startsWith("}")) {
        braces(start + test.text() + " then", branch);
      } else {
        body(start + test.text() + " then", branch);
      }
      return;
    }
    out.code(start + choice.condition().text() + " then {");
    out.inside(() -> steps(choice.then()));
    boolean isChain =
        choice.otherwise().size() == 1
            && choice.otherwise().get(0) instanceof Step.Commented statement
            && statement.above().isEmpty()
            && otherwise.size() == 1;
    if (isChain && otherwise.get(0) instanceof Step.If next && problemsOf(next).isEmpty()) {
      choice("} else if ", next);
    } else {
      braces("} else", choice.otherwise());
    }
  }

  /** The steps that will be written, out of their comments. */
  private List<Step> shown(List<Step> steps) {
    return steps.stream()
        .filter(this::isShown)
        .flatMap(
            step -> step instanceof Step.Commented ? shown(step.body()).stream() : Stream.of(step))
        .toList();
  }

  /** One simple statement needs no braces. */
  private void body(String head, List<Step> body) {
    List<Step> shown = shown(body);
    if (shown.size() == 1
        && shown.get(0).body().isEmpty()
        && problemsOf(shown.get(0)).isEmpty()
        && !(shown.get(0) instanceof Step.Define)) {
      out.code(head);
      out.inside(() -> steps(body));
    } else {
      braces(head, body);
    }
  }

  private void braces(String head, List<Step> body) {
    out.code(head.isEmpty() ? "{" : head + " {");
    out.inside(() -> steps(body));
    out.code("}");
  }
}
