package dev.lowergen.check.combinations;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the combinations for which a small test of the tables holds, without trying each. */
public final class CombinationSearch {
  /** A mistake that a check foresees. It is blamed on a rule that last wrote one of the cells. */
  public record Mistake(Code code, List<Cell> cells) {}

  /** A test is run once for each set of answers that it can get from the tables. */
  private static final int MOST_RUNS = 4_096;

  private static final class TooManyRuns extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private CombinationSearch() {}

  /** Those of a guard that pass a test of the merged tables. */
  public static Guard where(OpenTarget open, Guard within, Supplier<Boolean> test) {
    return ask(open, within, test).where(Boolean::booleanValue);
  }

  /** Each mistake that a search of the merged tables finds, with the combinations that have it. */
  public static Stream<Guarded<Mistake>> find(
      OpenTarget open, Guard within, Supplier<Stream<Mistake>> search) {
    return ask(open, within, () -> search.get().toList()).all().stream()
        .flatMap(each -> each.value().stream().map(found -> new Guarded<>(each.guard(), found)));
  }

  /** A question that reads too much has no answers, and is left to the other goals. */
  private static <T> Cases<T> ask(OpenTarget open, Guard within, Supplier<T> question) {
    AtomicInteger runs = new AtomicInteger();
    try {
      return open.ask(
          within,
          () -> {
            if (runs.incrementAndGet() > MOST_RUNS) {
              throw new TooManyRuns();
            }
            return question.get();
          });
    } catch (TooManyRuns abandoned) {
      return Cases.none();
    }
  }
}
