package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Verifier;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls of library routines follow the target's ABI. */
class LibraryCallsTest {
  /** A graph of one operation on its arguments; {@code tail} follows its operands. */
  static String graph(String result, String opcode, String tail, String... arguments) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < arguments.length; i++) {
      text.append("t" + i + ": " + arguments[i] + " = Argument<" + i + ">\n");
    }
    String operands =
        IntStream.range(0, arguments.length)
            .mapToObj(i -> "t" + i)
            .collect(Collectors.joining(", "));
    return text + "t9: " + result + " = " + opcode + " " + operands + tail + "\nreturn t9\n";
  }

  static List<LibCallSDNode> calls(SelectionDAG graph) {
    return graph.getNodes().stream()
        .filter(LibCallSDNode.class::isInstance)
        .map(LibCallSDNode.class::cast)
        .toList();
  }

  private static SelectionDAG legalize(String graph, String registers, String rules) {
    Tables tables = Fixtures.tables("addRegisterClass([" + registers + "], R);" + rules);
    return Targets.legalize(graph, tables);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i64 | sint_to_fp | SIGN | 0xbf800000 |
          i64 | uint_to_fp | SIGN | 0x4f800000 |
          i64 | uint_to_fp | ZERO | 0x4f800000 | setSignExtendTypeInLibCall(i32, false);
          i32, i64 | uint_to_fp | ZERO | 0x4f800000 | setOperationAction(UINT_TO_FP, i32, LibCall);
          i32, i64 | uint_to_fp | SIGN | 0x4f800000 | setSignExtendTypeInLibCall(i32, true);
          """)
  void aNarrowArgumentIsExtendedAsTheAbiSays(
      String registers, String opcode, Extension extension, String result, String rules) {
    SelectionDAG legal =
        legalize(graph("f32", opcode, "", "i32"), registers, rules == null ? "" : rules);
    assertThat(calls(legal).get(0).getSignature().parameters())
        .containsExactly(new Parameter(MVT.i32, extension));
    assertThat(Targets.run(legal, "ffffffff")).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          __floatsisf                          | ffffffffffffffff | ffffffff
          __floatunsisf                        | ffffffff         | ffffffffffffffff
          __floatunsisf, takes (signext i32)   | ffffffffffffffff | ffffffff
          __gnu_h2f_ieee                       | 3c00             | 13c00
          """)
  void theInterpreterInsistsOnTheExtension(String routine, String extended, String not) {
    SelectionDAG graph = GraphText.parse(graph("f32", "LibCall<" + routine + ">", "", "i64"));
    assertThat(Targets.run(graph, extended)).startsWith("0x");
    assertThatThrownBy(() -> Targets.run(graph, not))
        .isInstanceOf(UndefinedBehaviorException.class)
        .hasMessageContaining("-extended to i64");
  }

  @Test
  void aCallThatWasWrittenByHandIsExtendedToo() {
    SelectionDAG legal = legalize(graph("f32", "LibCall<__floatunsisf>", "", "i32"), "i64", "");
    assertThat(legal.toString()).contains("sign_extend_inreg<i32>", "takes (signext i32)");
    assertThat(Targets.run(legal, "ffffffff")).isEqualTo("0x4f800000");
  }

  @Test
  void aComparisonReadsItsResultAsTheSpecSays() {
    SelectionDAG legal =
        legalize(
            graph("i1", "setcc", ", setoeq", "f32", "f32"),
            "i32",
            """
            setLibcallName(RTLIB::OEQ_F32, "__aeabi_fcmpeq");
            setCmpLibcallCC(RTLIB::OEQ_F32, SETNE);
            """);
    assertThat(legal.toString())
        .contains("LibCall<__aeabi_fcmpeq, OEQ_F32, test setne>", ", setne");
    assertThat(Targets.run(legal, "3f800000 3f800000")).isEqualTo("0x1");
    assertThat(Targets.run(legal, "3f800000 40000000")).isEqualTo("0x0");
  }

  @Test
  void anIntHasSixteenBitsOnASixteenBitMachine() {
    String less = graph("i1", "setcc", ", setolt", "f32", "f32");
    assertThat(legalize(less, "i16", "").toString())
        .contains(": i16 = LibCall<__ltsf2, gives (i16)>");
    assertThat(legalize(less, "i8, i16", "setCmpLibcallReturnType(i8);").toString())
        .contains(": i8 = LibCall<__ltsf2, gives (i8)>");

    String scale = graph("f32", "fldexp", "", "f32", "i32");
    SelectionDAG legal = legalize(scale, "i16", "");
    assertThat(calls(legal).get(0).getArguments()).map(List::size).containsExactly(2, 1);
    assertThat(Targets.run(legal, "3f800000 10001")).isEqualTo("0x7f800000");
    assertThat(calls(legalize(scale, "i16", "setIntTy(i32);")).get(0).getArguments())
        .map(List::size)
        .containsExactly(2, 2);
  }

  @Test
  void aPowerThatNoIntHoldsGoesToPow() {
    SelectionDAG legal = legalize(graph("f32", "fpowi", "", "f32", "i32"), "i16", "");
    assertThat(calls(legal)).map(LibCallSDNode::getSymbol).contains("pow");
    assertThat(Targets.run(legal, "bf800000 10001")).isEqualTo("0xbf800000");
  }

  @ParameterizedTest
  @CsvSource({
    "i128, mul, i128 i128, 7 41, 0x1c7",
    "i128, shl, i128 i128, 1 7f, 0x80000000000000000000000000000000",
    "i128, urem, i128 i128, 10000000000000000000000005 10, 0x5",
    "f32, sint_to_fp, i128, 10000000000000000, 0x5f800000",
    "i128, fp_to_uint, f64, 43f0000000000000, 0x10000000000000000"
  })
  void onlyASixtyFourBitMachineHasRoutinesForI128(
      String result, String opcode, String arguments, String row, String expected) {
    String graph = graph(result, opcode, "", arguments.split(" ", -1));
    String rules = "setOperationAction([MUL, SHL, SHL_PARTS], [i32, i64], Expand);";
    SelectionDAG narrow = legalize(graph, "i32", rules.replace("SHL, ", ""));
    assertThat(calls(narrow)).noneMatch(call -> call.getRoutine().name().contains("I128"));
    assertThat(Targets.run(narrow, row)).isEqualTo(expected);
    assertThat(calls(legalize(graph, "i64", rules)))
        .anyMatch(call -> call.getRoutine().name().contains("I128"));
  }

  @Test
  void onlyASmallMachineHasRoutinesForI16() {
    String divide = graph("i16", "sdiv", "", "i16", "i16");
    String rules = "setOperationAction([SDIV, SDIVREM], [i16, i32], Expand);";
    assertThat(legalize(divide, "i16", rules).toString()).contains("LibCall<__divhi3>");
    SelectionDAG wide = legalize(divide, "i16, i32", rules);
    assertThat(calls(wide)).map(LibCallSDNode::getSymbol).containsExactly("__divsi3");
    assertThat(Targets.run(wide, "fff9 2")).isEqualTo("0xfffd");
  }

  @Test
  void f128GoesToTheFunctionsForLongDoubleOnlyWhereItIsThat() {
    String sine = graph("f128", "fsin", "", "f128");
    assertThat(legalize(sine, "i32", "setLongDoubleTy(f128);").toString())
        .contains("LibCall<sinl>");
    assertThat(legalize(sine, "i64", "").toString()).contains("LibCall<sinf128, SIN_F128>");
    assertThatThrownBy(() -> legalize(sine, "i32", ""))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("RTLIB::SIN_F128 with setLibcallName, or say setLongDoubleTy(f128)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"i16", "i32, f32, f64"})
  void scalingNeedsNoRoutine(String registers) {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass([%s], R); setLibcallName(RTLIB::LDEXP_F32...RTLIB::LDEXP_F128, none);"
                .formatted(registers));
    Verifier.of(TargetLowering.withoutHandlers(tables))
        .onOpcodes(List.of(ISD.FLDEXP))
        .onTypes(List.of(MVT.f32, MVT.f64, MVT.f128))
        .run()
        .requireNoFailures();
    SelectionDAG legal = Targets.legalize(graph("f32", "fldexp", "", "f32", "i32"), tables);
    // The least float scaled to the greatest power, and back; and a tie that must round only once.
    assertThat(Targets.run(legal, "1 114")).isEqualTo("0x7f000000");
    assertThat(Targets.run(legal, "7f000000 fffffeec")).isEqualTo("0x1");
    assertThat(Targets.run(legal, "3f800001 ffffff6a")).isEqualTo("0x1");
  }

  @ParameterizedTest
  @CsvSource({
    "true, '[[t0, t1], [t2, t3]]', '[[t4, t4:1]]'",
    "false, '[[t1, t0], [t3, t2]]', '[[t4:1, t4]]'"
  })
  void aCallGivesItsPartsInTheAbisOrder(boolean little, String arguments, String results) {
    SelectionDAG legal =
        legalize(graph("i64", "sdiv", "", "i64", "i64"), "i32", "setLittleEndian(" + little + ");");
    assertThat(calls(legal).get(0).getArguments()).hasToString(arguments);
    assertThat(calls(legal).get(0).getResults()).hasToString(results);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "__addsf3, takes (f32)",
        "__addsf3, takes (f32, f64)",
        "__addsf3, gives (i16)",
        "__addsf3, test setne",
        "__ltsf2, test setolt",
        "__ltsf2, gives (f32)",
        "ldexpf, takes (f32, f32)"
      })
  void aSignatureMustFitItsRoutine(String call) {
    assertThatThrownBy(
            () -> GraphText.parse(graph("f32", "LibCall<" + call + ">", "", "f32", "f32")))
        .isInstanceOf(GraphSyntaxException.class)
        .hasMessageContaining("cannot have this signature");
  }
}
