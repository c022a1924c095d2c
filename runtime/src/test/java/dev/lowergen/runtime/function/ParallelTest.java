package dev.lowergen.runtime.function;

import static dev.lowergen.runtime.MVT.i32;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
  /** Each function is larger than the one before, and so has its turn earlier. */
  private final Program program =
      new Program(
          i32,
          Conventions.DEFAULT,
          List.of(),
          IntStream.range(0, 20).mapToObj(ParallelTest::sum).toList());

  private static Function sum(int length) {
    FunctionBuilder f =
        new FunctionBuilder("f" + length, FunctionType.of(List.of(i32), List.of(i32)), i32);
    SDValue total = f.argument(0);
    for (int i = 0; i < length; i++) {
      total = f.apply(ISD.ADD, total, total);
    }
    f.ret(total);
    return f.build();
  }

  @Test
  void resultsComeInTheOrderOfTheFunctions() {
    assertThat(program.mapInParallel(function -> function)).isEqualTo(program.functions());
  }

  @Test
  void theFirstFunctionThatFailsIsReported() {
    assertThatThrownBy(
            () ->
                program.mapInParallel(
                    function -> {
                      if (function.name().endsWith("3")) {
                        throw new IllegalStateException(function.name());
                      }
                      return function;
                    }))
        .hasMessage("f3");
  }
}
