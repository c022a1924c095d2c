package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** This is the test that fails when an opcode's meaning or expansion has been left out. */
class EveryOpcodeTest {
  /** These compute nothing, so there is nothing to expand them to, or to compare. */
  private static final Set<Signature> PLUMBING =
      EnumSet.of(
          Signature.CHAINS,
          Signature.MERGE,
          Signature.CLEAR_GLUE,
          Signature.ASSERTION,
          Signature.FRAME_INDEX,
          Signature.CONSTANT_POOL,
          Signature.BRANCH);

  static Stream<ISD> described() {
    return Stream.of(ISD.values())
        .filter(opcode -> opcode.signature() != Signature.UNCHECKED)
        .filter(opcode -> !PLUMBING.contains(opcode.signature()));
  }

  @ParameterizedTest
  @MethodSource("described")
  void hasAMeaningAndAnExpansionThatKeepsIt(ISD opcode) {
    String expand =
        "llvm 22; setOperationAction(%s, [Other, i32, f32, f64, v4i32, v4f32], Expand);";
    Report report =
        Verifier.of(
                TargetLowering.withoutHandlers(Targets.tables("simd64", expand.formatted(opcode))))
            .onOpcodes(List.of(opcode))
            .onTypes(List.of(MVT.i32, MVT.f32, MVT.v4i32, MVT.v4f32))
            .withInputs(20)
            .run();
    assertThat(report.failures()).isEmpty();
    assertThat(report.unsupported()).isEmpty();
    assertThat(report.passed()).isPositive();
  }
}
