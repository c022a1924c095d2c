package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.ir.IrModule;
import dev.lowergen.ir.IrSymbol;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LowergenTest {
  @TempDir private Path folder;

  private List<Path> spec(String text) throws IOException {
    return List.of(Files.writeString(folder.resolve("toy.ltd"), text));
  }

  @Test
  void loadsTheTablesOfEachDef() throws IOException {
    String text = "class Toy { MVT word; addRegisterClass(word, R); } def A : Toy; def B : Toy;";
    Result<List<TargetLoweringBase>> result = Lowergen.load(spec(text), Map.of("word", "i16"));
    assertThat(result.messages()).isEmpty();
    assertThat(result.value().orElseThrow())
        .allMatch(tables -> tables.isTypeLegal(MVT.i16))
        .map(TargetLoweringBase::getName)
        .containsExactly("A", "B");
  }

  @Test
  void generatesInMemoryDespiteAWarning() throws IOException {
    Path part = Files.writeString(folder.resolve("part.ltd"), "\n  setJumpIsExpensive();");
    List<Path> specs = spec("include \"part.ltd\" addRegisterClass(i32, R);");
    Result<JavaFiles> result = Lowergen.generate(specs, "a.b", Map.of());

    JavaFiles files = result.value().orElseThrow();
    assertThat(files.sources().get("a/b/ToyTables.java")).contains("final class ToyTables");
    assertThat(files.starters()).containsOnlyKeys("a/b/ToyLowering.java");
    assertThat(files.inputs()).containsExactly(specs.get(0), part);
    assertThat(Fixtures.filesIn(folder, "")).hasSize(2);
    assertThat(result.messages())
        .map(m -> List.<Object>of(m.isError(), m.code(), m.file(), m.line(), m.column()))
        .containsExactly(List.of(false, "no-table-effect", part.toString(), 2, 3));
  }

  @Test
  void anErrorLeavesNoValue() throws IOException {
    for (Result<?> result :
        List.of(
            Lowergen.load(spec("addRegisterClass(i32, R);"), Map.of("oops", "1")),
            Lowergen.generate(spec("addRegisterClass(i32, R);"), "p", Map.of("oops", "1")))) {
      assertThat(result.value()).isEmpty();
      Message message = result.messages().get(0);
      assertThat(message.text()).contains("'oops'");
      assertThat(message.line()).isZero();
      assertThat(message).hasToString("-D oops: error: " + message.text() + " [unknown-name]\n");
    }
  }

  @Test
  void theApiNamesNoTypeOfAStage() {
    assertThat(
            Stream.of(
                    Lowergen.class,
                    Result.class,
                    JavaFiles.class,
                    Message.class,
                    IrModule.class,
                    IrSymbol.class)
                .<Executable>flatMap(
                    type ->
                        Stream.concat(
                            Stream.of(type.getMethods()), Stream.of(type.getConstructors())))
                .map(Executable::toGenericString))
        .noneMatch(Pattern.compile("dev\\.lowergen\\.(?!(runtime|ir)\\.)[a-z]").asPredicate());
  }
}
