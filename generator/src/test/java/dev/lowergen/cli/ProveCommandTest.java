package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.Proofs;
import dev.lowergen.Prover;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.TargetLowering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command and the API around the prover. */
class ProveCommandTest {
  private static final String RIGHT =
      "addRegisterClass(i32, R);\ndef : Combine<(mul $x, 2), (add $x, $x)>;\n";

  @TempDir Path folder;

  private String spec(String text) throws IOException {
    return Files.writeString(folder.resolve("cpu.ltd"), text).toString();
  }

  @Test
  void theStatusIsZeroOnlyIfAllIsProved() throws IOException {
    assertThat(Run.of("prove", spec(RIGHT)))
        .isEqualTo(new Run(0, "1 rule proved, 0 refuted, 0 undecided\n", ""));

    Run wrong =
        Run.of(
            "prove",
            spec(RIGHT + "def : Combine<(mul $x, 3), (add $x, $x)>;"),
            "--allow-undecided");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.err())
        .contains("cpu.ltd:3:1: error: this rule is wrong for $x = ", "[wrong-rule]");

    String open = spec(RIGHT + "helper triple($x); def : Combine<(mul $x, 3), (triple $x)>;");
    assertThat(Run.of("prove", open).status()).isEqualTo(1);
    assertThat(Run.of("prove", open, "--allow-undecided").status()).isZero();
  }

  @Test
  void aCommentLetsOneRuleStayUndecided() throws IOException {
    String allowed =
        RIGHT
            + "helper times($x);\n"
            + "def : Combine<(mul $x, 3), (times $x)>; // lowergen: allow undecided\n";
    assertThat(Run.of("prove", spec(allowed)))
        .isEqualTo(new Run(0, "1 rule proved, 0 refuted, 1 undecided\n", ""));
    assertThat(Run.of("prove", spec(allowed + "def : Combine<(mul $x, 5), (times $x)>;")).status())
        .isOne();
  }

  @Test
  void graphsAreProvedWhenAskedForAndProvingNoneFails() throws IOException {
    Run run = Run.of("prove", spec(RIGHT), "--opcodes", "SUB", "--types", "i64");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern("1 rule proved.*\n[1-9]\\d* graphs? proved, 0 refuted, 0 undecided");
    assertThat(Run.of("prove", spec(RIGHT), "--opcodes", "FADD", "--types", "i32").status())
        .isEqualTo(1);
  }

  @Test
  void aHandlerThatIsWrongForOneInputIsRefuted() {
    TargetLowering lowering =
        TargetLowering.withHandler(
            Fixtures.tables("addRegisterClass(i32, R); setOperationAction(BSWAP, i32, Custom);"),
            (node, dag) -> {
              SDValue x = node.getOperand(0);
              SDValue low =
                  dag.getNode(
                      ISD.AND,
                      MVT.i32,
                      dag.getNode(ISD.ROTL, MVT.i32, x, dag.getConstant(8, MVT.i32)),
                      dag.getConstant(0x00ff00ff, MVT.i32));
              SDValue high =
                  dag.getNode(
                      ISD.AND,
                      MVT.i32,
                      dag.getNode(ISD.ROTR, MVT.i32, x, dag.getConstant(8, MVT.i32)),
                      dag.getConstant(0xff00ff00L, MVT.i32));
              return Outcome.replace(
                  dag.getSelectCC(
                      x,
                      dag.getConstant(0x5ca1ab1e, MVT.i32),
                      x,
                      dag.getNode(ISD.OR, MVT.i32, low, high),
                      CondCode.SETEQ));
            });
    Proofs proofs =
        Prover.create()
            .proveGraphs(
                lowering, all -> all.onOpcodes(List.of(ISD.BSWAP)).onTypes(List.of(MVT.i32)));
    assertThatThrownBy(proofs::requireNoneRefuted)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(
            "argument 0 = 0x5ca1ab1e: the graph gives 0x1eaba15c, but lowered it gives 0x5ca1ab1e");
  }
}
