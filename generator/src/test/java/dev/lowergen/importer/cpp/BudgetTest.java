package dev.lowergen.importer.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.Excess;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reaches the limits quickly, with a small budget. {@code ImportLimitsTest} has the real one. */
class BudgetTest {
  private static final String SHAPES = "dev.lowergen.importer.Excess#";

  private static Diagnostic stop(String text, long steps, long bytes) {
    Diagnostics diagnostics = new Diagnostics();
    List<Source> sources = List.of(Source.of(Excess.FILE, text));
    assertThat(CppImporter.run(sources, List.of(), Map.of(), new Budget(steps, bytes), diagnostics))
        .isEmpty();
    assertThat(diagnostics.all()).extracting(Diagnostic::code).containsExactly(Code.LIMIT);
    assertThat(diagnostics.all().get(0).span().hasLine()).isTrue();
    return diagnostics.all().get(0);
  }

  @ParameterizedTest
  @MethodSource(SHAPES + "deep")
  void whatIsTooDeepStopsBeforeTheStackDoes(Excess shape) {
    // Nested templates have so many readings that the memory runs out first.
    assertThat(stop(shape.text().apply(1000), 100_000_000, 100 << 20).message())
        .contains(shape.name().equals("templates") ? "100 MB" : "levels of nesting");
  }

  @ParameterizedTest
  @MethodSource(SHAPES + "doubling")
  void whatDoublesRunsOutOfSteps(Excess shape) {
    assertThat(stop(shape.text().apply(60), 3_000_000, Long.MAX_VALUE).message())
        .startsWith("over the limit");
  }

  @Test
  void tooLittleMemorySaysHowToGiveMore() {
    assertThat(stop(";".repeat(100_000), Long.MAX_VALUE, 2 << 20).message())
        .isEqualTo("the import needs over 2 MB by here; give Java more with -Xmx");
  }
}
