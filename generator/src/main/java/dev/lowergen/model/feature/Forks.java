package dev.lowergen.model.feature;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets ordinary code run for many combinations of features at once.
 *
 * <p>Work runs under a {@linkplain #guard guard}. When it {@linkplain #pick picks} a value that
 * differs among those combinations, it goes on with just those that have the first value, and is
 * run again for the rest. So work forks only on what it reads, and where it ends the forks join.
 *
 * <p>Work must do the same each time that it is run. If it changes anything and then goes on to
 * pick, it must make that change {@link #once}. One thread at a time may use an instance.
 */
public final class Forks {
  /**
   * One run of some work.
   *
   * @param known what an earlier run computed, up to its last change
   */
  private record Run(Guard guard, List<Cases<?>> known) {}

  /** Some work that is under way. */
  private static final class Work {
    final Deque<Run> waiting = new ArrayDeque<>();

    /**
     * What the current run has picked from so far, and then what an earlier run left for it to
     * replay.
     */
    List<Cases<?>> picks = new ArrayList<>();

    int next;
    int upToLastChange;
  }

  private Guard guard;
  private @Nullable Work work;

  /** Starts with all the consistent combinations of some features. */
  public Forks(Features features) {

    this.guard = features.consistent();
  }

  /** The combinations that the code is running for. */
  public Guard guard() {
    return guard;
  }

  /** Goes on for other combinations, as after a jump. */
  public void moveTo(Guard next) {
    guard = next;
  }

  /** Like {@link #cases}, for the combinations of another guard. The current ones stay. */
  public <T> Cases<T> ask(Guard other, Supplier<T> task) {
    Guard before = guard;
    guard = other;
    try {
      return cases(task);
    } finally {
      guard = before;
    }
  }

  /**
   * Runs work as often as it needs, and gives its results. The code goes on with the combinations
   * that were left at the ends of the runs.
   */
  public <T> Cases<T> cases(Supplier<T> task) {

    Work outer = work;
    Work own = new Work();
    Cases<T> results = Cases.none();
    Guard left = Guard.NEVER;
    own.waiting.push(new Run(guard, List.of()));
    try {
      while (!own.waiting.isEmpty() && !own.waiting.getFirst().guard.isNever()) {
        Run run = own.waiting.pop();
        own.picks = new ArrayList<>(run.known);
        own.next = 0;
        own.upToLastChange = run.known.size();
        guard = run.guard;
        work = own;
        T result = task.get();
        results = results.with(guard, result);
        left = left.or(guard);
      }
    } finally {
      work = outer;
    }
    guard = left;
    return results;
  }

  /** The value for the current combinations, which this narrows until they have one, or none. */
  public <T> Optional<T> pick(Cases<T> cases) {
    return narrow(remember(() -> cases, false));
  }

  /** Whether a guard holds for the current combinations, narrowed so that they agree. */
  public boolean holds(Guard test) {
    return pick(Cases.truthOf(test)).orElse(false);
  }

  /** Like {@link #pick}, for a value that is computed only in the first run to get this far. */
  public <T> Optional<T> pickOnce(Supplier<Cases<T>> cases) {
    return narrow(remember(cases, true));
  }

  /** Makes a change, unless an earlier run of the work has made it for these combinations too. */
  public void once(Runnable change) {
    remember(
        () -> {
          change.run();
          return Cases.none();
        },
        true);
  }

  @SuppressWarnings("unchecked") // A run picks from the same things as the one that it forked from.
  private <T> Cases<T> remember(Supplier<Cases<T>> cases, boolean mayChange) {
    Work own = work;
    if (own == null) {
      return cases.get();
    } else if (own.next == own.picks.size()) {
      own.picks.add(cases.get());
      own.upToLastChange = mayChange ? own.picks.size() : own.upToLastChange;
    }
    return (Cases<T>) own.picks.get(own.next++);
  }

  private <T> Optional<T> narrow(Cases<T> cases) {
    for (Guarded<T> each : cases.all()) {
      Guard inside = guard.and(each.guard());
      if (inside == guard) {
        return Optional.of(each.value());
      } else if (!inside.isNever()) {
        Work own = requireNonNull(work, "the value depends on features, so ask for its cases");
        own.waiting.push(
            new Run(guard.without(inside), List.copyOf(own.picks.subList(0, own.upToLastChange))));
        guard = inside;
        return Optional.of(each.value());
      }
    }
    return Optional.empty();
  }
}
