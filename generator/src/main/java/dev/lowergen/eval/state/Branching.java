package dev.lowergen.eval.state;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Forks;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The combinations of features that an evaluation is running for. A def whose fields all have
 * values is the plain case: nothing forks, and a mistake is reported and thrown. With features left
 * open, a mistake instead rules out the combinations that come to it, and the others go on.
 */
public final class Branching {
  private Features features = Features.NONE;
  private Forks forks = new Forks(features);
  private Guard possible = Guard.ALWAYS;
  private final Map<String, Guard> excluded = new LinkedHashMap<>();
  private final Map<Diagnostic, Guard> mistakes = new LinkedHashMap<>();

  Branching() {}

  /** Comes before any expression is evaluated. */
  public void leaveOpen(Features open) {
    features = open;
    forks = new Forks(open);
    possible = open.consistent();
  }

  public boolean isOpen() {
    return features != Features.NONE;
  }

  public Features features() {
    return features;
  }

  public Forks forks() {
    return forks;
  }

  public Guard guard() {
    return forks.guard();
  }

  /** Whether a jump or a mistake has left no combination to run the next statement for. */
  public boolean hasEnded() {
    return guard().isNever();
  }

  /** Gives the results of some work. See {@link Forks#cases}. */
  public <T> Cases<T> cases(Supplier<T> work) {
    if (!isOpen()) {
      return Cases.of(work.get());
    }
    return forks
        .cases(
            () -> {
              try {
                return Optional.of(work.get());
              } catch (Abandoned reported) {
                exclude("the spec has a mistake");
                return Optional.<T>empty();
              }
            })
        .map(Optional::orElseThrow);
  }

  /** Like {@link #cases}, for those of some other combinations that are not ruled out. */
  public <T> Cases<T> casesWhere(Guard other, Supplier<T> work) {
    Guard before = guard();
    forks.moveTo(other.and(possible));
    try {
      return cases(work);
    } finally {
      forks.moveTo(before.and(possible));
    }
  }

  /** Runs an action as often as what it reads requires. */
  public void fork(Runnable action) {
    cases(
        () -> {
          action.run();
          return true;
        });
  }

  /** Likewise, for some other combinations. */
  public void forkWhere(Guard other, Runnable action) {
    casesWhere(
        other,
        () -> {
          action.run();
          return true;
        });
  }

  /** Gives the result of some work, and forks once for each result and not for each way to it. */
  public <T> T decide(Supplier<T> work) {
    return isOpen() ? forks.pickOnce(() -> cases(work)).orElseThrow(Abandoned::new) : work.get();
  }

  /** Rules out the current combinations, as an assert on their fields says to. */
  public void exclude(String reason) {
    if (!hasEnded()) {
      excluded.merge(reason, guard(), Guard::or);
    }
    ruleOut();
  }

  void fail(Diagnostic mistake) {
    if (!hasEnded()) {
      mistakes.merge(mistake, guard(), Guard::or);
    }
    ruleOut();
  }

  private void ruleOut() {
    possible = possible.without(guard());
    forks.moveTo(Guard.NEVER);
  }

  public Combinations outcome() {
    return new Combinations(features, possible, Guarded.of(excluded), Guarded.of(mistakes));
  }
}
