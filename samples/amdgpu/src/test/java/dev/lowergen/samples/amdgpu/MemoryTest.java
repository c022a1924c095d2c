package dev.lowergen.samples.amdgpu;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
  private static final String START = "t0: ch = EntryToken\nt1: i32 = Argument<0>\n";

  private static SelectionDAG load(String type, String attributes, SISubtarget tables) {
    return Graphs.legalize(
        START + "t2: %s,ch = load<%s> t0, t1\nreturn t2:1, t2".formatted(type, attributes), tables);
  }

  private static SelectionDAG store(String type, String attributes, SISubtarget tables) {
    return Graphs.legalize(
        START
            + "t2: %s = Argument<1>\nt3: ch = store<%s> t0, t2, t1\nreturn t3"
                .formatted(type, attributes),
        tables);
  }

  private static List<MemSDNode> accesses(SelectionDAG graph) {
    return graph.getNodes().stream()
        .filter(MemSDNode.class::isInstance)
        .map(MemSDNode.class::cast)
        .sorted(Comparator.comparingLong(MemSDNode::getOffset))
        .toList();
  }

  private static String pieces(SelectionDAG graph) {
    return accesses(graph).stream()
        .map(access -> access.getMemoryVT() + "@" + access.getOffset())
        .collect(joining(" "));
  }

  private static Memory privateBytes(int address, int... bytes) {
    byte[] object = new byte[bytes.length];
    IntStream.range(0, bytes.length).forEach(i -> object[i] = (byte) bytes[i]);
    return new Memory().add(5, address, object);
  }

  private static String run(SelectionDAG graph, String inputs, Memory memory) {
    return Graphs.interpreter(graph, TahitiTables.INSTANCE)
        .run(Graphs.row(inputs), memory, Junk.ONES)
        .toString();
  }

  @ParameterizedTest
  @CsvSource({
    "v4i32, 1, 4, v4i32@0",
    "v3i32, 1, 4, v3i32@0",
    "v7i32, 1, 4, v4i32@0 v3i32@16",
    "v16f32, 1, 4, v4i32@0 v4i32@16 v4i32@32 v4i32@48",
    "v4i32, 3, 16, v4i32@0",
    "v4i32, 3, 8, v2i32@0 v2i32@8",
    "v3i32, 5, 16, i32@0 i32@4 i32@8",
    "i64, 1, 2, i16@0 i16@2 i16@4 i16@6",
    "i1, 1, 1, i8@0"
  })
  void theAddressSpaceDecidesThePieces(String type, int space, int alignment, String expected) {
    String place = "align " + alignment + ", addrspace " + space;
    assertThat(pieces(load(type, place, Gfx900Tables.INSTANCE))).isEqualTo(expected);
    assertThat(pieces(store(type, place, Gfx900Tables.INSTANCE))).isEqualTo(expected);
  }

  @Test
  void tahitiMovesLessAtOnce() {
    assertThat(pieces(load("v3i32", "addrspace 1", TahitiTables.INSTANCE)))
        .isEqualTo("v2i32@0 i32@8");
    assertThat(pieces(store("v4i32", "addrspace 3", TahitiTables.INSTANCE)))
        .isEqualTo("v2i32@0 v2i32@8");
  }

  @Test
  void volatilePiecesKeepTheirFlagsAndOrder() {
    String place = "align 32, addrspace 3, volatile, nontemporal";
    for (SelectionDAG graph :
        List.of(
            load("v8i32", place, TahitiTables.INSTANCE),
            store("v8i32", place, TahitiTables.INSTANCE))) {
      List<MemSDNode> pieces = accesses(graph);
      assertThat(pieces).extracting(MemSDNode::getAlignment).containsExactly(32, 8, 16, 8);
      assertThat(pieces).allMatch(p -> p.isVolatile() && p.isNonTemporal());
      assertThat(pieces).allMatch(p -> p.getAddressSpace() == 3);
      assertThat(pieces.subList(1, 4))
          .map(piece -> piece.getChain().node())
          .containsExactlyElementsOf(pieces.subList(0, 3));
      assertThat(graph.getRoot().getOperand(0).node()).isSameAs(pieces.get(3));
    }
  }

  @Test
  void aPrivateByteIsABitFieldOfItsRegister() {
    SelectionDAG graph = load("i32", "sext i8, addrspace 5, volatile", TahitiTables.INSTANCE);
    assertThat(Graphs.instructions(graph))
        .containsExactlyInAnyOrder(
            "i32 SRL",
            "i32 REGISTER_LOAD",
            "i32 AND",
            "i32 SHL",
            "i32 SRL",
            "i32 SIGN_EXTEND_INREG");
    SDValue chain = graph.getRoot().getOperand(0);
    assertThat(chain.getOpcode()).isEqualTo(SIISD.REGISTER_LOAD);
    assertThat(chain.getOperand(2).asConstant()).contains(BigInteger.ONE);
    assertThat(run(graph, "0x12", privateBytes(0x12, 0x80))).isEqualTo("0xffffff80");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aMisalignedPrivateShortMayCrossRegisters(int address) {
    String place = "i16, align 1, addrspace 5";
    Memory memory = privateBytes(address, 0, 0);
    run(store("i32", "trunc " + place, Gfx803Tables.INSTANCE), address + " 0x12348765", memory);
    assertThat(memory.read(5, address, 2)).hasToString("0x8765");
    assertThat(run(load("i32", "sext " + place, Gfx803Tables.INSTANCE), "" + address, memory))
        .isEqualTo("0xffff8765");
  }

  @Test
  void unorderedStoresToOneRegisterBothHappen() {
    SelectionDAG graph =
        Graphs.legalize(
            START
                + """
                t2: i32 = Argument<1>
                t3: i8 = Argument<2>
                t4: ch = store<addrspace 5> t0, t3, t1
                t5: ch = store<addrspace 5> t0, t3, t2
                t6: ch = TokenFactor t4, t5
                return t6
                """,
            TahitiTables.INSTANCE);
    assertThat(accesses(graph)).isEmpty();
    Memory memory = privateBytes(8, 0x11, 0x22, 0x33, 0x44);
    run(graph, "0x9 0xb 0xee", memory);
    assertThat(memory.read(5, 8, 4)).hasToString("0xee33ee11");
  }

  @Test
  void aPrivateAccessOutsideItsObjectIsStillCaught() {
    Memory memory = privateBytes(8, 1);
    assertThat(run(load("i8", "addrspace 5", TahitiTables.INSTANCE), "0x9", memory))
        .isEqualTo("poison");
    assertThatThrownBy(() -> run(store("i8", "addrspace 5", TahitiTables.INSTANCE), "9 0", memory))
        .isInstanceOf(UndefinedBehaviorException.class)
        .hasMessageContaining("outside any object");
  }
}
