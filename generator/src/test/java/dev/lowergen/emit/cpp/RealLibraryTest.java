package dev.lowergen.emit.cpp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.lowergen.Fixtures;
import dev.lowergen.InstalledLlvm;
import dev.lowergen.RandomFeatureSpec;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.model.Base;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles the C++ into a real {@code TargetLowering}, and asks that for every cell. */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class RealLibraryTest {
  private static final int SPECS = Integer.getInteger("lowergen.cppSpecs", 6);
  private static final int COMBINATIONS = 3;
  private static final String TRIPLE = "riscv32";

  /** What a random spec is unlikely to have. */
  private static final String CORNERS =
      """
      class Chip {
        feature hasA;
        feature hasCount_32; // Subtarget.hasCount(32)
        node OWN;
        addRegisterClass([i32, v4i32], "Subtarget.hasA()?&Registers::ARegClass:&Registers::BRegClass");
        setTargetDAGCombine(hasCount_32 ? [OWN, ADD] : [OWN]);
        setBooleanContents(ZeroOrOneBooleanContent, ZeroOrNegativeOneBooleanContent);
        setOperationPromotedToType(CTPOP, i8, none);
        if hasA then setLibcallName(RTLIB::all_libcalls(), none);
        else setLibcallName(!filter(call, RTLIB::all_libcalls(), call != RTLIB::MUL_I64), none);
        computeRegisterProperties();
      }
      def Plain : Chip;
      """;

  @TempDir private Path folder;

  /** Every third spec names the release by its base file, as all do if it is not built in. */
  @ParameterizedTest
  @MethodSource("dev.lowergen.InstalledLlvm#all")
  void llvmAnswersAsTheEvaluatorDoes(InstalledLlvm llvm) throws Exception {
    Path baseFile = Files.writeString(folder.resolve("measured.base"), llvm.tables("base"));
    Base base = Fixtures.clean(found -> BaseReader.read(Fixtures.read(baseFile), found));
    int number = base.number().orElseThrow();
    List<String> specs = new ArrayList<>(List.of(CORNERS));
    for (int seed = 0; seed < SPECS; seed++) {
      specs.add(
          RandomGuardedRules.spec(number * 1000L + seed, base.release(), /* withHooks= */ true));
      specs.add(withinLlvm(RandomFeatureSpec.spec(number * 1000L + seed)));
    }
    List<MockBackend> backends = new ArrayList<>();
    for (String spec : specs) {
      boolean byNumber = Release.builtIn().contains(number) && backends.size() % 3 < 2;
      backends.add(backend("llvm " + (byNumber ? number : "\"measured.base\"") + ";\n" + spec));
    }
    CompiledBackends compiled = CompiledBackends.of(llvm, backends, folder);
    for (MockBackend backend : backends) {
      for (Set<String> features :
          backend.someCombinations(COMBINATIONS, backends.indexOf(backend))) {
        Tables expected = backend.spec().open().get(0).at(features).tables();
        String dump = compiled.dump(backend, features, TRIPLE);
        assertThatCode(() -> assertAgree(dump, expected))
            .as("%s in%n%s%n%s", features, backend.spec().source().text(), backend.generated())
            .doesNotThrowAnyException();
      }
    }
  }

  /** A spec and LLVM differ here in what is preferred, so that they can agree in what is done. */
  @Test
  void preferencesThatLlvmCannotTakeGiveTheSameTypeActions() throws Exception {
    MockBackend backend =
        backend(
            """
            addRegisterClass([i32, v4i32], R);
            setPreferredVectorAction([v1i32, v1f32, nxv1i8], TypeSplitVector);
            setPreferredVectorAction([v2i32, v1i16, v4i32], TypeLegal);
            """);
    String dump =
        CompiledBackends.of(InstalledLlvm.LLVM_19, List.of(backend), folder)
            .dump(backend, Set.of(), TRIPLE);
    assertThat(linesOf(dump, "type "))
        .isNotEmpty()
        .isEqualTo(linesOf(DumpWriter.write(backend.spec().targets().get(0).tables()), "type "));
  }

  private MockBackend backend(String spec) {
    return MockBackend.of(Source.of(folder.resolve("test.ltd").toString(), spec));
  }

  /** Without what only a fork of LLVM could do. */
  private static String withinLlvm(String spec) {
    return spec.replace("opcode OWN;", "")
        .replace("OWN", "CTTZ")
        .replace("\"m\" : \"n\"", "\"__aeabi_lmul\" : \"__mspabi_mpyll\"")
        .replaceAll("setTypeAction\\(.*?;", "setIntTy(i32);");
  }

  private static void assertAgree(String dump, Tables tables) {
    // LLVM combines every node of a target's own, and has no cell to say so.
    Fixtures.assertSameCells(dump, DumpWriter.write(tables).replace("combine OWN\n", ""));
    assertHook(dump, tables, Settings.SHIFT_AMOUNT_TYPE, key -> tables.getScalarShiftAmountTy());
    assertHook(dump, tables, Settings.SETCC_RESULT_TYPE, tables::getSetCCResultScalarType);
    assertHook(
        dump, tables, Settings.CMP_LIBCALL_RETURN_TYPE, key -> tables.getCmpLibcallReturnType());
    assertHook(
        dump,
        tables,
        Settings.LIBCALL_SIGN_EXTENSION,
        type -> tables.shouldSignExtendTypeInLibCall(type, false) ? 1 : 0);
    assertRoutines(dump, tables);
    int atomic =
        tables
            .exactEntry(Settings.NARROWEST_ATOMIC, Setting.Only.VALUE)
            .map(EVT::getSizeInBits)
            .orElse(0);
    assertThat(linesOf(dump, "# more atomic ")).containsExactly(Integer.toString(atomic));
    assertThat(linesOf(dump, "# more alignment "))
        .isEqualTo(IntStream.range(0, 6).mapToObj(space -> alignments(tables, space)).toList());
  }

  /** Once a rule has set a hook, all of its answers must be the spec's. */
  private static <K> void assertHook(
      String dump, Tables tables, Setting<K, ?> setting, Function<K, ?> answer) {
    if (!tables.entries(setting).isEmpty()) {
      Map<String, String> measured = answers(dump, setting);
      Map<String, String> expected = new HashMap<>();
      setting
          .keys()
          .shown(tables)
          .forEach(key -> expected.put(key.toString(), answer.apply(key).toString()));
      assertThat(measured).as("%s", setting).isNotEmpty();
      assertThat(expected).as("%s", setting).containsAllEntriesOf(measured);
    }
  }

  /** LLVM's other routines depend on the triple. A dump has none that its release lacks. */
  private static void assertRoutines(String dump, Tables tables) {
    Map<String, String> symbols = answers(dump, Settings.LIBCALL_NAME);
    tables.entries(Settings.LIBCALL_NAME).entrySet().stream()
        .filter(entry -> ReleaseApi.of(tables.getRelease()).has(entry.getKey()))
        .forEach(
            entry ->
                assertThat(
                        symbols
                            .getOrDefault(
                                entry.getKey().name(), entry.getKey().defaultName().orElse("none"))
                            .replace("\"", ""))
                    .as("%s", entry.getKey())
                    .isEqualTo(entry.getValue().toString()));
    tables
        .entries(Settings.CMP_LIBCALL_CC)
        .forEach(
            (call, code) ->
                assertThat(answers(dump, Settings.CMP_LIBCALL_CC))
                    .containsEntry(call.name(), code.toString()));
  }

  private static String alignments(Tables tables, int space) {
    Setting<PerAddressSpace.TypeInSpace, Integer> setting = Settings.MINIMUM_ALIGNMENT;
    return tables.types().stream()
        .map(type -> setting.keysBehind(new PerAddressSpace.TypeInSpace(type, space)))
        .map(keys -> keys.stream().flatMap(key -> tables.exactEntry(setting, key).stream()))
        .map(entries -> entries.reduce(0, (weaker, stronger) -> stronger))
        .map(bytes -> bytes > 8 ? "0" : bytes.toString())
        .collect(joining(" ", space + " ", ""));
  }

  /** The value for each key in a hook's lines. A line with no key has the empty one. */
  private static Map<String, String> answers(String dump, Setting<?, ?> setting) {
    Map<String, String> answers = new HashMap<>();
    for (String line : linesOf(dump, "# hook " + setting.hook().orElseThrow() + " ")) {
      List<String> words = List.of(line.split(" "));
      (words.size() == 1 ? List.of("") : words.subList(1, words.size()))
          .forEach(key -> answers.put(key, words.get(0)));
    }
    return answers;
  }

  private static List<String> linesOf(String dump, String start) {
    return dump.lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .toList();
  }
}
