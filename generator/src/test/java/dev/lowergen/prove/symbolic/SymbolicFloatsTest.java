package dev.lowergen.prove.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.decide.ProofSearch;
import dev.lowergen.prove.decide.Verdict;
import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.typing.TypeProfile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The solver's theory of floats and the interpreter's arithmetic give the same results. */
class SymbolicFloatsTest {
  private static final List<Double> EDGES =
      List.of(
          0.0,
          -0.0,
          1.0,
          -1.5,
          2.5,
          0.1,
          127.5,
          -128.5,
          255.0,
          256.0,
          65504.0,
          6e-8,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.NaN);
  private static final int ROWS = 12;

  @ParameterizedTest
  @EnumSource(
      names = {
        "FADD",
        "FSUB",
        "FMUL",
        "FDIV",
        "FMA",
        "FMAD",
        "FSQRT",
        "FNEG",
        "FABS",
        "FCOPYSIGN",
        "FCEIL",
        "FFLOOR",
        "FTRUNC",
        "FROUND",
        "FRINT",
        "FMINNUM",
        "FMAXNUM_IEEE",
        "FMINIMUM",
        "FMAXIMUMNUM",
        "FP_EXTEND",
        "FP_TO_SINT",
        "FP_TO_UINT",
        "LROUND",
        "LRINT",
        "FP_TO_SINT_SAT",
        "FP_TO_UINT_SAT",
        "SINT_TO_FP",
        "UINT_TO_FP",
        "SETCC"
      })
  void theInterpretersResultRefinesTheOperation(ISD opcode) {
    Random random = new Random(opcode.ordinal());
    SelectionDAG operations = new SelectionDAG();
    operations.setRoot(
        IntStream.range(0, ROWS).mapToObj(row -> operation(opcode, operations, random)).toList());
    SelectionDAG results = new SelectionDAG();
    List<Value> values = new Interpreter(operations).run(List.of()).values();
    results.setRoot(
        values.stream()
            .map(
                value ->
                    value.isPoison()
                        ? results.getNode(ISD.POISON, value.type())
                        : value.type().isInteger()
                            ? results.getConstant(value.bits(), value.type())
                            : results.getConstantFP(value.bits(), value.type()))
            .toList());
    Claim claim =
        new Claim(
            operations,
            results,
            Optional.empty(),
            List.of(),
            Set.of(),
            false,
            false,
            List.of(),
            Optional.empty(),
            Optional.empty());
    assertThat(ProofSearch.decide(claim, Solver.find().orElseThrow(), Duration.ofMinutes(1)))
        .isEqualTo(new Verdict.Proved());
    // A theory that called every result poison would pass that too.
    List<Poisonable<SmtTerm>> terms = new SymbolicRun(operations, new SymbolicInputs()).results();
    SmtTerm isNeedlesslyPoison =
        IntStream.range(0, ROWS)
            .filter(row -> !values.get(row).isPoison())
            .mapToObj(row -> terms.get(row).isPoison())
            .reduce(SmtTerm::or)
            .orElseThrow();
    assertThat(Solver.find().orElseThrow().canBeSet(isNeedlesslyPoison, Duration.ofMinutes(1)))
        .isEqualTo(new Solver.Answer.Never());
  }

  private static SDValue operation(ISD opcode, SelectionDAG dag, Random random) {
    SDValue[] in =
        Stream.generate(() -> dag.getConstantFP(EDGES.get(random.nextInt(EDGES.size())), MVT.f16))
            .limit(TypeProfile.of(opcode).operands().list().size())
            .toArray(SDValue[]::new);
    return switch (opcode.signature()) {
      case FLOAT_EXTEND -> dag.getNode(opcode, MVT.f32, in);
      case FLOAT_TO_INTEGER -> dag.getNode(opcode, MVT.i8, in);
      case SATURATE -> dag.getNode(opcode, MVT.i32, new Attribute.InnerType(MVT.i8), in);
      case INTEGER_TO_FLOAT ->
          dag.getNode(opcode, MVT.f16, dag.getConstant(random.nextInt(), MVT.i16));
      case SETCC ->
          dag.getSetCC(
              MVT.i1, in[0], in[1], CondCode.values()[random.nextInt(CondCode.values().length)]);
      default -> dag.getNode(opcode, MVT.f16, in);
    };
  }
}
