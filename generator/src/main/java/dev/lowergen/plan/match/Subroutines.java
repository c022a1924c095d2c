package dev.lowergen.plan.match;

import java.util.List;
import java.util.stream.Stream;

/** Moves steps into subroutines until each method is short enough. */
final class Subroutines {
  private static final int CASES_PER_SWITCH = 128;

  private Subroutines() {}

  static List<MatchStep> fit(List<MatchStep> steps) {
    List<MatchStep> fitted = steps.stream().flatMap(Subroutines::fit).toList();
    while (fitted.size() > 1 && CodeSize.of(fitted) > CodeSize.METHOD) {
      fitted =
          CodeSize.runs(fitted, CodeSize::of, CodeSize.METHOD).stream()
              .<MatchStep>map(MatchStep.Subroutine::new)
              .toList();
    }
    return fitted;
  }

  private static Stream<MatchStep> fit(MatchStep step) {
    if (fits(step)) {
      return Stream.of(step);
    } else if (step instanceof MatchStep.If guard) {
      List<MatchStep> inner = fit(guard.inner());
      MatchStep whole = new MatchStep.If(guard.tests(), inner);
      return Stream.of(fits(whole) ? whole : new MatchStep.If(guard.tests(), call(inner)));
    } else if (step instanceof MatchStep.Switch choice) {
      List<MatchStep.Case> calls =
          choice.cases().stream()
              .map(each -> new MatchStep.Case(each.label(), call(fit(each.steps()))))
              .toList();
      return CodeSize.runs(calls, each -> 1, CASES_PER_SWITCH).stream()
          .map(run -> new MatchStep.Switch(choice.subject(), choice.path(), run));
    }
    return Stream.of(step);
  }

  private static boolean fits(MatchStep step) {
    return CodeSize.of(step) <= CodeSize.METHOD;
  }

  private static List<MatchStep> call(List<MatchStep> steps) {
    return List.of(new MatchStep.Subroutine(steps));
  }
}
