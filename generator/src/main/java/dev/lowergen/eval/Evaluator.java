package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.DeepStack;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.eval.classes.ClassCycles;
import dev.lowergen.eval.classes.OpenDefs;
import dev.lowergen.eval.classes.SpecLayout;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.eval.release.SpecBases;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.eval.state.SpecState;
import dev.lowergen.model.Base;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.feature.Guess;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Evaluates a spec, def by def. */
public final class Evaluator {
  private Evaluator() {}

  /** Gives the spec's targets, or none if it has a mistake. */
  public static List<Target> evaluate(SpecSyntax spec, Diagnostics diagnostics) {
    return evaluate(spec, FieldValues.none(), diagnostics);
  }

  /** Like {@link #evaluate(SpecSyntax, Diagnostics)}, with values for some of the fields. */
  public static List<Target> evaluate(SpecSyntax spec, FieldValues given, Diagnostics diagnostics) {
    return evaluate(spec, BuiltInBases.of(BuiltInBases.USUAL), given, diagnostics);
  }

  /**
   * Like {@link #evaluate(SpecSyntax, FieldValues, Diagnostics)}, with the base of defs that name
   * none.
   */
  public static List<Target> evaluate(
      SpecSyntax spec, Base usual, FieldValues given, Diagnostics diagnostics) {
    return DeepStack.run(() -> evaluateDefs(spec, usual, given, def -> false, diagnostics));
  }

  /**
   * Gives the target of one def. It gives all if there is no such def, or if another could have a
   * {@code handler} line of its own, since those name the stubs of the whole family.
   */
  public static List<Target> evaluateDef(
      SpecSyntax spec, String name, FieldValues given, Diagnostics diagnostics) {
    SpecLayout layout = SpecLayout.of(spec, new Diagnostics());
    long handlers = countHandlers(spec.statements());
    boolean standsAlone =
        layout.defs().stream()
            .filter(def -> def.name().text().equals(name))
            .map(def -> layout.upFrom(def).stream().flatMap(member -> member.body().stream()))
            .anyMatch(own -> own.filter(Statement.Handler.class::isInstance).count() == handlers);
    Predicate<RecordDef> isLeftOut = def -> standsAlone && !def.name().text().equals(name);
    Base usual = BuiltInBases.of(BuiltInBases.USUAL);
    return DeepStack.run(() -> evaluateDefs(spec, usual, given, isLeftOut, diagnostics));
  }

  private static long countHandlers(List<Statement> statements) {
    return statements.stream()
        .mapToLong(each -> each instanceof Statement.Handler ? 1 : countHandlers(each.body()))
        .sum();
  }

  /** Leaves out the defs that stand for an imported backend in any configuration. */
  public static List<Target> evaluateToCheck(
      SpecSyntax spec, FieldValues given, Diagnostics diagnostics) {
    Base usual = BuiltInBases.of(BuiltInBases.USUAL);
    return DeepStack.run(
        () ->
            evaluateDefs(spec, usual, given, new OpenImports(spec, given)::isGeneral, diagnostics));
  }

  private static List<Target> evaluateDefs(
      SpecSyntax spec,
      Base usual,
      FieldValues given,
      Predicate<RecordDef> isLeftOut,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    List<Target> targets = List.of();
    given.meet(spec);
    SpecBases bases = new SpecBases(usual, diagnostics);
    if (spec.intact()) {
      SpecLayout layout = SpecLayout.of(spec, diagnostics);
      SpecState state = SpecState.bounded();
      runDefs(bases, layout, given, isLeftOut, state, diagnostics);
      if (state.hasDropped() && diagnostics.errorsReported() == errorsBefore) {
        state = SpecState.unbounded();
        runDefs(bases, layout, given, isLeftOut, state, diagnostics);
      }
      targets = state.targets();
      ClassCycles.report(layout, diagnostics);
    }

    if (spec.complete()) {
      NameCheck.run(spec.statements(), bases, diagnostics);
    }
    return diagnostics.errorsReported() == errorsBefore ? targets : List.of();
  }

  /**
   * Evaluates the classes and defs that have features once more, with those left open. What only
   * some combinations get wrong is in the result, and is not reported.
   *
   * @param spec one that has evaluated with no mistake
   */
  public static List<OpenTarget> open(SpecSyntax spec, FieldValues given, Diagnostics diagnostics) {
    return open(spec, given, Optional.empty(), diagnostics);
  }

  /**
   * Like {@link #open(SpecSyntax, FieldValues, Diagnostics)}, but in an imported backend the fields
   * without a value are open too, and the features that have one from outside are not.
   */
  public static List<OpenTarget> openToCheck(
      SpecSyntax spec, FieldValues given, Diagnostics diagnostics) {
    return open(spec, given, Optional.of(new OpenImports(spec, given)), diagnostics);
  }

  private static List<OpenTarget> open(
      SpecSyntax spec, FieldValues given, Optional<OpenImports> imports, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    SpecBases bases = new SpecBases(BuiltInBases.of(BuiltInBases.USUAL), diagnostics);
    SpecLayout layout = SpecLayout.of(spec, diagnostics);
    SpecState state = SpecState.unbounded();
    List<OpenTarget> targets = new ArrayList<>();
    for (OpenDefs.Group group :
        imports.map(OpenImports::groups).orElseGet(() -> OpenDefs.of(layout))) {
      Optional<List<Guess>> guesses = imports.flatMap(some -> some.guessesFor(group));
      Evaluation evaluation = new Evaluation(diagnostics, errorsBefore, state);
      try {
        OpenTarget target =
            DeepStack.run(() -> new DefRun(bases, layout, given, evaluation).open(group, guesses));
        if (guesses.isPresent()
            || !group.defs().isEmpty()
            || layout.defs().isEmpty()
            || isMachine(target)) {
          targets.add(target);
          requireSomeCombination(target, diagnostics);
        }
      } catch (Guard.TooComplex conditions) {
        diagnostics.report(conditions.at(group.def().name().span()));
      } catch (Evaluation.Exhausted | Abandoned reported) {
        break;
      }
    }
    return diagnostics.errorsReported() == errorsBefore ? targets : List.of();
  }

  /** The checks report mistakes, but nothing else would tell of asserts that leave no tables. */
  private static void requireSomeCombination(OpenTarget target, Diagnostics diagnostics) {
    Combinations outcome = target.combinations();
    if (outcome.allowed().isNever() && outcome.mistakes().isEmpty()) {
      diagnostics.report(
          Code.ASSERTION,
          target.merged().def().span(),
          "the asserts rule out every combination of features: "
              + String.join("; ", Guarded.values(outcome.excluded())));
    }
  }

  /** A class may leave a field or its registers to its defs, and then has no tables of its own. */
  private static boolean isMachine(OpenTarget target) {
    return target.ask(target.merged().tables()::hasTypeActions).values().contains(true);
  }

  private static void runDefs(
      SpecBases bases,
      SpecLayout layout,
      FieldValues given,
      Predicate<RecordDef> isLeftOut,
      SpecState state,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    Supplier<DefRun> fresh =
        () -> new DefRun(bases, layout, given, new Evaluation(diagnostics, errorsBefore, state));
    try {
      layout.defs().stream()
          .filter(isLeftOut.negate())
          .forEach(def -> Abandoned.survive(() -> fresh.get().run(def)));
      if (layout.defs().isEmpty() && layout.topHasAsserts() && OpenDefs.of(layout).isEmpty()) {
        Abandoned.survive(fresh.get()::runAssertsWithoutDef);
      }
    } catch (Evaluation.Exhausted reported) {
      // Its error makes the caller discard the targets.
    }
  }
}
