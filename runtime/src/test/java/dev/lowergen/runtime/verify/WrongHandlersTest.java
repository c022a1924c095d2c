package dev.lowergen.runtime.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plausible mistakes, each beside the right code. The verifier is told only the opcode. */
class WrongHandlersTest {
  static Stream<Handlers> all() {
    return Stream.of(
            EffectMistakes.chains(),
            EffectMistakes.flags(),
            ValueMistakes.constants(),
            ValueMistakes.edges(),
            ValueMistakes.excuses(),
            ShapeMistakes.operands(),
            ShapeMistakes.combines(),
            FormulaMistakes.integers(),
            FormulaMistakes.floats(),
            CombineMistakes.all(),
            AtomicMistakes.all())
        .flatMap(List::stream);
  }

  @ParameterizedTest
  @MethodSource("all")
  void theWrongOneFails(Handlers handlers) {
    assertCaught(handlers.verifier(true).onTypes(List.of(handlers.type())));
  }

  @ParameterizedTest
  @MethodSource("all")
  void theRightOnePasses(Handlers handlers) {
    handlers
        .verifier(false)
        .onTypes(List.of(handlers.type()))
        .withInputs(8)
        .run()
        .requireNoFailures();
  }

  @ParameterizedTest
  @MethodSource("all")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void bothAreJudgedRightlyOnAllTypes(Handlers handlers) {
    assertCaught(handlers.verifier(true));
    handlers.verifier(false).run().requireNoFailures();
  }

  /** A slip in the test's own code would fail too, but for the wrong reason. */
  private static void assertCaught(Verifier verifier) {
    assertThat(verifier.run().failures())
        .isNotEmpty()
        .noneMatch(
            failure -> failure.contains("cannot legalize") || failure.contains("cannot combine"));
  }
}
