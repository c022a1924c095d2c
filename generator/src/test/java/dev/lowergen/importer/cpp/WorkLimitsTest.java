package dev.lowergen.importer.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.CppSamples;
import dev.lowergen.importer.Excess;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reaches a fraction of the limits, which is quick. {@code ImportLimitsTest} has the real ones. */
class WorkLimitsTest {
  private static final String SHAPES = "dev.lowergen.importer.Excess#";

  private static Diagnostic stop(String text, double fraction) {
    Diagnostics diagnostics = new Diagnostics();
    List<Source> sources = List.of(Source.of(Excess.FILE, text));
    assertThat(
            CppImporter.run(
                sources,
                new CppImporter.Request(List.of(), Map.of(), List.of(), Optional.empty()),
                new WorkCounter(fraction),
                diagnostics))
        .isEmpty();
    assertThat(diagnostics.all()).extracting(Diagnostic::code).containsExactly(Code.LIMIT);
    assertThat(diagnostics.all().get(0).span().hasLine()).isTrue();
    return diagnostics.all().get(0);
  }

  @ParameterizedTest
  @MethodSource(SHAPES + "deep")
  void whatIsTooDeepStopsBeforeTheStackDoes(Excess shape) {
    // Nested templates have so many readings that the items run out first.
    assertThat(stop(shape.text().apply(1000), 0.5).message())
        .contains(shape.name().equals("templates") ? "other items" : "levels of nesting");
  }

  @ParameterizedTest
  @MethodSource(SHAPES + "doubling")
  void whatDoublesRunsOutOfSteps(Excess shape) {
    assertThat(stop(shape.text().apply(60), 0.02).message()).startsWith("over the limit");
  }

  @Test
  void tooManyTokensAreRefusedWhateverTheHeap() {
    assertThat(stop(";".repeat(100_000), 0.02).message())
        .isEqualTo("over the limit of 2,500,000 tokens and other items in an import of C++");
  }

  @Test
  void whatIsSmallOnlyInTokensHasItsOwnLimit() {
    assertThat(stop("int a;".repeat(100_001), 1).message())
        .contains("100,000 different words, or declarations");
    assertThat(stop(CppSamples.constructor(";".repeat(150_000)), 1).message())
        .contains("150,000 tokens in the C++");
  }
}
