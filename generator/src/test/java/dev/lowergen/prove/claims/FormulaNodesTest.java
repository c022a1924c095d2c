package dev.lowergen.prove.claims;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The nodes of a formula compute what matchers do. */
class FormulaNodesTest {
  private static final List<Long> EDGES =
      List.of(0L, 1L, -1L, 2L, 12L, 63L, 64L, 65L, -7L, 0x800L, Long.MIN_VALUE, Long.MAX_VALUE);

  @ParameterizedTest
  @EnumSource
  void eachOperatorAgrees(Operator operator) {
    SelectionDAG dag = new SelectionDAG();
    dag.setRoot(
        List.of(
            new FormulaNodes(dag)
                .apply(
                    operator,
                    IntStream.range(0, 3).mapToObj(i -> dag.getArgument(i, MVT.i64)).toList())));
    Interpreter interpreter = new Interpreter(dag);
    for (long a : EDGES) {
      for (long b : EDGES) {
        List<Long> in = List.of(a, b, 99L);
        assertThat(interpreter.run(in.stream().map(BigInteger::valueOf).toList()).values())
            .as("%s", in)
            .containsExactly(Value.of(MVT.i64, operator.apply(in::get)));
      }
    }
  }
}
