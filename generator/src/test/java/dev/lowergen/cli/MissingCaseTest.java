package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check {@code missing-case}, from the C++ to its message. */
class MissingCaseTest {
  private static final String LOWER = "SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const";
  private static final String REPLACE =
      "void ReplaceNodeResults(SDNode *N, Values &Results, SelectionDAG &DAG) const";
  private static final String ROTL = "setOperationAction(ISD::ROTL, MVT::i32, Custom);\n";

  @TempDir Path folder;

  private List<String> findings(Path cpp) {
    Run run = Run.of("check", cpp);
    assertThat(run.status()).as(run.err()).isZero();
    return run.err()
        .lines()
        .filter(line -> line.endsWith("[missing-case]"))
        .map(line -> line.replaceAll(".*warning: | \\[.*", ""))
        .toList();
  }

  private List<String> lowering(String body) throws IOException {
    String head = LOWER.replaceFirst(" ", " ToyTargetLowering::");
    return findings(ToyBackend.write(folder, ROTL, LOWER + ";\n", head + " {\n" + body + "\n}\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "switch (Op.getOpcode()) { default: llvm_unreachable(\"\"); case ISD::ROTR: return Op; }",
        "switch (Op->getOpcode()) { case ISD::ROTR: return Op; } report_fatal_error(\"\");",
        "unsigned Opc = Op.getOpcode(); switch (Opc) { default: break; } abort();",
        "switch (Op.getOpcode()) { default: { Op.dump(); } case ISD::ADD: llvm_unreachable(\"\"); }",
        "if (Op.getOpcode() == ISD::ROTR && isFast(Op)) return Op; llvm_unreachable(\"\");",
        "switch (Op.getOpcode()) { case ToyISD::ROTL: return Op; default: abort(); }",
        "switch (Op.getOpcode()) { case ISD::ADD: switch (Op.getOperand(0).getOpcode()) { case ISD::ROTL: return Op; } return Op; default: abort(); }",
        "return TargetLowering::LowerOperation(Op, DAG);"
      })
  void aNodeThatPlainlyReachesAnAbort(String body) throws IOException {
    assertThat(lowering(body)).singleElement().asString().startsWith("ROTL i32 is Custom, but");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "switch (Op.getOpcode()) { default: abort(); case ISD::ROTL: return Op; }",
        "switch (Op.getOpcode()) { case ISD::ADD: { case ISD::ROTL: return Op; } default: abort(); }",
        "switch (Op.getOpcode()) { default: return SDValue(); }",
        "switch (Op.getOpcode()) { default: break; } return Op;",
        "switch (Op.getOpcode()) { default: if (isFast(Op)) break; abort(); } return Op;",
        "switch (Op.getOpcode()) { default: assert(false); case ISD::ADD: return Op; }",
        "switch (Op.getOpcode()) { ALL_ROTATES(return Op); default: abort(); }",
        "switch (Op.getOpcode()) { CASE(ROTL): return Op; default: abort(); }",
        "switch (Op.getOpcode()) { case Rotate: return Op; default: abort(); }",
        "switch (Op.getOpcode()) { case Toy::Rotate: return Op; default: abort(); }",
        "switch (Op.getOpcode()) {\n#include \"Unseen.inc\"\ndefault: abort(); }",
        "switch (Op.getOpcode()) {\n#ifdef FAST\ncase ISD::ROTL: return Op;\n#endif\ndefault: abort(); }",
        "switch (Op.getOperand(0).getOpcode()) { case ISD::ADD: return Op; default: abort(); }",
        "if (SDValue V = lowerVector(Op)) return V; abort();",
        "if (Op.getOpcode() == ISD::ROTR || Op.getOpcode() == ISD::ROTL) return Op; abort();",
        "Op = simplify(Op); switch (Op.getOpcode()) { case ISD::ADD: return Op; default: abort(); }"
      })
  void aNodeThatHasACaseOrMayLeave(String body) throws IOException {
    assertThat(lowering(body)).isEmpty();
  }

  @Test
  void eachCellGoesToTheMethodThatLlvmCalls() throws IOException {
    String rules =
        """
        setOperationAction(ISD::ADD, MVT::i64, Custom);
        setOperationAction(ISD::SUB, MVT::i64, Custom);
        setOperationAction(ISD::STORE, MVT::i64, Custom);
        setLoadExtAction(ISD::SEXTLOAD, MVT::i32, MVT::i8, Custom);
        setOperationAction(ISD::FADD, MVT::f32, Custom); // Softened.
        setOperationAction(ISD::GlobalAddress, MVT::i64, Custom); // No pointer is so wide.
        setOperationAction(ISD::MUL, MVT::i64, Custom); // lowergen: allow missing-case
        """;
    String methods =
        LOWER
            + " { switch (Op.getOpcode()) { case ISD::ADD: return Op; } abort(); }\n"
            + REPLACE
            + " { switch (N->getOpcode()) { case ISD::SUB: case ISD::STORE: return; } abort(); }\n";
    assertThat(findings(ToyBackend.write(folder, rules, methods, "")))
        .containsExactly(
            "ADD i64 is Custom, but ReplaceNodeResults has no case for that",
            "STORE i64 is Custom, but LowerOperation has no case for that",
            "SEXTLOAD i32 from i8 is Custom, but LowerOperation has no case for that");
    String wrapper = "void LowerOperationWrapper(SDNode *N, Values &V, SelectionDAG &DAG) const;\n";
    assertThat(findings(ToyBackend.write(folder, rules, methods + wrapper, "")))
        .noneMatch(finding -> finding.startsWith("STORE"));
  }

  @Test
  void aBackendWithoutReplaceNodeResultsGetsLlvms() throws IOException {
    String rule = "setOperationAction(ISD::ADD, MVT::i64, Custom);\n";
    assertThat(findings(ToyBackend.write(folder, rule, LOWER + " { return Op; }\n", "")))
        .containsExactly(
            "ADD i64 is Custom, but that is left to LLVM's own ReplaceNodeResults, which aborts");
    assertThat(findings(ToyBackend.write(folder, rule, LOWER + ";\n" + REPLACE + ";\n", "")))
        .isEmpty();
    assertThat(findings(ToyBackend.write(folder, rule))).isEmpty();
  }

  @Test
  void aDefaultIsFollowedIntoTheBaseClass() throws IOException {
    Path cpp =
        ToyBackend.write(
            folder,
            ROTL,
            LOWER + " { switch (Op.getOpcode()) { case ISD::ROTL: return Op; } abort(); }\n",
            """
            struct BigTargetLowering : ToyTargetLowering {
              BigTargetLowering(const TargetMachine &TM, const ToySubtarget &STI)
                  : ToyTargetLowering(TM, STI) {
                setOperationAction({ISD::ROTR, ISD::CTPOP}, MVT::i32, Custom);
              }
              %s {
                switch (Op.getOpcode()) {
                default: return ToyTargetLowering::LowerOperation(Op, DAG);
                case ISD::ROTR: return Op;
                }
              }
            };
            """
                .formatted(LOWER));
    assertThat(findings(cpp))
        .containsExactly("CTPOP i32 is Custom, but LowerOperation has no case for that");
    assertThat(Run.of("check", cpp).err()).containsPattern("Toy.h:3:\\d+: note: a node without");
  }
}
