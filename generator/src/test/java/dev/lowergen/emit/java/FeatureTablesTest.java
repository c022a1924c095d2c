package dev.lowergen.emit.java;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomFeatureSpec;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables that are made from features at run time. */
class FeatureTablesTest {
  @TempDir private Path folder;

  private Compiled compile(String spec) throws Exception {
    return new Compiled(List.of(Fixtures.load(Source.of("test.ltd", spec))), folder);
  }

  private static Object call(Compiled compiled, String type, Object tables, String method)
      throws ReflectiveOperationException {
    return compiled.type(type).getMethod(method).invoke(tables);
  }

  private static TargetLoweringBase parse(Compiled compiled, String type, String features)
      throws ReflectiveOperationException {
    return (TargetLoweringBase)
        compiled.type(type).getMethod("parse", String.class).invoke(null, features);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void agreeWithTheEvaluatorOnRandomCombinations(int group) throws Exception {
    for (int seed = group; seed < 2 * Integer.getInteger("lowergen.targets", 1); seed += 2) {
      String spec = RandomFeatureSpec.spec(seed);
      Random random = new Random(seed);
      try (Compiled compiled = compile(spec)) {
        for (int i = 0; i < 3; i++) {
          Set<String> on =
              RandomFeatureSpec.FEATURES.stream()
                  .filter(f -> random.nextInt(5) < 2)
                  .collect(toSet());
          Target expected = Fixtures.withFeatures(spec, on);
          TargetLoweringBase tables = parse(compiled, "ChipSubtarget", String.join(",", on));
          compiled.assertAnswersAs(expected, tables);
          assertThat(call(compiled, "ChipSubtarget", tables, "getFeatures"))
              .hasToString(expected.combination().toString());
          for (Target.Field field : expected.fields()) {
            assertThat(call(compiled, "ChipSubtarget", tables, field.declared().name()))
                .hasToString(field.value().toString());
          }
        }
      }
    }
  }

  @Test
  void agreeWithTheEvaluatorOnAmdgpu() throws Exception {
    String spec = Fixtures.read(Path.of("../samples/amdgpu/src/main/lowergen/amdgpu.ltd")).text();
    String alone = spec.substring(0, spec.indexOf("class Generation")) + "def Any : SI;";
    Spec loaded = Fixtures.load(Source.of("test.ltd", alone));
    List<String> features = loaded.targets().get(0).features().stream().map(Feature::name).toList();
    Random random = new Random(0);
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      for (int i = 0; i < Integer.getInteger("lowergen.targets", 2); i++) {
        Set<String> on = features.stream().filter(f -> random.nextBoolean()).collect(toSet());
        compiled.assertAnswersAs(
            Fixtures.withFeatures(alone, on), parse(compiled, "SISubtarget", String.join(",", on)));
      }
    }
  }

  @Test
  void keepTheOtherFieldsOfTheDefThatTheyStartFrom() throws Exception {
    String spec =
        """
        class Cpu<MVT word> {
          feature hasF; feature hasD implies hasF;
          MVT xlen = word;
          addRegisterClass(word, R);
          if hasF then addRegisterClass(f32, F);
        }
        def Narrow : Cpu<i32>;
        def Wide : Cpu<i64> { let hasD = true; }
        def Odd : Cpu<i16> { feature hasX; if hasX then addRegisterClass(i8, R); }
        """;
    try (Compiled compiled = compile(spec)) {
      assertThat(compiled.tables("Wide", "").getName()).isEqualTo("Wide(+f,+d)");
      assertThat(compiled.tables("Wide", "-f").getName()).isEqualTo("Wide()");
      assertThat(compiled.tables("Wide", "-d").isTypeLegal(MVT.f32)).isTrue();
      assertThat(call(compiled, "CpuSubtarget", compiled.tables("Narrow", "+d"), "xlen"))
          .isEqualTo(MVT.i32);
      assertThat(compiled.tables("Odd", "+x").isTypeLegal(MVT.i8)).isTrue();
      assertThatThrownBy(() -> compiled.tables("Wide", "+x"))
          .rootCause()
          .hasMessage("unknown feature 'x'; the features are f, d");
      assertThat(compiled.type("CpuSubtarget").getDeclaredMethods())
          .extracting(Method::getName)
          .as("the class has no tables without its parameter")
          .doesNotContain("parse", "of");
    }
  }

  @Test
  void haveAStubForEachCellThatOnlySomeCombinationMakesCustom() throws Exception {
    String spec =
        """
        class Cpu {
          feature hasA, hasC, hasRule;
          feature hasB implies hasA;
          assert !(hasA && hasC), "A and C share their encodings";
          addRegisterClass(i32, R);
          if hasA && !hasB then setOperationAction(ROTL, i32, Custom);
          if hasB && !hasA then setOperationAction(ROTR, i32, Custom);
          if hasA && hasC then setOperationAction(CTLZ, i32, Custom);
          if hasC then setTargetDAGCombine(XOR);
          if hasRule then setOperationAction(ABS, i32, Custom);
          if hasRule || hasC then setOperationAction(SMIN, i32, Custom);
          def : Lower<(abs $x), (smax $x, (sub 0, $x))> if hasRule;
          def : Lower<(smin $x, $y), (select (setlt $x, $y), $x, $y)> if hasRule;
        }
        """;
    try (Compiled compiled = compile(spec)) {
      assertThat(compiled.type("AbstractCpuLowering").getDeclaredMethods())
          .extracting(Method::getName)
          .contains("lowerRotl", "lowerSmin", "combineXor")
          .doesNotContain("lowerRotr", "lowerCtlz", "lowerAbs");
      assertThatThrownBy(() -> parse(compiled, "CpuSubtarget", "+b,+c"))
          .rootCause()
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessage("Cpu(+a,+c,+b): A and C share their encodings");
    }
  }

  @Test
  void takeAnyNameForAFeature() throws Exception {
    String spec =
        """
        feature native, i32_, ADD_, type, row, features, has, refusal, NO_FEATURES, rules_, of;
        assert !(native && of), "*/ \\" $L é";
        addRegisterClass(i32, R);
        setOperationAction(ADD, i32, native || type || row || features || has ? Expand : Legal);
        setLittleEndian(refusal != NO_FEATURES);
        """;
    try (Compiled compiled = compile(spec)) {
      TargetLoweringBase tables = parse(compiled, "TestSubtarget", "+native,+refusal");
      assertThat(tables.getOperationAction(ISD.ADD, MVT.i32)).isEqualTo(LegalizeAction.EXPAND);
      assertThat(tables.isLittleEndian()).isTrue();
    }
  }

  /** Every method is checked to be short enough for HotSpot to compile. */
  @Test
  void holdTheMostFeatures() throws Exception {
    StringBuilder spec = new StringBuilder("addRegisterClass(i32, R);\n");
    for (int i = 0; i < Limit.FEATURES.value(); i++) {
      spec.append(
          """
          feature f%1$d;
          if f%1$d then setLibcallName(RTLIB::MUL_I64, "m%1$d");
          if f%1$d then setOperationAction(ADD, MVT::all_valuetypes()[%1$d %% 200], Expand);
          if f%1$d then instruction I%1$d(R:$a) = (add $a, %1$d), "i";
          """
              .formatted(i));
    }
    try (Compiled compiled = compile(spec.toString())) {
      TargetLoweringBase tables = parse(compiled, "TestSubtarget", "+f3,+f200");
      assertThat(tables.getLibcallName(RTLIB.MUL_I64)).contains("m200");
      assertThat(RuleSet.of(tables).instructions()).hasSize(2);
    }
  }

  /** No short sum of products tells whether an odd number of features is on. */
  @Test
  void areRefusedIfATestOfFeaturesWouldBeTooLong() {
    String spec =
        "addRegisterClass(i32, R); var odd = false;\n"
            + IntStream.range(0, 12)
                .mapToObj("feature f%1$d; odd = odd != f%1$d;\n"::formatted)
                .collect(joining())
            + "setLittleEndian(odd);";
    Diagnostics diagnostics = new Diagnostics();
    JavaEmitter.of(List.of(Fixtures.load(Source.of("odd.ltd", spec))), "p", diagnostics)
        .generated();
    assertThat(diagnostics.toString()).contains("odd.ltd:1:1", "200 tests of features");
  }
}
