package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter's memory holds only the bytes that may be touched. */
class MaskedAccessesTest {
  private static final List<ISD> MASKED = List.of(ISD.MLOAD, ISD.MSTORE, ISD.MGATHER, ISD.MSCATTER);
  private static final String OPERANDS =
      """
      e: ch = EntryToken
      p: i32 = Constant<0x1000>
      mask: v4i1 = Argument<0>
      v: v4i8 = Argument<1>
      indices: v4i8 = Argument<2>
      one: i32 = Constant<1>
      none: i32 = undef
      """;

  /** The results and the object, of the three bytes 1, 2 and 3 at first. */
  private static String run(SelectionDAG graph, String row) {
    Memory memory = new Memory().add(0, 0x1000, new byte[] {1, 2, 3});
    Interpreter.Result result =
        new Interpreter(graph).run(Targets.row(row), memory, Junk.random(1));
    return (result + " " + memory.read(0, 0x1000, 3)).strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v4i8,ch = mload e, p, mask, v                  | 5 aabbccdd 0        | 0xaa03cc01 0x30201
      v4i8,ch = mload e, p, none, mask, v            | 0 aabbccdd 0        | 0xaabbccdd 0x30201
      ch = mstore e, v, p, mask                      | 6 aabbccdd 0        | 0xbbcc01
      v4i8,ch = mgather e, v, mask, p, indices, one  | b aabbccdd 7f0002   | 0x1bb0103 0x30201
      ch = mscatter e, v, mask, p, indices, one      | d aabbccdd 2008002  | 0xaa02bb
      """)
  void touchOnlyTheLanesThatAreOn(String node, String row, String expected) {
    String graph = OPERANDS + "r: " + node + "\nreturn r";
    assertThat(run(GraphText.parse(graph), row)).isEqualTo(expected);
    for (String name : Targets.NAMES) {
      assertThat(run(Targets.legalize(graph, Targets.tables(name)), row)).isEqualTo(expected);
    }
  }

  @Test
  void aLaneThatIsOnMustBeInAnObject() {
    SelectionDAG graph = GraphText.parse(OPERANDS + "r: v4i8,ch = mload e, p, mask, v\nreturn r");
    assertThatThrownBy(() -> run(graph, "8 0 0")).isInstanceOf(UndefinedBehaviorException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Legal", "Expand", "Custom"})
  void keepTheirMeaningWhenSplitWidenedOrPromoted(String action) {
    Tables tables =
        Fixtures.tables(
            """
        addRegisterClass([i32, f32, v4i32, v4f32], R);
        setLittleEndian(false);
        setBooleanVectorContents(ZeroOrNegativeOneBooleanContent);
        setOperationAction(%s, v4i32, %s);
        setOperationPromotedToType(%s, v4f32, v4i32);
        """
                .formatted(MASKED, action, MASKED));
    Targets.verify(tables, MASKED, "v1i32 v3i32 v4i32 v8i32 v4i8 v2i24 v2i64 v4f32 v2f16");
  }

  @ParameterizedTest
  @CsvSource({"v3, 1", "v8, 2"})
  void stayWholeWhereTheMachineHasThem(String lanes, int count) {
    String graph =
        """
        e: ch = EntryToken
        p: i32 = Argument<0>
        mask: $i1 = Argument<1>
        v: $i32 = Argument<2>
        r: ch = mstore<align 4, volatile> e, v, p, mask
        return r"""
            .replace("$", lanes);
    assertThat(
            Targets.legalize(graph, Fixtures.tables("addRegisterClass([i32, v4i32], R);"))
                .toString()
                .lines())
        .filteredOn(line -> line.contains("store"))
        .hasSize(count)
        .allMatch(
            line -> line.contains("mstore<memory v4i32, align 4") && line.contains("volatile"));
  }

  @Test
  void areRefusedWhereNoStackObjectCanStandIn() {
    String graph = OPERANDS + "r: v4i8,ch = mload<addrspace 3> e, p, mask, v\nreturn r";
    assertThatThrownBy(() -> Targets.legalize(graph, Targets.tables("plain32")))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("only in address space 0");
  }
}
