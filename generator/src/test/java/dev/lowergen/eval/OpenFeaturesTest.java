package dev.lowergen.eval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomFeatureSpec;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.Difference;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.rewrite.RuleIdentity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A def that is evaluated with its features left open must agree with one that has them set. */
class OpenFeaturesTest {
  private static OpenTarget open(String text) {
    List<OpenTarget> open = Fixtures.load(Source.of("test.ltd", text)).open();
    assertThat(open).hasSize(1);
    return open.get(0);
  }

  /**
   * Evaluates the spec as {@code -D} would, for every combination in which the implications hold.
   */
  private static void forEachCombination(String text, BiConsumer<Target, Target> openAndFixed) {
    OpenTarget open = open(text);
    List<Feature> features = open.merged().features();
    for (int bits = 0; bits < 1 << features.size(); bits++) {
      Set<String> on = new HashSet<>();
      for (int i = 0; i < features.size(); i++) {
        if ((bits >> i & 1) != 0) {
          on.add(features.get(i).name());
        }
      }
      boolean isConsistent =
          features.stream().allMatch(f -> !on.contains(f.name()) || on.containsAll(f.implies()));
      assertThat(open.allowed().holdsFor(on)).as("%s", on).isEqualTo(isConsistent);
      if (isConsistent) {
        openAndFixed.accept(open.at(on), Fixtures.withFeatures(text, on));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void runsTheSameRulesInTheSameOrder(int group) {
    for (int seed = group; seed < 8 * Integer.getInteger("lowergen.targets", 3); seed += 8) {
      String text = RandomFeatureSpec.spec(seed);
      forEachCombination(
          text,
          (open, fixed) -> {
            assertThat(open.writes().stream().map(Write::effect))
                .as("%s of %s", fixed.combination(), text)
                .isEqualTo(fixed.writes().stream().map(Write::effect).toList());
            assertThat(open.fields().stream().map(Target.Field::value))
                .isEqualTo(fixed.fields().stream().map(Target.Field::value).toList());
          });
    }
  }

  @Test
  void givesTheSameRewriteRulesAndDerivedCells() {
    forEachCombination(
        Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/features.ltd")).text(),
        (open, fixed) -> {
          // The choices of types for one line match different nodes, so their order is free.
          assertThat(open.rewrites().rules().stream().map(RuleIdentity::of))
              .containsExactlyInAnyOrderElementsOf(
                  fixed.rewrites().rules().stream().map(RuleIdentity::of).toList());
          assertThat(open.rewrites().rules().stream().map(rule -> rule.origin().span().text()))
              .isEqualTo(
                  fixed.rewrites().rules().stream()
                      .map(rule -> rule.origin().span().text())
                      .toList());
          assertThat(open.rewrites().instructions().stream().map(RuleIdentity::of))
              .isEqualTo(fixed.rewrites().instructions().stream().map(RuleIdentity::of).toList());
          assertThat(open.rewrites().registers()).isEqualTo(fixed.rewrites().registers());
          assertThat(Difference.between(open.tables(), fixed.tables(), false)).isEmpty();
        });
  }

  @Test
  void findsFewCombinationsThatHaveEveryRule() {
    Spec spec =
        Fixtures.load(
            Source.of(
                "test.ltd",
                """
                feature hasA, hasB, hasC;
                addRegisterClass(i32, R);
                def : Combine<(mul i32:$x, 2), (add $x, $x)> if !hasA;
                def : Combine<(mul i32:$x, 4), (shl $x, 2)> if hasA;
                def : Combine<(mul i32:$x, 8), (shl $x, 3)> if hasB;
                def : Combine<(mul i32:$x, 16), (shl $x, 4)> if hasC && !hasB;
                """));
    assertThat(spec.targetsWithEveryRule())
        .extracting(target -> target.combination().toString())
        .containsExactly("[]", "[hasA, hasB]", "[hasC]");
  }

  @Test
  void keepsOneGuardedRuleWhereManyFeaturesAreIndependent() {
    String rules =
        IntStream.range(0, 100)
            .mapToObj(
                i ->
                    "feature f%1$d; if f%1$d then setOperationAction(ISD::all_opcodes()[%1$d], i32, Custom);"
                        .formatted(i))
            .collect(joining("\n"));
    OpenTarget open = open("addRegisterClass(i32, R);\n" + rules);
    assertThat(open.writes().stream().filter(write -> !write.value().isDefault()))
        .hasSize(101)
        .last()
        .extracting(write -> write.guard().toString())
        .isEqualTo("f99");
  }

  private static String each(int count, String line) {
    return IntStream.range(0, count).mapToObj(line::formatted).collect(joining("\n"));
  }

  @Test
  void copesWithTiesBetweenFeaturesThatAreDeclaredFarApart() {
    OpenTarget open =
        open(
            each(60, "feature a%d;")
                + each(60, "feature b%1$d implies a%1$d;")
                + each(60, "feature c%1$d; assert !(c%1$d && a%1$d), \"no\";"));
    assertThat(open.allowed().holdsFor(Set.of("a7", "b7", "c8"))).isTrue();
    assertThat(open.allowed().holdsFor(Set.of("a7", "c7"))).isFalse();
  }

  static Stream<Object[]> tooLarge() {
    return Stream.of(
        new Object[] {Limit.FEATURES, each(257, "feature f%d;")},
        new Object[] {
          Limit.GUARDS,
          each(30, "feature a%d;")
              + each(30, "feature b%d;")
              + each(30, "if a%1$d && b%1$d then setOperationAction(ADD, i32, Expand);")
        },
        new Object[] {
          Limit.DERIVED_COMBINATIONS,
          "addRegisterClass(i32, R); expandUnmatched(); addPattern(ADD, i32);"
              + each(
                  9, "feature f%1$d; if f%1$d then addPattern(ISD::all_opcodes()[60 + %1$d], i32);")
        });
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tooLarge")
  void stopsAtALimit(Limit limit, String spec) {
    Diagnostics diagnostics = new Diagnostics();
    Fixtures.loadOpen(Source.of("test.ltd", spec), diagnostics);
    assertThat(diagnostics.all())
        .singleElement()
        .satisfies(
            error ->
                assertThat(error.message()).isEqualTo(limit.exceededAt(error.span()).message()));
  }

  @Test
  void tellsAssertsOnFieldsFromMistakes() {
    Combinations outcome =
        open("""
            feature hasE, hasF, hasD, hasCount, hasWide;
            assert !(hasE && hasF), "E has no floats";
            addRegisterClass(hasWide ? i64 : i32, R);
            if hasCount then assert isTypeLegal(i64), "counts are wide";
            if hasD then setOperationAction(ADD, "f64", Legal);
            """)
            .combinations();
    assertThat(outcome.excluded())
        .extracting(each -> each.value() + ": " + each.guard())
        .containsExactly("E has no floats: hasE && hasF");
    assertThat(outcome.mistakes())
        .extracting(each -> each.value().code() + " " + each.guard().smallest().orElseThrow())
        .containsExactly(Code.ASSERTION + " [hasCount]", Code.WRONG_KIND + " [hasD]");
    assertThat(outcome.allowed())
        .hasToString("(!hasE || !hasF) && !hasD && (!hasCount || hasWide)");
  }

  @Test
  void refusesAClassWhoseAssertsLeaveNoCombination() {
    Diagnostics diagnostics = new Diagnostics();
    String spec = "class C { feature a; assert a, \"on\"; assert !a, \"off\"; }";
    assertThat(Fixtures.loadOpen(Source.of("test.ltd", spec), diagnostics)).isEmpty();
    assertThat(diagnostics.toString())
        .startsWith(
            "test.ltd:1:7: error: the asserts rule out every combination of features: on; off");
  }

  @Test
  void opensOneProgramForDefsThatDifferOnlyInFeatures() {
    Spec spec =
        Fixtures.load(
            Source.of(
                "test.ltd",
                """
                class Cpu<MVT word = i32> { feature hasM; int cost = 1; addRegisterClass(word, R); }
                class Level<int n> : Cpu { let hasM = n > 1; }
                def Small : Level<1>;
                def Large : Level<2>;
                def Wide : Cpu<i64>;
                def WideM : Cpu<i64> { let hasM = true; }
                def Slow : Cpu { let cost = 2; }
                def Odd : Cpu { setOperationAction(ADD, i32, Custom); }
                class Unused { feature hasX; addRegisterClass(i8, R); }
                class Part { feature hasY; }
                """));
    assertThat(spec.open())
        .extracting(open -> open.merged().name() + open.defs())
        .containsExactly(
            "Cpu[Small, Large]", "Wide[Wide, WideM]", "Slow[Slow]", "Odd[Odd]", "Unused[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def X : Cpu;                                                  | []
          def X : Cpu { let hasV = true; }                              | [hasF, hasD, hasV]
          def X : Full { let hasD = false; }                            | [hasF]
          class No : Cpu { let hasF = false; } def X : No { let hasD = true; } | [hasF, hasD]
          def X : Cpu { feature hasF implies hasM; feature hasM; let hasD = true; } | [hasF, hasD, hasM]
          """)
  void appliesImplicationsAsAFeatureStringDoes(String def, String on) {
    String classes =
        """
        class Cpu { feature hasF; feature hasD implies hasF; feature hasV implies hasD; }
        class Full : Cpu { let hasV = true; let hasF = true; }
        """;
    assertThat(Fixtures.load(Source.of("test.ltd", classes + def)).targets().get(0).combination())
        .hasToString(on);
  }
}
