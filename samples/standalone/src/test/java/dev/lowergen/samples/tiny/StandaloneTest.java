package dev.lowergen.samples.tiny;

import static dev.lowergen.runtime.LegalizeAction.LIB_CALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Checks what the build's three runs of the jar left under target. */
class StandaloneTest {
  @Test
  void theTablesAnswerAsTheSpecSays() {
    TinyTables tiny = TinyTables.INSTANCE;
    assertThat(tiny.getOperationAction(ISD.MUL, MVT.i16)).isEqualTo(LIB_CALL);
    assertThat(tiny.isLoadExtLegal(LoadExtType.SEXTLOAD, MVT.i16, MVT.i8)).isFalse();
    assertThat(tiny.isLoadExtLegal(LoadExtType.ZEXTLOAD, MVT.i16, MVT.i8)).isTrue();
    assertThat(tiny.isIndexedLoadLegal(MemIndexedMode.POST_INC, MVT.i16)).isTrue();
    assertThat(tiny.isIndexedStoreLegal(MemIndexedMode.POST_INC, MVT.i16)).isFalse();
    assertThat(tiny.getTypeToTransformTo(MVT.i32)).isEqualTo(MVT.i16);
  }

  @Test
  void aRuleMakesANodeThatStays() {
    SelectionDAG graph =
        GraphText.parse(
            "x: i16 = Argument<0>\none: i16 = Constant<1>\ny: i16 = add one, x\nreturn y");
    SelectionDAG legal =
        Legalizer.of(TargetLowering.withoutHandlers(TinyTables.INSTANCE)).legalize(graph);
    assertThat(legal.getRoot().getOperand(0).getOpcode()).isSameAs(TinyISD.INC);
  }

  @Test
  void helpListsTheCommands() {
    assertThat(Path.of("target/help.txt"))
        .content()
        .contains("Usage: lowergen", "generate", "dump", "import", "Exit status");
  }

  @Test
  void theVersionIsTheProjects() {
    assertThat(Path.of("target/version.txt"))
        .content()
        .isEqualToIgnoringNewLines("lowergen " + System.getProperty("expectedVersion"));
  }
}
