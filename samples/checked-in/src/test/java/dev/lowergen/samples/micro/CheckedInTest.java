package dev.lowergen.samples.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CheckedInTest {
  @Test
  void theTablesAnswerAsTheSpecSays() {
    MicroTables micro = MicroTables.INSTANCE;
    assertThat(micro.isCondCodeLegal(CondCode.SETLT, MVT.i32)).isTrue();
    assertThat(micro.isCondCodeLegal(CondCode.SETGT, MVT.i32)).isFalse();
    assertThat(micro.isTruncStoreLegal(MVT.i32, MVT.i8)).isTrue();
    assertThat(micro.isTruncStoreLegal(MVT.i32, MVT.i16)).isFalse();
  }

  @Test
  void aRuleLowersItsCellWithNoHandler() {
    SelectionDAG graph = GraphText.parse("x: i32 = Argument<0>\ny: i32 = abs x\nreturn y");
    TargetLowering micro = new AbstractMicroLowering(MicroTables.INSTANCE) {};
    assertThat(Legalizer.of(micro).withoutGenericCombines().legalize(graph).toString())
        .contains("setlt", "select");
  }

  @Test
  void theClassOfASmallSpecIsSmall() throws IOException {
    Path source = Path.of("src/main/generated/dev/lowergen/samples/micro/MicroTables.java");
    assertThat(Files.readAllLines(source)).hasSizeLessThan(200);
  }

  @Test
  void theGeneratorIsNotOnTheClassPath() {
    assertThatThrownBy(() -> Class.forName("dev.lowergen.Lowergen"))
        .isInstanceOf(ClassNotFoundException.class);
  }
}
