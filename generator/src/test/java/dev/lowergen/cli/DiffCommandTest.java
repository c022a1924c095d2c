package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomRules;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.model.table.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private static final String AMDGPU = "../samples/amdgpu/src/main/lowergen/amdgpu.ltd";
  private static final String DUMPS =
      "../samples/amdgpu/src/test/resources/dev/lowergen/samples/amdgpu/amdgpu-";

  private static String body(Run run) {
    return run.out().replaceFirst("--- .*\n\\+\\+\\+ .*\n\n", "");
  }

  @Test
  void defsAndDumpsGiveTheSameGroups() {
    String expected =
        """
        Operations: 16 cells in 4 opcodes
          FADD, FMUL, FMA
            Expand -> Legal: v2f32
            Expand -> Custom: v4f32, v8f32, v16f32, v32f32
          FNEG
            Expand -> Legal: v2f32

        16 cells differ
        """;
    assertThat(
            List.of(
                Run.of("diff", AMDGPU, "--target", "gfx900", "--target", "gfx90a"),
                Run.of("diff", AMDGPU + ":gfx900", DUMPS + "gfx90a.tables.gz"),
                Run.of("diff", DUMPS + "gfx900.tables.gz", DUMPS + "gfx90a.tables.gz")))
        .allSatisfy(run -> assertThat(run.status()).isOne())
        .map(DiffCommandTest::body)
        .containsOnly(expected);
  }

  @Test
  void aSpecEqualsItsDumpThoughThatHoldsLess() {
    assertThat(Run.of("diff", AMDGPU, DUMPS + "tahiti.tables.gz", "--target", "tahiti"))
        .isEqualTo(new Run(0, "", ""));
  }

  @Test
  void comparesEveryTable(@TempDir Path folder) throws IOException {
    String shared =
        "addRegisterClass([i32, f32], R); setOperationPromotedToType(LOAD, f32, i32);\n";
    Path a = Files.writeString(folder.resolve("a.ltd"), shared);
    Path b =
        Files.writeString(
            folder.resolve("b.ltd"),
            shared
                + """
                opcode FATAN2;
                setOperationAction(FATAN2, MVT::fixedlen_vector_valuetypes(), Expand);
                setTargetDAGCombine(FATAN2);
                AddPromotedToType(LOAD, f32, none);
                setLoadExtAction(SEXTLOAD, i32, i8, Expand);
                setTruncStoreAction(i32, i8, Custom);
                setIndexedLoadAction(PRE_INC, i32, Legal);
                setCondCodeAction(SETGT, i32, Expand);
                setSoftPromoteHalfType(true);
                setBooleanVectorContents(ZeroOrOneBooleanContent);
                setPointerTy(i16, 3);
                setLibcallName(RTLIB::MUL_I64, none);
                """);
    assertThat(body(Run.of("diff", a, b)))
        .containsSubsequence(
            "TypePromoteFloat to f32 -> TypeSoftPromoteHalf to f32: f16\n",
            "  LOAD\n    Promote to i32 -> Promote to none: f32\n",
            "  SEXTLOAD i32 from\n    Legal -> Expand: i8\n",
            "  TRUNCSTORE i32 to\n    Legal -> Custom: i8\n",
            "  PRE_INC LOAD\n    Expand -> Legal: i32\n",
            "  SETGT\n    Legal -> Expand: i32\n",
            "UndefinedBooleanContent -> ZeroOrOneBooleanContent: vector\n",
            "Soft-promoted half: 1 cell\n  false -> true\n",
            "Pointer types: 1 cell\n  i32 -> i16: 3\n",
            "__muldi3 -> none: MUL_I64\n")
        .contains("v1i1...v256f64", "Combines: 1 cell\n  false -> true: FATAN2\n");
  }

  @Property(seed = "2", tries = 4)
  void differsExactlyWhereDumpsDo(@ForAll long seed) {
    Tables a = Fixtures.tables(RandomRules.spec(seed));
    Tables b = Fixtures.tables(RandomRules.spec(seed + 1));
    Tables again = Fixtures.clean(d -> DumpReader.read(Source.of("a", DumpWriter.write(a)), d));
    assertThat(Difference.between(a, again, true)).isEmpty();
    assertThat(Difference.between(again, b, true))
        .isNotEmpty()
        .isEqualTo(Difference.between(a, b, true));
  }

  @Test
  void saysWhatIsMissing(@TempDir Path folder) throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.tables"));
    assertThat(Run.of("diff", empty, empty).err()).contains("is empty");
    assertThat(Run.of("diff", AMDGPU).status()).isEqualTo(2);
    assertThat(Run.of("diff", AMDGPU + ":gfx90", AMDGPU + ":tahiti").err())
        .contains("has no def 'gfx90'");
    Run missing = Run.of("diff", "nowhere.ltd:A", DUMPS + "tahiti.tables.gz");
    assertThat(missing.status()).isOne();
    assertThat(missing.err()).contains("cannot read nowhere.ltd:");
  }
}
