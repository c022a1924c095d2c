package dev.lowergen.runtime.dag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Flags, locations and the accesses of other nodes than loads and stores. */
class NodeDetailsTest {
  private final SelectionDAG dag = new SelectionDAG();
  private final SDValue x = dag.getArgument(0, MVT.i8);

  @Test
  void aSharedNodeKeepsOnlyTheFlagsThatAllItsUsersAskFor() {
    SDValue both = dag.getNode(ISD.ADD, MVT.i8, Set.of(NodeFlag.NSW, NodeFlag.NUW), x, x);
    assertThat(dag.getNode(ISD.ADD, MVT.i8, Set.of(NodeFlag.NUW), x, x)).isEqualTo(both);
    assertThat(both.node().getFlags()).containsExactly(NodeFlag.NUW);

    SDValue y = dag.getArgument(1, MVT.i8);
    dag.setRoot(List.of(both, dag.getNode(ISD.ADD, MVT.i8, y, y)));
    dag.replaceAllUsesWith(y, x);
    assertThat(dag.getRoot().getOperands()).allMatch(sum -> sum.node().getFlags().isEmpty());
  }

  @Test
  void aUniqueNodeIsNeverMerged() {
    SDValue first = dag.getNode(ISD.ADD, MVT.i8, Set.of(NodeFlag.UNIQUE), x, x);
    SDValue plain = dag.getNode(ISD.ADD, MVT.i8, x, x);
    assertThat(List.of(first, plain, dag.getNodeLike(first.node(), x, x).getValue(0)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aFlagMustSuitItsOpcode() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dag.getNode(ISD.AND, MVT.i8, Set.of(NodeFlag.NSW), x, x))
        .withMessage("AND cannot have the flag NSW");
  }

  @Test
  void allOfThemHaveAText() {
    String text =
        """
        t0: ch = EntryToken
        t1: i32 = Argument<0>
        t2: i32 = add nsw nuw t1, t1 @ "a \\"b\\".c":12:5
        t3: i32,ch = atomic_swap<memory i8, align 1, volatile, acq_rel> t0, t1, t2
        t4: i32 = GlobalAddress<memory> @ "c":1:0
        return t3:1, t4
        """;
    assertThat(GraphText.parse(text)).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource({
    "i8, add nsw, 7f, 1, poison",
    "i8, add nsw, ff, 1, 0x0",
    "i8, add nuw, ff, 1, poison",
    "i8, add nuw, 7f, 1, 0x80",
    "i8, sub nsw, 80, 1, poison",
    "i8, sub nsw, 0, 1, 0xff",
    "i8, sub nuw, 0, 1, poison",
    "i8, mul nsw, 10, 8, poison",
    "i8, mul nsw, f0, 8, 0x80",
    "i8, mul nuw, 10, 8, 0x80",
    "i8, mul nuw, 10, 10, poison",
    "i8, shl nsw, 40, 1, poison",
    "i8, shl nsw, c0, 1, 0x80",
    "i8, shl nuw, c0, 1, poison",
    "i8, sdiv exact, fa, 4, poison",
    "i8, sdiv exact, f8, 4, 0xfe",
    "i8, srl exact, 3, 1, poison",
    "i8, sra exact, 82, 1, 0xc1",
    "f16, fadd nnan, 7c00, fc00, poison",
    "f16, fadd nnan, 7c00, 0, 0x7c00",
    "f16, fdiv ninf, 0, 7c00, poison",
    "f16, fmul ninf, 7bff, 4000, poison",
    "f16, fmul nsz, 3c00, c000, 0xc000"
  })
  void theInterpreterHoldsANodeToItsPromise(
      String type, String operation, String a, String b, String result) {
    SelectionDAG graph =
        GraphText.parse(
            "a: %1$s = Argument<0>\nb: %1$s = Argument<1>\nc: %1$s = %2$s a, b\nreturn c"
                .formatted(type, operation));
    assertThat(new Interpreter(graph).run(List.of(new BigInteger(a, 16), new BigInteger(b, 16))))
        .hasToString(result);
  }
}
