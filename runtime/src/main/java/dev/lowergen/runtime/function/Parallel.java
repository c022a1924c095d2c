package dev.lowergen.runtime.function;

import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Does the same work for each of some functions, on all processors. */
final class Parallel<T> {
  private final List<Function> functions;
  private final java.util.function.Function<Function, T> work;

  /**
   * The indices of the functions. The largest go first, so that no thread is left with one at the
   * end.
   */
  private final List<Integer> turns;

  private final AtomicInteger nextTurn = new AtomicInteger();
  private final List<@Nullable T> results;
  private final @Nullable RuntimeException[] failures;

  Parallel(List<Function> functions, java.util.function.Function<Function, T> work) {
    this.functions = functions;
    this.work = work;
    List<Long> sizes = Lists.map(functions, Parallel::sizeOf);
    this.turns =
        IntStream.range(0, sizes.size())
            .boxed()
            .sorted(Comparator.comparing(sizes::get).reversed())
            .toList();
    this.results = new ArrayList<>(Collections.nCopies(functions.size(), null));
    this.failures = new RuntimeException[functions.size()];
  }

  private static long sizeOf(Function function) {
    return function.blocks().stream().mapToLong(block -> block.graph().getIdLimit()).sum();
  }

  List<T> run() {
    int threads = Math.min(functions.size(), Runtime.getRuntime().availableProcessors());
    IntStream.range(0, threads).parallel().forEach(thread -> takeTurns());
    for (RuntimeException failure : failures) {
      if (failure != null) {
        throw failure;
      }
    }
    return results.stream().map(Objects::requireNonNull).toList();
  }

  private void takeTurns() {
    for (int turn; (turn = nextTurn.getAndIncrement()) < turns.size(); ) {
      int index = turns.get(turn);
      try {
        results.set(index, work.apply(functions.get(index)));
      } catch (RuntimeException failure) {
        failures[index] = failure;
      }
    }
  }
}
