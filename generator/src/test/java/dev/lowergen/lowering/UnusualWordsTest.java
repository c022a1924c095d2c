package dev.lowergen.lowering;

import static dev.lowergen.lowering.LibraryCallsTest.calls;
import static dev.lowergen.lowering.LibraryCallsTest.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Machines whose word is no power of two or very wide, and those with opaque registers. */
class UnusualWordsTest {
  private static final String FAT = "type fatptr = opaque<48>; addRegisterClass(fatptr, Far);";

  private static Tables machine(String registers, String rules) {
    return Targets.withRegisters(registers, false, rules);
  }

  private static EVT type(String name) {
    return EVT.parse(name).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i8, i24  | i7    | i8
          i8, i24  | i20   | i24
          i8, i24  | i48   | i24
          i8, i24  | i32   | i48 i24
          i8, i24  | i64   | i96 i48 i24
          i8, i24  | f32   | i32 i48 i24
          i8, i24  | v2i32 | v1i32 i32 i48 i24
          i36      | i32   | i36
          i36      | i256  | i288 i144 i72 i36
          i24, i32 | i48   | i64 i32
          i256     | i128  | i256
          i256     | i300  | i512 i256
          i32      | i48   | i64 i32
          i16      | i96   | i128 i64 i32 i16
          """)
  void aTypeHasTheSameStepsWithAndWithoutCells(String registers, String from, String steps) {
    for (String declared : List.of("", "type i20, i48, i96;")) {
      Tables tables = machine(registers, declared);
      List<String> taken = new ArrayList<>();
      for (EVT at = type(from); !tables.isTypeLegal(at); at = tables.getTypeToTransformTo(at)) {
        taken.add(tables.getTypeToTransformTo(at).toString());
      }
      assertThat(String.join(" ", taken)).isEqualTo(steps);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i8, i16, i24  | i24  | i24
          i12           | i12  | i16
          i36           | i36  | i36
          i32, i40      | i40  | i32
          i8, i16, i256 | i256 | i32
          i64, i256     | i64  | i32
          i16, i128     | i16  | i16
          """)
  void theWordAndIntFollowTheRegisters(String registers, String word, String cInt) {
    Tables tables = machine(registers, "");
    assertThat(tables.getPointerTy(0)).hasToString(word);
    assertThat(tables.getIntTy()).hasToString(cInt);
  }

  @ParameterizedTest
  @CsvSource({"i8, 4, 0x123458", "i24, 1c, 0x123458", "i64, 100000000000004, 0x581234"})
  void aRotationCountsModuloTheWidth(String amount, String places, String expected) {
    SelectionDAG legal =
        Targets.legalize(
            graph("i24", "rotl", "", "i24", amount),
            machine("i8, i24", "setOperationAction(ROTL, i24, Expand);"));
    assertThat(legal.toString()).contains("rotr").doesNotContain("rotl");
    assertThat(Targets.run(legal, "812345 " + places)).isEqualTo(expected);
  }

  @Test
  void aByteHoldsEveryAmountOfAnI256ButNotOfAPair() {
    Tables tables = machine("i8, i256", "setScalarShiftAmountTy(i8);");
    assertThat(Targets.legalize(graph("i256", "shl", "", "i256", "i8"), tables).toString())
        .contains("shl t0, t1");
    SelectionDAG pair = Targets.legalize(graph("i512", "shl", "", "i512", "i32"), tables);
    assertThat(Targets.run(pair, "1 104")).isEqualTo("0x1" + "0".repeat(65));
  }

  @Test
  void aPromotedFreezeLeavesASignallingNaNAlone() {
    Tables tables = machine("i24, f16, f32", "setOperationAction(FREEZE, f16, Promote);");
    assertThat(Targets.run(Targets.legalize(graph("f16", "freeze", "", "f16"), tables), "7c01"))
        .isEqualTo("0x7c01");
  }

  @ParameterizedTest
  @CsvSource({
    "i24, i24, mul, i24 i24, __mulsi3, 4, 2",
    "i24, i32, sdiv, i32 i32, __divsi3, 4, 2",
    "i24, i48, udiv, i48 i48, __udivdi3, 6, 3",
    "i24, i64, srem, i64 i64, __moddi3, 6, 3",
    "i24, i64, mul, i64 i64, __muldi3, 6, 3",
    "i24, f64, fadd, f64 f64, __adddf3, 6, 3",
    "i24, f32, sint_to_fp, i32, __floatsisf, 2, 2",
    "i24, i64, fp_to_uint, f32, __fixunssfdi, 2, 3",
    "i36, i64, udiv, i64 i64, __udivdi3, 4, 2",
    "i256, i64, udiv, i64 i64, __udivdi3, 2, 1"
  })
  void theNarrowestRoutineGetsOnlyThePartsThatCount(
      String word,
      String result,
      String opcode,
      String arguments,
      String symbol,
      int taken,
      int given) {
    SelectionDAG legal =
        Targets.legalize(
            graph(result, opcode, "", arguments.split(" ", -1)),
            Targets.withRegisters(word, true, ""));
    assertThat(calls(legal))
        .singleElement()
        .satisfies(
            call -> {
              assertThat(call.getSymbol()).isEqualTo(symbol);
              assertThat(call.getNumOperands()).isEqualTo(taken);
              assertThat(call.getNumValues()).isEqualTo(given);
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"i12", "i24", "i36"})
  void aWordMayLeaveEveryShiftToARoutine(String word) {
    Tables tables =
        Targets.withRegisters(
            word, true, "setOperationAction([SHL, SRL, SRA, MUL], " + word + ", LibCall);");
    Verifier.of(TargetLowering.withoutHandlers(tables))
        .onOpcodes(List.of(ISD.SHL, ISD.SRL, ISD.SRA, ISD.MUL, ISD.SDIV, ISD.SIGN_EXTEND))
        .onTypes(List.of(type(word), MVT.i32))
        .withInputs(8)
        .run()
        .requireNoFailures();
    assertThat(Targets.legalize(graph(word, "sra", "", word, word), tables).toString())
        .contains("__ashr");
  }

  @Test
  void aVectorIsNoSplatOfAnElementInParts() {
    Tables tables =
        machine(
            "i24, v2i32",
            "setOperationAction(BUILD_VECTOR, v2i32, Expand); setOperationAction(SPLAT_VECTOR, v2i32, Legal);");
    SelectionDAG legal = Targets.legalize(graph("v2i32", "splat_vector", "", "i32"), tables);
    assertThat(Targets.run(legal, "89abcdef")).isEqualTo("0x89abcdef89abcdef");
  }

  @Test
  void anArgumentFillsItsLastRegisterWithItsSign() {
    SelectionDAG call = GraphText.parse(graph("f32", "LibCall<__floatsisf>", "", "i24", "i24"));
    assertThat(Targets.run(call, "ffffff ffffff")).isEqualTo("0xbf800000");
    assertThatThrownBy(() -> Targets.run(call, "ffffff ff"))
        .hasMessageContaining("sign-extended to i48");
  }

  @ParameterizedTest
  @CsvSource({"true, 0x40302015a", "false, 0xa01020304"})
  void aWordOf36BitsLiesInFiveBytes(boolean little, String expected) {
    String load =
        "t0: ch = EntryToken\nt1: i36 = Argument<0>\nt2: i36,ch = load<align 1> t0, t1\nreturn t2";
    SelectionDAG legal = Targets.legalize(load, machine("i36", "setLittleEndian(" + little + ");"));
    Memory exactlyThose = new Memory().add(0, 0x101, HexFormat.of().parseHex("5a01020304"));
    assertThat(new Interpreter(legal).run(Targets.row("101"), exactlyThose, Junk.ONES))
        .hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "setOperationAction([SELECT, SELECT_CC, UNDEF], fatptr, Expand);"})
  void anOpaqueValueIsMovedWhole(String rules) {
    Tables tables = machine("i24", FAT + rules);
    SelectionDAG legal =
        Targets.legalize(graph("fatptr", "select", "", "i32", "fatptr", "fatptr"), tables);
    assertThat(Targets.run(legal, "0 1 abcdef012345")).isEqualTo("0xabcdef012345");
    assertThat(Targets.legalize("t0: fatptr = undef\nreturn t0", tables).toString())
        .contains("fatptr");
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(tables))
            .onTypes(List.of(EVT.getOpaqueVT("fatptr", 48)))
            .run()
            .requireNoFailures();
    assertThat(report.passed()).isGreaterThan(10);
  }

  @Test
  void anOpaqueTypeNeedsARegisterClass() {
    Tables tables = machine("i24", "type fatptr = opaque<48>;");
    assertThatThrownBy(() -> Targets.legalize(graph("fatptr", "freeze", "", "fatptr"), tables))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("fatptr has no register class");
  }

  /** A machine, and the types to verify it on. */
  record Sweep(String registers, boolean bare, boolean little, String types) {
    /** How many graphs pass, of the opcodes that are taken. */
    int verify(Predicate<ISD> isTaken) {
      Tables tables = Targets.withRegisters(registers, bare, "setLittleEndian(" + little + ");");
      Report report =
          Verifier.of(TargetLowering.withoutHandlers(tables))
              .onOpcodes(tables.getRelease().opcodes().stream().filter(isTaken).toList())
              .onTypes(Stream.of(types.split(" ", -1)).map(UnusualWordsTest::type).toList())
              .withInputs(8)
              .run()
              .requireNoFailures();
      assertThat(report.unsupported()).isEmpty();
      return report.passed();
    }
  }

  static List<Sweep> sweeps() {
    return List.of(
        new Sweep("i24", false, true, "i16 i24 i32 i48 i64 f32"),
        new Sweep("i8, i16, i24", true, false, "i16 i24 i32 i48 i64 f32"),
        new Sweep("i8, i16, i36", false, false, "i16 i36 i64 i72 f64"),
        new Sweep("i36", true, true, "i16 i36 i64 i72 f64"),
        new Sweep("i256", false, false, "i32 i256"),
        new Sweep("i8, i256", true, true, "i32 i256"),
        new Sweep("i12", true, false, "i12 i16"),
        new Sweep("i25", true, true, "i25 i50"),
        new Sweep("i24, v4i32, v2i24, f32", false, false, "v4i32 v2i24"));
  }

  /** The machines take turns, so every opcode is tried on two or more. */
  @ParameterizedTest
  @MethodSource("sweeps")
  void verifiesAQuarterOfTheOpcodes(Sweep sweep) {
    int turn = sweeps().indexOf(sweep) % 4;
    assertThat(sweep.verify(opcode -> opcode.ordinal() % 4 == turn)).isGreaterThan(40);
  }

  @ParameterizedTest
  @MethodSource("sweeps")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void verifiesEveryOpcode(Sweep sweep) {
    assertThat(sweep.verify(opcode -> true)).isGreaterThan(200);
  }
}
