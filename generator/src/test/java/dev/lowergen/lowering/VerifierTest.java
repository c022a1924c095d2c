package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
  /**
   * Each target takes a third of the opcodes; {@link #passesOnAllOfTheReferenceTargets} has all.
   */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void passesOnTheReferenceTargets(int target) {
    List<ISD> share =
        Release.llvm(19).opcodes().stream()
            .filter(opcode -> opcode.ordinal() % 3 == target)
            .toList();
    Verifier verifier =
        Verifier.of(TargetLowering.withoutHandlers(Targets.tables(Targets.NAMES.get(target))));
    assertThat(verifier.onOpcodes(share).withInputs(12).run().requireNoFailures().passed())
        .isGreaterThan(500);
  }

  /** Of three zeros it may give the one in the middle, whatever the signs of the others. */
  @Test
  void aReductionMayGiveAnyOfItsZeros() {
    Verifier.of(TargetLowering.withoutHandlers(Targets.tables("tiny16")))
        .onOpcodes(List.of(ISD.VECREDUCE_FMAX))
        .onTypes(List.of(EVT.parse("v3f64").orElseThrow()))
        .withInputs(200)
        .run()
        .requireNoFailures();
  }

  @ParameterizedTest
  @CsvSource({"plain32, 19", "simd64, 19", "tiny16, 19", "simd64, 21", "plain32, 22"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void passesOnAllOfTheReferenceTargets(String name, int release) {
    Tables tables = Targets.tables(name, "llvm " + release + ";");
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(tables))
            .withInputs(200)
            .run()
            .requireNoFailures();
    assertThat(report.unsupported()).isEmpty();
  }
}
