package dev.lowergen.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Subject;
import dev.lowergen.runtime.verify.Verifier;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Proves the legalizer's own rules and combines on the three small targets. */
class GenericLoweringsTest {
  private static final int WIDEST = 64;
  private static final int WIDEST_PRODUCT = 16;

  /** The graphs on integers that a solver can be expected to finish. */
  private static boolean isInReach(Subject subject) {
    List<SDNode> nodes = subject.graph().getLiveNodes();
    List<EVT> types =
        nodes.stream()
            .flatMap(
                node ->
                    Stream.concat(
                        node.getValueTypes().stream(),
                        node.getAccess().map(Attribute.Access::memoryType).stream()))
            .filter(EVT::isNumeric)
            .toList();
    return types.stream().allMatch(type -> type.isInteger() && type.getScalarSizeInBits() <= WIDEST)
        && nodes.stream()
            .noneMatch(
                node ->
                    node.getOpcode().name().matches(".*(MUL|DIV|REM).*")
                        && node.getOperand(0).getValueType().getScalarSizeInBits()
                            > WIDEST_PRODUCT);
  }

  private static TargetLowering lowering(String target) {
    return TargetLowering.withoutHandlers(
        Fixtures.tables(Fixtures.read(Fixtures.RESOURCES.resolve("reference/" + target + ".ltd"))));
  }

  private static Outcomes prove(TargetLowering lowering, List<Subject> subjects, int seconds) {
    return new ProofRun(Solver.find().orElseThrow(), Duration.ofSeconds(seconds))
        .graphs(
            subjects.stream().filter(GenericLoweringsTest::isInReach).toList(),
            lowering,
            Span.ofFile(lowering.tables().getName()),
            done -> {});
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "plain32, false",
    "plain32, true",
    "tiny16, false",
    "tiny16, true",
    "simd64, false",
    "simd64, true"
  })
  @EnabledIfSystemProperty(named = "lowergen.proveAll", matches = "true")
  void nearlyAllIntegerGraphsAreProved(String target, boolean varied) {
    Duration start = processorTime();
    TargetLowering lowering = lowering(target);
    List<Subject> subjects = Verifier.of(lowering).subjects();
    Outcomes outcomes =
        prove(lowering, subjects.stream().filter(each -> each.isVariation() == varied).toList(), 4);
    outcomes.undecided().forEach(System.out::print);
    System.out.printf(
        "%s: %s, in %d s of processor time%n",
        target,
        outcomes.summary(varied ? "variation" : "graph"),
        processorTime().minus(start).toSeconds());
    assertThat(outcomes.refuted()).isEmpty();
    assertThat(100.0 * outcomes.proved() / (outcomes.proved() + outcomes.undecided().size()))
        .isGreaterThanOrEqualTo(95);
  }

  @ParameterizedTest
  @CsvSource({
    "tiny16, ADD, i64",
    "tiny16, ROTL, i24",
    "tiny16, UDIV, i8",
    "plain32, LOAD, i64",
    "plain32, STORE, v4i8",
    "plain32, MLOAD, v2i32",
    "plain32, EXTRACT_VECTOR_ELT, v3i16",
    "plain32, CTTZ_ZERO_UNDEF, i64",
    "simd64, ANY_EXTEND, i24",
    "simd64, BR_CC, i8",
    "tiny16, UREM, i8",
    "plain32, ATOMIC_LOAD_UMAX, i32",
    "plain32, ATOMIC_CMP_SWAP_WITH_SUCCESS, i64"
  })
  void eachSortOfGraphIsProved(String target, ISD opcode, String type) {
    TargetLowering lowering = lowering(target);
    Verifier verifier =
        Verifier.of(lowering)
            .onOpcodes(List.of(opcode))
            .onTypes(List.of(EVT.parse(type).orElseThrow()));
    Outcomes outcomes = prove(lowering, verifier.subjects(), 60);
    assertThat(outcomes.refuted()).isEmpty();
    assertThat(outcomes.undecided()).isEmpty();
    assertThat(outcomes.proved()).isPositive();
  }
}
