package dev.lowergen.runtime.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.testing.TestMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class ParallelRunTest {
  private static final List<ISD> OPCODES = List.of(ISD.ADD, ISD.SUB, ISD.XOR, ISD.AND, ISD.OR);

  private static Verifier verifier(BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    TestMachine tables =
        new TestMachine().set(LegalizeAction.CUSTOM, MVT.i32, OPCODES.toArray(ISD[]::new));
    return Verifier.of(TargetLowering.withHandler(tables, handler))
        .onOpcodes(OPCODES)
        .onTypes(List.of(MVT.i16, MVT.i32))
        .withInputs(6);
  }

  @Test
  void aHandlerIsNeverCalledByTwoThreadsAtOnce() {
    AtomicInteger callers = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    verifier(
            (node, dag) -> {
              most.accumulateAndGet(callers.incrementAndGet(), Math::max);
              LockSupport.parkNanos(10_000); // Gives another thread the chance to come in.
              callers.decrementAndGet();
              return Outcome.keep();
            })
        .run()
        .requireNoFailures();
    assertThat(most).hasValue(1);
  }

  @Test
  void theSameSettingsGiveTheSameReport() {
    Verifier verifier =
        verifier(
            (node, dag) ->
                node.getOperand(0).asConstant().isPresent()
                    ? Outcome.replace(node.getOperand(1))
                    : Outcome.keep());
    Report first = verifier.run();
    assertThat(first.failures()).isNotEmpty();
    assertThat(verifier.run()).isEqualTo(first);
  }

  @Test
  void progressRisesToTheWhole() {
    List<Double> heard = new ArrayList<>();
    verifier((node, dag) -> Outcome.keep()).withProgress(heard::add).run();
    assertThat(heard).hasSizeGreaterThan(OPCODES.size()).isSorted().endsWith(1.0);
  }
}
