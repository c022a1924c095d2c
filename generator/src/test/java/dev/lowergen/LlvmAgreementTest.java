package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Base;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** LLVM is the judge of what a rule means, and of what each release starts from. */
class LlvmAgreementTest {
  private static final int REPLAYS = Integer.getInteger("lowergen.replays", 40);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"defaults", "defaults21", "defaults22", "plain32", "simd64", "tiny16"})
  void givesTheTablesThatLlvmBuilt(String name) {
    Path references = Fixtures.RESOURCES.resolve("reference");
    Tables tables = Fixtures.tables(Fixtures.read(references.resolve(name + ".ltd")).text());
    Fixtures.assertDumps(tables, Fixtures.read(references.resolve(name + ".tables.gz")).text());
  }

  /** Every fourth file names the release by its base, as all do if it is not built in. */
  @ParameterizedTest
  @MethodSource("dev.lowergen.InstalledLlvm#all")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void randomRulesReplayAlike(InstalledLlvm llvm) throws Exception {
    Base base = base(llvm.tables("base"));
    int number = base.number().orElseThrow();
    for (int seed = 0; seed < REPLAYS; seed++) {
      String rules = RandomRules.spec(seed, base.release());
      Path file = Files.writeString(folder.resolve("random.ltd"), rules);
      boolean byNumber = Release.builtIn().contains(number) && seed % 4 > 0;
      Fixtures.assertDumps(
          tables("llvm " + (byNumber ? number : "\"measured.base\"") + ";\n" + rules),
          llvm.tables("replay", file.toString()));
    }
  }

  /** These have no sizes after {@code special}, and do not say which release they are. */
  @ParameterizedTest
  @CsvSource({"19, .", "21, llvm21", "22, llvm22"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void aVocabularyAndItsDefaultsAreABase(int number, String name) throws IOException {
    Path references = Fixtures.shared("llvm-reference").resolve(name);
    Base base =
        base(
            Fixtures.read(references.resolve("vocabulary.txt")).text()
                + Fixtures.read(references.resolve("tables/defaults.tables.gz")).text());
    assertThat(base.opcodes()).isEqualTo(Release.llvm(number).opcodes());
    assertThat(base.release().types()).isEqualTo(Release.llvm(number).types());
    String rules = "type i24, v3i24;\n" + RandomRules.spec(number, base.release());
    Fixtures.assertDumps(
        tables("llvm \"measured.base\";" + rules),
        DumpWriter.write(tables("llvm " + number + ";" + rules)));
  }

  /** Our tool's dumps have a backend's layout and library too, which must come back as they are. */
  @ParameterizedTest
  @MethodSource("dev.lowergen.InstalledLlvm#all")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void aDumpHasTheMachineAndItsLibrary(InstalledLlvm llvm) throws Exception {
    Base base = base(llvm.tables("base"));
    Tables arm = imported(llvm.tables("dump", "armeb-none-eabi", "arm7tdmi", ""), base);
    assertThat(arm.isLittleEndian()).isFalse();
    assertThat(arm.getLibcallName(RTLIB.OLT_F32)).contains("__aeabi_fcmplt");
    assertThat(arm.getCmpLibcallCC(RTLIB.OLT_F32)).contains(CondCode.SETNE);
    assertThat(arm.getLibcallName(RTLIB.SDIVREM_I32)).contains("__aeabi_idivmod");
    assertThat(arm.shouldSignExtendTypeInLibCall(MVT.i32, false)).isFalse();

    Tables riscv = imported(llvm.tables("dump", "riscv64", "generic-rv64", ""), base);
    assertThat(riscv.getPointerTy(0)).isEqualTo(MVT.i64);
    assertThat(riscv.getLibcallName(RTLIB.OLT_F32)).contains("__ltsf2");
    assertThat(riscv.getCmpLibcallCC(RTLIB.OLT_F32)).contains(CondCode.SETLT);
    assertThat(riscv.shouldSignExtendTypeInLibCall(MVT.i32, false)).isTrue();

    Tables avr = imported(llvm.tables("dump", "avr", "atmega328p", ""), base);
    assertThat(avr.getIntTy()).isEqualTo(MVT.i16);
    assertThat(avr.getLibcallName(RTLIB.SDIV_I16)).isEmpty();
  }

  private Base base(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("measured.base"), text);
    return Fixtures.clean(found -> BaseReader.read(Fixtures.read(file), found));
  }

  private Tables tables(String spec) {
    return Fixtures.tables(Source.of(folder.resolve("test.ltd").toString(), spec));
  }

  private Tables imported(String dump, Base base) {
    ImportOptions options =
        new ImportOptions(
            List.of(),
            Map.of(),
            Optional.empty(),
            Optional.of(ChosenRelease.file(base, Path.of("measured.base"))));
    return tables(
        Fixtures.clean(found -> Importer.run(List.of(Source.of("dump", dump)), options, found))
            .spec());
  }
}
