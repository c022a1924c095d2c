package dev.lowergen.emit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomRules;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedTablesTest {
  @TempDir private Path folder;

  private void assertCompilesAndAgrees(List<Spec> specs) throws Exception {
    try (Compiled compiled = new Compiled(specs, folder)) {
      for (Spec spec : specs) {
        for (Target target : spec.targets()) {
          compiled.assertAnswersAs(target);
        }
      }
    }
  }

  @Test
  void agreeWithTheModelOnAllOfTheLanguage() throws Exception {
    List<Spec> specs = new ArrayList<>();
    Fixtures.filesIn(Fixtures.RESOURCES.resolve("pass"), ".ltd")
        .forEach(file -> specs.add(Fixtures.load(Fixtures.read(file))));
    LongStream.range(0, 2)
        .forEach(
            seed -> specs.add(Fixtures.load(Source.of("random" + seed, RandomRules.spec(seed)))));
    assertCompilesAndAgrees(specs);
  }

  /** Every opcode has a row and a handler of its own, and every switch is as long as it can be. */
  @Test
  void stayUnderHotSpotsLimitAtTheLargestSize() throws Exception {
    String own =
        IntStream.range(0, Limit.OPCODES.value()).mapToObj(i -> "OP" + i).collect(joining(", "));
    String spec =
        "opcode "
            + own
            + ";\n"
            + """
            addRegisterClass(i32, R);
            list<int> numbers = 1...3900;
            defvar types = MVT::all_valuetypes();
            defvar opcodes = ISD::all_opcodes();
            setTargetDAGCombine(opcodes);
            foreach i = !range(!size(opcodes)) in {
              setOperationAction(opcodes[i], types[i % 200], Custom);
              setOperationPromotedToType(opcodes[i], types[(i / 200 + i + 1) % 200], types[i % 199]);
            }
            foreach i = !range(200) in {
              setOperationPromotedToType(DELETED_NODE, types[i], types[199 - i]);
              setLoadExtAction([EXTLOAD, SEXTLOAD], types[i], types[i], Promote);
              setTruncStoreAction(types[i], types[i], Custom);
              setPointerTy(MVT::integer_valuetypes()[i % 8], i);
              allowMisalignedMemoryAccesses(types[i], 2, i);
            }
            foreach call = RTLIB::all_libcalls() in setLibcallName(call, "my_" # call);
            """;
    assertCompilesAndAgrees(List.of(Fixtures.load(Source.of("huge.ltd", spec))));
  }

  @Test
  void noticeASwitchThatWasEditedByHand() throws Exception {
    Spec spec = Fixtures.load(Source.of("edited.ltd", "setOperationAction(ADD, i8, LibCall);"));
    UnaryOperator<String> edit = text -> text.replace("i8 -> LIB_CALL", "i16 -> LIB_CALL");
    try (Compiled compiled = new Compiled(List.of(spec), folder, edit)) {
      TargetLoweringBase tables = compiled.tables("edited");
      assertThat(tables.getOperationAction(ISD.ADD, MVT.i32)).isEqualTo(LegalizeAction.LEGAL);
      assertThatThrownBy(() -> tables.getOperationAction(ISD.ADD, MVT.i8))
          .hasMessage("edited by hand; regenerate");
    }
  }

  /** With a row for each opcode, the cells are more than one string constant can hold. */
  @Test
  void packTheMostVariedRows() throws Exception {
    String spec =
        """
        defvar types = MVT::all_valuetypes();
        defvar opcodes = ISD::all_opcodes();
        setOperationAction(opcodes, !foreach(i, !range(100), types[2 * i]), LibCall);
        setOperationAction(opcodes, !foreach(i, !range(100), types[2 * i + 1]), Expand);
        foreach i = !range(!size(opcodes)) in
          setOperationAction(opcodes[i], [types[i % 190], types[190 + i / 190]], Legal);
        """;
    assertCompilesAndAgrees(List.of(Fixtures.load(Source.of("varied.ltd", spec))));
  }

  @Test
  void needNoRegisterClass() throws Exception {
    Spec spec = Fixtures.load(Source.of("bare.ltd", "setOperationAction(ADD, i8, Promote);"));
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      compiled.assertAnswersAs(spec.targets().get(0));
      assertThatThrownBy(() -> compiled.tables("bare").getTypeAction(MVT.i8))
          .hasMessage("bare has no legal integer type");
    }
  }

  @Test
  void keepAwkwardNamesAndTextAsTheyAre() throws Exception {
    String name = "6502 é \"$L\" \\u000a *";
    String spec =
        """
        string default = "*/ \\\\u0022 \\" é\\n$L";
        bit isLittleEndian = false;
        int hashCode = 7;
        list<list<EVT>> INSTANCE = [[i8, EVT::v5i7], []];
        opcode SWITCH, GET_NAME, TO_STRING, type, _1;
        setOperationAction([SWITCH, GET_NAME], i8, Custom);
        setOperationAction([TO_STRING, _1], i16, Custom);
        setOperationAction(type, i32, Custom);
        addRegisterClass(i32, "\\"); //");
        """;
    Spec loaded = Fixtures.load(Source.of(name + ".ltd", spec));
    try (Compiled compiled = new Compiled(List.of(loaded), folder)) {
      compiled.assertAnswersAs(loaded.targets().get(0));
      TargetLoweringBase tables = compiled.tables(name);
      assertThat(tables.getClass().getSimpleName()).isEqualTo("Target6502ELU000aTables");
      assertThat(tables.getClass().getMethod("default_").invoke(tables))
          .isEqualTo("*/ \\u0022 \" é\n$L");
      assertThat(tables.getClass().getMethod("isLittleEndian_").invoke(tables)).isEqualTo(false);
      assertThat(tables.getClass().getMethod("INSTANCE").invoke(tables))
          .hasToString("[[i8, v5i7], []]");
    }
  }
}
