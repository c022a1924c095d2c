package dev.lowergen.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.Proofs;
import dev.lowergen.Prover;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Target;
import dev.lowergen.prove.smt.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Right and wrong rules of each form. */
class RuleProofsTest {
  private static final String MACHINE =
      """
      llvm 22;
      addRegisterClass([i8, i32, f32, v4i8], R);
      setBooleanContents(ZeroOrOneBooleanContent);
      setPointerTy(i32);
      immediate simm12 = -2048...2047;
      instruction ADDI(i32:$a, simm12:$b) = (add $a, $b), "addi";
      predicate isSmall($x);
      helper halve($x);
      node MYSTERY;
      """;

  private static Outcomes prove(String rule, Solver solver) {
    List<Target> targets =
        Fixtures.load(Source.of("test.ltd", MACHINE + "def : " + rule + ";")).targets();
    return new ProofRun(solver, Duration.ofMinutes(1)).rules(targets);
  }

  private static Outcomes prove(String rule) {
    return prove(rule, Solver.find().orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Combine<(mul i8:$x, imm:$c), (shl $x, trailingZeros($c))> if isPowerOf2($c)",
        "Combine<(add (add v4i8:$x, imm:$a), imm:$b), (add $x, $a + $b)>",
        "Combine<(and i32:$x, 255), $x> if leadingZeros($x) >= 24",
        "Combine<(sign_extend_inreg i32:$x, i8), $x> if signBits($x) > 24",
        "Combine<(srl i32:$x, 31), (setlt $x, 0)>",
        "Combine<(i32 (any_extend i8:$x)), (sign_extend $x)>",
        "Combine<(freeze (freeze i32:$x)), (freeze $x)>",
        "Combine<(ctlz_zero_undef i32:$x), (ctlz $x)>",
        "Combine<(udiv i16:$x, 10), (srl (mulhu $x, 0xcccd), 3)>",
        "Combine<(shl i32:$x, i32:$n), (shl $x, (and $n, 31))>",
        "Combine<(i8 (truncate (i32 (load $p)))), (load $p)>",
        "Combine<(store i32:$v, $p, i16), [(store $v, $p, i8), (store (srl $v, 8), (add $p, 1), i8)]>",
        "Combine<(i32 (load $p)):$l, (load (and $p, -4))> if alignment($l) >= 4",
        "Combine<(atomic_load_sub $p, i32:$v), (atomic_load_add $p, (sub 0, $v))>",
        "Combine<(uaddo i32:$a, $b), [(add $a, $b), (setult (add $a, $b), $a)]>",
        "Combine<(fmul f32:$x, -1), (fneg $x)>",
        "Combine<(fminnum f32:$x, $y), (fminimumnum $x, $y)>",
        "Combine<(sub i32:$x, 0), $x> if isSmall($x)",
        "Pat<(sub $a, imm:$c), (ADDI $a, -$c)>",
        "Pat<(brcond (setne i32:$a, 0), bb:$to), (br_cc $a, 0, $to, setugt)>",
        "Pat<(select i32:$c, i32:$a, $b), (xor $b, (and (xor $a, $b), (sub 0, $c)))>"
      })
  void aRightRuleIsProved(String rule) {
    Outcomes outcomes = prove(rule);
    assertThat(outcomes.refuted()).isEmpty();
    assertThat(outcomes.undecided()).isEmpty();
    assertThat(outcomes.proved()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Combine<(umax (xor i32:$x, 0x1234567), 1), (xor $x, 0x1234567)>                  | wrong for $x = 0x1234567: (umax (xor i32:$x, 19088743), 1) gives 0x1, but its result gives 0x0
      Combine<(sdiv i8:$x, imm:$c), (sra $x, trailingZeros($c))> if isPowerOf2($c)     | $c = 0x
      Combine<(and i32:$x, 255), $x> if leadingZeros($x) >= 23                         | leadingZeros($x) = 0x17
      Combine<(i32 (sign_extend i8:$x)), (any_extend $x)>                              | its result gives 0x
      Combine<(ctlz i32:$x), (ctlz_zero_undef $x)>                                     | $x = 0x0: (ctlz i32:$x) gives 0x20
      Combine<(shl i32:$x, (and i32:$n, 31)), (shl $x, $n)>                            | its result gives poison
      Combine<(and i32:$x, 0), (urem $x, $x)>                                          | undefined behaviour (division by zero)
      Combine<(select i32:$c, i32:$a, $b), (xor $b, (and (xor $a, $b), (sub 0, $c)))>  | $b is poison
      Combine<(freeze i32:$x), $x>                                                     | its result gives poison
      Combine<(freeze v4i8:$x), $x>                                                    | $x is poison in the lanes
      Combine<(i8 (load $p)), (truncate (i32 (load $p)))>                              | is outside any object
      Combine<(store i32:$v, $p, i16), (store $v, $p, i8)>                             | memory =
      Combine<(atomic_load_sub $p, i32:$v), (atomic_load_add $p, $v)>                  | memory =
      Combine<(fneg f32:$x), (fsub 0, $x)>                                             | (fneg f32:$x) gives 0x
      Combine<(fadd f32:$x, 0), $x>                                                    | $x = 0x80000000: (fadd f32:$x, 0) gives 0x0
      Pat<(sub $a, simm12:$c), (ADDI $a, !sext(-$c, 12))>                              | $c = 0xfffff800
      Pat<(brcond (setne i32:$a, 0), bb:$to), (br_cc $a, 0, $to, setgt)>               | gives -> to, but its result gives no effect
      """)
  void aWrongRuleGetsACounterexampleAtItsLine(String rule, String words) {
    assertThat(prove(rule).refuted())
        .singleElement()
        .satisfies(
            message -> {
              assertThat(message.message()).contains(words);
              assertThat(message.span().line()).isEqualTo(MACHINE.lines().count() + 1);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Combine<(and i32:$x, 255), $x> if isSmall($x) | its predicate in Java
      Combine<(srl i32:$x, 1), (halve $x)>          | its helper halve is Java
      Combine<(srl i32:$x, 1), (MYSTERY $x)>        | MYSTERY has no meaning
      Combine<(fcos (fneg f32:$x)), (fcos $x)>      | the interpreter does not confirm
      """)
  void whatASolverCannotKnowIsUndecided(String rule, String reason) {
    Outcomes outcomes = prove(rule);
    assertThat(outcomes.undecided()).singleElement().asString().contains(reason);
    assertThat(outcomes.passes(false)).isFalse();
  }

  private static Solver answering(String reply) {
    return new Solver() {
      @Override
      protected String reply(String problem, String modelRequest, Duration limit) {
        return reply;
      }
    };
  }

  @ParameterizedTest
  @CsvSource({"unknown, found no answer in 60000 ms", "'(error \"x\")\nunsat', the solver failed"})
  void withNoAnswerNarrowAndRandomInputsAreTried(String reply, String reason) {
    assertThat(prove("Pat<(mul i32:$x, 3), (add (add $x, $x), $x)>", answering(reply)).undecided())
        .singleElement()
        .asString()
        .contains(reason, "all inputs of 8 bits, and for 200 random inputs");
    assertThat(prove("Pat<(mul i32:$x, 3), (add $x, $x)>", answering(reply)).refuted()).hasSize(1);
    assertThat(
            prove("Pat<(mul i32:$x, 3), (sign_extend_inreg (mul $x, 3), i16)>", answering(reply))
                .refuted())
        .hasSize(1);
  }

  static List<Path> sharedCases() throws IOException {
    return Fixtures.filesIn(Fixtures.shared("rule-cases"), ".ltd");
  }

  @ParameterizedTest
  @MethodSource("sharedCases")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void justTheMarkedRulesAreRefuted(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    Proofs proofs = Prover.create().withTimeLimit(Duration.ofMinutes(1)).proveRules(file);
    assertThat(proofs.undecided()).isEmpty();
    assertThat(proofs.refuted().stream().map(message -> lines.get(message.line() - 1)))
        .containsExactlyElementsOf(
            lines.stream().filter(line -> line.contains("expect wrong")).toList());
  }
}
