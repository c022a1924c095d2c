package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The three reference targets, and running graphs on them. */
final class Targets {
  static final List<String> NAMES = List.of("plain32", "simd64", "tiny16");

  private Targets() {}

  /** A reference target, with more rules after its own. */
  static Tables tables(String name, String more) {
    return Fixtures.tables(
        Fixtures.read(Fixtures.RESOURCES.resolve("reference/" + name + ".ltd")).text() + more);
  }

  static Tables tables(String name) {
    return tables(name, "");
  }

  /**
   * A machine with these registers, which may be of any integer or vector types. A bare one can
   * only add, subtract, do logic, shift without a sign, compare and select.
   */
  static Tables withRegisters(String registers, boolean bare, String more) {
    String lacking =
        """
      setOperationAction(
          [MUL, MULHS, MULHU, SMUL_LOHI, UMUL_LOHI, SDIV, UDIV, SREM, UREM, SDIVREM, UDIVREM,
           SRA, ROTL, ROTR, SHL_PARTS, SRL_PARTS, SRA_PARTS, BSWAP, CTPOP, CTLZ, CTTZ,
           SIGN_EXTEND_INREG, SELECT_CC, SINT_TO_FP, UINT_TO_FP, FP_TO_SINT, FP_TO_UINT],
          MVT::all_valuetypes(), Expand);
      """;
    return Fixtures.tables(
        "type "
            + registers
            + "; addRegisterClass(["
            + registers
            + "], R);"
            + (bare ? lacking : "")
            + more);
  }

  /** Goes through the text, as the commands do. */
  static SelectionDAG legalize(String graph, TargetLoweringBase tables) {
    SelectionDAG legal =
        GraphText.parse(
            Legalizer.of(TargetLowering.withoutHandlers(tables))
                .legalize(GraphText.parse(graph, tables))
                .toString(),
            tables);
    assertThat(Legalizer.findIllegal(legal, tables)).isEmpty();
    return legal;
  }

  /** Requires that these opcodes keep their meaning on the types that a list of names gives. */
  static void verify(TargetLoweringBase tables, List<ISD> opcodes, String types) {
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(tables))
            .onOpcodes(opcodes)
            .onTypes(
                Stream.of(types.split(" ")).map(name -> EVT.parse(name).orElseThrow()).toList())
            .withInputs(12)
            .run();
    assertThat(report.requireNoFailures().unsupported()).isEmpty();
  }

  static List<BigInteger> row(String inputs) {
    return Pattern.compile(" ")
        .splitAsStream(inputs)
        .map(word -> new BigInteger(word.replace("0x", ""), 16))
        .toList();
  }

  static String run(SelectionDAG graph, String inputs) {
    return new Interpreter(graph).run(row(inputs)).toString();
  }
}
