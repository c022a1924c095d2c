package dev.lowergen.emit.java;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StubsTest {
  private static final String SPEC =
      """
      class Chip {
        bit fast = false;
        node HI, WIDE;
        addRegisterClass(i32, R);
        setOperationAction([ROTL, ROTR], i32, Custom);
        if fast then setOperationAction(SIGN_EXTEND_INREG, i8, Custom);
        setLoadExtAction(SEXTLOAD, i32, i8, Custom);
        setAtomicLoadExtAction(SEXTLOAD, i32, i8, Custom);
        setTruncStoreAction(i32, i8, Custom);
        setIndexedMaskedLoadAction(PRE_INC, v4i32, Custom);
        setCondCodeAction(SETGT, i32, Custom);
        setTargetDAGCombine([ADD, HI]);
        handler Rotate = [ROTL, ROTR];
        handler Wide = WIDE;
      }
      class Fast : Chip { let fast = true; }
      def Slow1 : Chip;
      def Fast1 : Fast;
      """;

  private final List<Spec> specs = List.of(Fixtures.load(Source.of("chip.ltd", SPEC)));

  @Test
  void thereIsOneForAllThatAnyDefMarksCustomInAnyTable(@TempDir Path folder) throws Exception {
    try (Compiled compiled = new Compiled(specs, folder)) {
      Map<Boolean, List<String>> byAbstract =
          Stream.of(compiled.type("AbstractChipLowering").getDeclaredMethods())
              .filter(method -> java.lang.reflect.Modifier.isProtected(method.getModifiers()))
              .collect(
                  groupingBy(
                      m -> java.lang.reflect.Modifier.isAbstract(m.getModifiers()),
                      mapping(Method::getName, Collectors.toList())));
      assertThat(byAbstract.get(true))
          .containsExactlyInAnyOrder(
              "lowerRotate",
              "lowerWide",
              "lowerSignExtendInreg",
              "lowerLoad",
              "lowerAtomicLoad",
              "lowerStore",
              "lowerMload",
              "lowerSetcc",
              "lowerSelectCc",
              "lowerBrCc");
      assertThat(byAbstract.get(false))
          .containsExactlyInAnyOrder("combineAdd", "combineHi", "handleImplicitlyCustom");
    }
  }

  @Test
  void nodesReachTheirHandlers(@TempDir Path folder) throws Exception {
    // A subclass that is there already takes the starter's place.
    String starter = JavaEmitter.of(specs, "generated", new Diagnostics()).starters().get(0).text();
    Files.createDirectories(folder.resolve("generated"));
    Files.writeString(
        folder.resolve("generated/ChipLowering.java"),
        starter
            .replaceAll(
                "(?s)Outcome (\\w+)(\\(.*?\\{).*?;",
                "Outcome $1$2 throw new Error(\"$1 \" + tables().fast());")
            .replaceFirst(
                "\\}\\s*$",
                "protected Outcome handleImplicitlyCustom(SDNode node, SelectionDAG dag) { throw new Error(\"implicit\"); }}"));
    try (Compiled compiled = new Compiled(specs, folder)) {
      TargetLowering lowering =
          (TargetLowering)
              compiled
                  .type("ChipLowering")
                  .getConstructors()[0]
                  .newInstance(compiled.tables("Fast1"));
      SelectionDAG dag = new SelectionDAG();
      SDValue x = dag.getArgument(0, MVT.i32);
      Opcode wide = lowering.tables().getTargetOpcodes().get(1);
      Map<String, SDNode> nodes =
          Map.of(
              "lowerRotate true",
              dag.getNode(ISD.ROTR, MVT.i32, x, x).node(),
              "lowerLoad true",
              dag.getLoad(MVT.i32, dag.getEntryNode(), x, MemOperand.aligned(4)),
              "implicit",
              dag.getNode(ISD.FRAMEADDR, MVT.i32, x).node(),
              "lowerWide true",
              dag.getNode(wide, MVT.i64, x).node());
      nodes.forEach(
          (handler, node) ->
              assertThatThrownBy(() -> lowering.lowerOperation(node, dag)).hasMessage(handler));
      SDNode add = dag.getNode(ISD.ADD, MVT.i32, x, x).node();
      assertThat(lowering.lowerOperation(add, dag)).isEqualTo(Outcome.generic());
      assertThat(lowering.performDAGCombine(add, dag)).isEqualTo(Outcome.keep());
    }
  }
}
