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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  private static Outcomes prove(String target, int seconds, UnaryOperator<Verifier> scope) {
    TargetLowering lowering =
        TargetLowering.withoutHandlers(
            Fixtures.tables(
                Fixtures.read(Fixtures.RESOURCES.resolve("reference/" + target + ".ltd"))));
    Stream<Subject> subjects =
        scope.apply(Verifier.of(lowering)).subjects().filter(GenericLoweringsTest::isInReach);
    return new ProofRun(Solver.find().orElseThrow(), Duration.ofSeconds(seconds))
        .graphs(subjects, lowering, Span.ofFile(target));
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain32", "simd64", "tiny16"})
  @EnabledIfSystemProperty(named = "lowergen.proveAll", matches = "true")
  void nearlyAllIntegerGraphsAreProved(String target) {
    long start = System.nanoTime();
    Outcomes outcomes = prove(target, 4, UnaryOperator.identity());
    outcomes.undecided().forEach(System.out::print);
    System.out.printf(
        "%s: %s, in %d s%n",
        target, outcomes.summary("graph"), Duration.ofNanos(System.nanoTime() - start).toSeconds());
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
    "simd64, BR_CC, i8"
  })
  void eachSortOfGraphIsProved(String target, ISD opcode, String type) {
    Outcomes outcomes =
        prove(
            target,
            60,
            all -> all.onOpcodes(List.of(opcode)).onTypes(List.of(EVT.parse(type).orElseThrow())));
    assertThat(outcomes.refuted()).isEmpty();
    assertThat(outcomes.undecided()).isEmpty();
    assertThat(outcomes.proved()).isPositive();
  }
}
