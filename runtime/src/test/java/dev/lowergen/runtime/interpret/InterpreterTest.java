package dev.lowergen.runtime.interpret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.text.GraphText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpreterTest {
  private static String run(String graph, Junk junk) {
    return new Interpreter(GraphText.parse(graph.replace("; ", "\n")))
        .run(List.of(), new Memory(), junk)
        .toString();
  }

  private static String run(String graph) {
    return run(graph, Junk.ZEROS);
  }

  @Test
  void anOversizedShiftIsPoisonUntilItIsMaskedOrPassedOver() {
    String shift =
        "a: i8 = Constant<1>; w: i8 = Constant<8>; z: i8 = Constant<0>; s: i8 = shl a, w; ";
    assertThat(
            run(
                shift
                    + "o: i8 = or s, a; m: i8 = and s, z; c: i8 = select z, s, a; f: i8 = freeze s; return o, m, c, f"))
        .isEqualTo("poison 0x0 0x1 0x0");
  }

  @Test
  void unspecifiedBitsHoldJunk() {
    String graph =
        "boolean scalar UndefinedBooleanContent; a: i8 = Constant<0>; e: i16 = any_extend a; u: i4 = undef; c: i8 = setcc a, a, setne; z: i8 = ctlz_zero_undef a; return e, u, c, z";
    assertThat(run(graph, Junk.ONES)).isEqualTo("0xff00 0xf 0xfe 0xff");
    assertThat(run(graph, Junk.ZEROS)).isEqualTo("0x0 0x0 0x0 0x0");
  }

  @Test
  void aConditionMustHaveTheGraphsContents() {
    String graph = "c: i8 = Constant<-1>; s: i8 = select c, c, c; return s";
    assertThat(run(graph)).isEqualTo("poison");
    assertThat(run("boolean scalar ZeroOrNegativeOneBooleanContent; " + graph)).isEqualTo("0xff");
  }

  @Test
  void byteOrderDecidesMemoryAndBitcasts() {
    String graph =
        "e: ch = EntryToken; p: i32 = FrameIndex<0, size 2, align 2>; v: i16 = Constant<0x1234>; s: ch = store e, v, p; b: i8,ch = load s, p; l: v2i8 = bitcast v; return b, l";
    assertThat(run(graph)).isEqualTo("0x34 0x1234");
    assertThat(run("endian big; " + graph)).isEqualTo("0x12 0x3412");
  }

  @Test
  void aListenerHearsNothingAfterARunHasFailed() {
    List<Long> heard = new ArrayList<>();
    RunListener listener =
        new RunListener() {
          @Override
          public void accessed(SDNode node, int space, long address, int size, boolean writes) {
            heard.add(address);
          }
        };
    Memory memory = new Memory().add(0, 8, new byte[1]);
    Interpreter outside =
        new Interpreter(
            GraphText.parse(
                "e: ch = EntryToken\np: i32 = Constant<4>\nb: i8,ch = load e, p\nreturn b"));
    assertThatThrownBy(() -> outside.run(List.of(), memory, Junk.ZEROS, listener))
        .isInstanceOf(UndefinedBehaviorException.class);
    memory.read(0, 8, 1);
    assertThat(heard).containsExactly(4L);
  }

  @Test
  void anAccessThatNoChainOrdersRunsOutOfOrder() {
    assertThat(
            run(
                "e: ch = EntryToken; p: i32 = FrameIndex<0, size 1, align 1>; v: i8 = Constant<7>; s: ch = store e, v, p; b: i8,ch = load e, p; return s, b"))
        .isEqualTo("0x0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "i32,ch = load<align 1> e, p | outside any object",
        "i8,ch = load<align 2> e, q | not aligned",
        "i32 = sdiv least, minus | least number",
        "i32 = srem bad, minus | poison by -1"
      })
  void reportsUndefinedBehavior(String node, String message) {
    String graph =
        "e: ch = EntryToken; p: i32 = FrameIndex<0, size 3, align 2>; minus: i32 = Constant<-1>; least: i32 = Constant<0x80000000>; q: i32 = sub p, minus; bad: i32 = shl minus, least; r:  "
            + node
            + "; return r";
    assertThatThrownBy(() -> run(graph))
        .isInstanceOf(UndefinedBehaviorException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theFirstBranchTakenIsTheResult() {
    assertThat(
            run(
                "e: ch = EntryToken; x: ch = BasicBlock<then>; y: ch = BasicBlock<else>; c: i1 = Constant<0>; b: ch = brcond e, c, x; j: ch = br b, y; return j"))
        .isEqualTo("-> else");
  }

  @Test
  void aTargetGivesTheMeaningOfOtherNodes() {
    SelectionDAG graph = GraphText.parse("t0: i32 = GlobalAddress<x>\nreturn t0");
    assertThat(
            new Interpreter(
                    graph, (node, operands, memory) -> Optional.of(List.of(Value.of(MVT.i32, 64))))
                .run(List.of()))
        .hasToString("0x40");
    assertThatThrownBy(() -> new Interpreter(graph).run(List.of()))
        .hasMessageContaining("no meaning for t0");
  }
}
