package dev.lowergen.check;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.check.combinations.ChosenCombinations;
import dev.lowergen.check.combinations.LoopFolder;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombinationsTest {
  /** Features that each change one cell, so that there are too many tables to try them all. */
  private static final String PADDING =
      Stream.of("FSIN FCOS FPOW FLOG FEXP FREM FSQRT FABS FNEG FMA FDIV FMUL FADD FSUB".split(" "))
          .map(
              op ->
                  "feature has%1$s; if has%1$s then setOperationAction(%1$s, f32, Custom);"
                      .formatted(op))
          .collect(joining(" "));

  private static final List<String> RULES =
      List.of(
          "addRegisterClass(i64, R);",
          "addRegisterClass(i16, R);",
          "addRegisterClass(f64, R);",
          "setOperationAction(CTPOP, i32, Promote);",
          "setOperationAction(CTPOP, i32, Expand);",
          "setOperationAction(CTPOP, i64, Promote);",
          "AddPromotedToType(CTPOP, i32, i64);",
          "setOperationPromotedToType(CTPOP, i32, i16);",
          "setOperationPromotedToType(LOAD, f64, i64);",
          "setOperationPromotedToType(LOAD, i64, f64);",
          "setOperationAction(LOAD, f64, Legal);",
          "setOperationAction(SELECT, i64, Expand);",
          "setOperationAction(SELECT_CC, i64, Expand);",
          "setOperationAction(SELECT_CC, i64, Custom);",
          "setCondCodeAction(SETEQ, i16, Expand);",
          "setCondCodeAction(SETNE, i16, Expand);",
          "setOperationAction(CTPOP, i16, LibCall);",
          "setOperationAction(SINT_TO_FP, f64, Custom);",
          "setOperationAction(ABS, i32, Custom);",
          "def : Lower<(abs i32:$x), (smax $x, (sub 0, $x))>;",
          "def : Combine<(mul i32:$x, 2), (add $x, $x)>;");

  private static final int FEATURES = 7;

  private static List<Diagnostic> check(Spec spec) {
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(List.of(spec), diagnostics);
    return diagnostics.all();
  }

  private static Spec load(String body) {
    return Fixtures.load(
        Source.of("test.ltd", "class C { addRegisterClass(i32, R); " + body + "}"));
  }

  /** The messages, which must be the same whether or not all combinations can be tried. */
  private static List<String> messages(String body) {
    List<String> all = check(load(body)).stream().map(CombinationsTest::describe).toList();
    Spec padded = load(body + PADDING);
    assertThat(check(padded).stream().map(CombinationsTest::describe)).isEqualTo(all);
    assertThat(Checker.run(List.of(padded), new Diagnostics()))
        .extracting(CheckedCombinations::extent)
        .containsExactly(ChosenCombinations.Extent.PAIRS_AND_RULES);
    return all;
  }

  private static String describe(Diagnostic message) {
    return message.code() + ": " + message.message().replaceFirst(", .*", "");
  }

  @Test
  void namesTheSmallestCombinationOnce() {
    assertThat(
            messages(
                """
                feature hasCount, hasWide, fastMul;
                if hasWide then addRegisterClass(i64, R);
                if hasCount then setOperationAction(CTPOP, i32, Promote);
                if fastMul && hasWide then setOperationAction(BSWAP, i64, LibCall);
                """))
        .containsExactly("no-destination: with +count", "no-routine: with +wide,+fastmul");
  }

  @Test
  void triesOnlyWhatImplicationsAndAssertsAllow() {
    String rules =
        "if hasWide then addRegisterClass(i64, R); if hasCount then setOperationAction(CTPOP, i32, Promote);";

    assertThat(messages("feature hasWide; feature hasCount implies hasWide;" + rules)).isEmpty();
    assertThat(messages("feature hasWide, hasCount; assert hasWide || !hasCount, \"no\";" + rules))
        .isEmpty();
  }

  @Test
  void findsAMistakeThatNeedsManyFeaturesFromSeveralRules() {
    assertThat(
            messages(
                """
                feature a, b, c, d, e, f, g, h, i;
                if a && b && c then addRegisterClass(i64, R);
                if d && e && !i then setOperationAction(SELECT, i64, Expand);
                if f && g && h then setOperationAction(SELECT_CC, i64, Expand);
                """))
        .containsExactly("expansion-cycle: with +a,+b,+c,+d,+e,+f,+g,+h");
  }

  @Test
  void reportsWhatOnlySomeCombinationsCannotEvaluate() {
    assertThat(
            messages(
                """
                feature a, b;
                if a && b then setOperationAction(ADD, MVT::getIntegerVT(32 / 0), Expand);
                if b then assert isTypeLegal(i64), "b needs i64";
                """))
        .containsExactly("bad-value: with +a,+b", "assertion: with +b");
  }

  @Test
  void anAssertRulesOutTheMistakesAboveIt() {
    assertThat(messages("feature a; if a then defvar n = 1 / 0; assert !a, \"not yet\";"))
        .isEmpty();
  }

  @Test
  void theTurnsOfALongLoopAreJoinedWhereNothingComesBetween() {
    OpenTarget open =
        load("""
            feature a, b;
            foreach from = MVT::integer_valuetypes() in
              foreach to = MVT::fixedlen_vector_valuetypes() in {
                setTruncStoreAction(to, from, Expand);
                setOperationAction(ROTL, to, from == i8 ? Custom : Expand);
                if a && from == i128 && to.isInteger() then setOperationAction(ROTL, to, Legal);
                if b then setOperationAction(ROTR, from, to == v2i32 ? Custom : Expand);
              }
            """)
            .open()
            .get(0);

    OpenTarget folded = LoopFolder.fold(open);

    assertThat(
            folded.writes().stream()
                .filter(write -> write.value().rule().text().startsWith("setTruncStoreAction(to")))
        .hasSize(1);
    for (Set<String> on : List.of(Set.<String>of(), Set.of("a"), Set.of("b"), Set.of("a", "b"))) {
      Fixtures.assertDumps(folded.at(on).tables(), DumpWriter.write(open.at(on).tables()));
    }
  }

  @Test
  void aRuleThatOneCombinationNeedsIsNotIdle() {
    String rules =
        """
        feature a, b, c, d, e, f, g, h;
        setOperationAction(ROTL, i32, Expand);
        foreach overwrites = [a, !b, c, !d, e, !f, g, %s] in
          if overwrites then setOperationAction(ROTL, i32, Custom);
        """;

    assertThat(messages(rules.formatted("!h"))).isEmpty();
    assertThat(messages(rules.formatted("!g")))
        .containsExactly("overwritten-rule: later rules overwrite all that this rule sets");
  }

  @Test
  void aMistakeOfADefIsToldOfTheDef() {
    String spec =
        """
        class C { feature a; addRegisterClass(i32, R); if a then setOperationAction(CTPOP, i32, Promote); }
        def D : C { let a = true; }
        """;

    assertThat(check(Fixtures.load(Source.of("test.ltd", spec))))
        .singleElement()
        .asString()
        .contains("error: CTPOP i32 is promoted", "in def D");
  }

  /** The judge is a spec with a def for every combination. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aSampleFindsWhatAllCombinationsShow(int group) {
    for (int seed = group; seed < 3 * Integer.getInteger("lowergen.targets", 2); seed += 3) {
      String body = randomRules(new Random(seed));
      Spec plain = load(body);
      List<Target> all = everyCombination(plain.open().get(0));
      Map<String, Integer> fewest = new HashMap<>();
      for (Target one : all) {
        check(withDefs(plain, List.of(one)))
            .forEach(message -> fewest.merge(place(message), one.combination().size(), Math::min));
      }

      List<Diagnostic> found = check(load(body + PADDING));

      assertThat(found.stream().map(CombinationsTest::place))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(
              check(withDefs(plain, all)).stream().map(CombinationsTest::place).toList());
      for (Diagnostic error : found.stream().filter(Diagnostic::isError).toList()) {
        assertThat((int) error.message().chars().filter(c -> c == '+').count())
            .as("%s for seed %d", error, seed)
            .isEqualTo(fewest.get(place(error)));
      }
    }
  }

  private static String place(Diagnostic message) {
    return message.span() + " " + message.code();
  }

  private static Spec withDefs(Spec spec, List<Target> defs) {
    return new Spec(spec.source(), List.of(), List.of(), defs, List.of(), Map.of());
  }

  private static List<Target> everyCombination(OpenTarget open) {
    List<Target> all = new ArrayList<>();
    for (int bits = 0; bits < 1 << FEATURES; bits++) {
      int on = bits;
      Set<String> combination =
          IntStream.range(0, FEATURES)
              .filter(i -> (on >> i & 1) != 0)
              .mapToObj(i -> "f" + i)
              .collect(toSet());
      if (open.allowed().holdsFor(combination)) {
        all.add(open.at(combination));
      }
    }
    return all;
  }

  private static String randomRules(Random random) {
    StringBuilder text =
        new StringBuilder("feature f0, f1, f2, f3, f4, f5; feature f6 implies f2;\n");
    for (int line = 0; line < 20; line++) {
      text.append("if ").append(randomTest(random));
      for (int more = random.nextInt(3); more > 0; more--) {
        text.append(random.nextInt(3) == 0 ? " || " : " && ").append(randomTest(random));
      }
      text.append(" then ").append(RULES.get(random.nextInt(RULES.size()))).append('\n');
    }
    return text.toString();
  }

  private static String randomTest(Random random) {
    return (random.nextInt(3) == 0 ? "!f" : "f") + random.nextInt(FEATURES);
  }
}
