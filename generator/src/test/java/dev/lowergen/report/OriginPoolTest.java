package dev.lowergen.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.explain.Origin;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OriginPoolTest {
  @Test
  void sharesWhatRepeatsAndTakesNoMoreOnceItIsFull() {
    Span rule = Source.of("a.ltd", "rule();").lines().get(0);
    IntFunction<List<Origin>> turn =
        i -> List.of(new Origin(rule, "Expand", List.of("x".repeat(100_000) + i), false, false));
    OriginPool pool = new OriginPool();
    assertThat(pool.add(turn.apply(0))).containsExactly(0);
    assertThat(pool.add(turn.apply(0))).containsExactly(0);
    IntStream.range(1, 200).forEach(i -> pool.add(turn.apply(i)));

    assertThat(pool.add(turn.apply(200))).isEmpty();
    assertThat(pool.rules()).hasSize(1);
    assertThat(pool.steps().size()).isBetween(100, 130);
  }
}
