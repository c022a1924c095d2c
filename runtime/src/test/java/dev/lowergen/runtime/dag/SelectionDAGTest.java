package dev.lowergen.runtime.dag;

import static dev.lowergen.runtime.MVT.i32;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetOpcode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SelectionDAGTest {
  private enum Own implements TargetOpcode {
    PAIR;

    @Override
    public boolean isNode() {
      return true;
    }
  }

  private final SelectionDAG dag = new SelectionDAG();
  private final SDValue a = dag.getArgument(0, i32);
  private final SDValue b = dag.getArgument(1, i32);

  private SDValue add(SDValue x, SDValue y) {
    return dag.getNode(ISD.ADD, i32, x, y);
  }

  @Test
  void theStructuralNodesFollowEachChange() {
    SDValue slot = dag.getNode(ISD.FrameIndex, i32, new Attribute.Slot(0, 4, 4));
    dag.setRoot(List.of(add(a, dag.getConstant(1, i32))));
    assertThat(dag.getStructuralNodes()).containsExactly(a.node(), dag.getRoot());
    dag.setRoot(List.of(add(a, slot)));
    assertThat(dag.getStructuralNodes()).containsExactly(a.node(), slot.node(), dag.getRoot());
    dag.replaceAllUsesWith(slot, b);
    assertThat(dag.getStructuralNodes()).containsExactly(a.node(), b.node(), dag.getRoot());
  }

  @Test
  void aLaneConstantIsTheSameInEveryLaneAndHasItsWidth() {
    SDValue wide = dag.getConstant(0x1FF, i32);
    assertThat(wide.getLaneConstant()).isEqualTo(0x1FF);
    assertThat(dag.getSplat(MVT.v2i8, wide).getLaneConstant()).isEqualTo(0xFF);
    assertThat(dag.getSplat(MVT.v2i8, a).getLaneConstant()).isNull();
    assertThat(dag.getNode(ISD.BUILD_VECTOR, MVT.v2i8, wide, a).getLaneConstant()).isNull();
  }

  @Test
  void equalNodesAreOneNode() {
    assertThat(add(a, b)).isEqualTo(add(a, b)).isNotEqualTo(add(b, a));
    assertThat(dag.getSetCC(i32, a, b, CondCode.SETLT))
        .isNotEqualTo(dag.getSetCC(i32, a, b, CondCode.SETGT));
    assertThat(dag.getConstant(-1, i32)).isEqualTo(dag.getConstant(0xFFFF_FFFFL, i32));
    assertThat(a.node().getUses()).hasSize(4);
  }

  @Test
  void takingTheLiveNodesGivesWhatCopyingThemDoes() {
    add(a, a);
    SDValue sum = add(add(b, dag.getConstant(1, i32)), b);
    dag.setRoot(List.of(sum));
    String copied = dag.copyLiveNodes().toString();

    SelectionDAG taken = dag.takeLiveNodes();
    assertThat(taken).hasToString(copied);
    assertThat(dag.getNodes()).isEmpty();
    assertThat(taken.getNode(ISD.ADD, i32, sum.getOperand(0), b)).isEqualTo(sum);
    assertThat(taken.getLiveNodes()).contains(b.node()).doesNotContain(a.node());
  }

  @Test
  void aCopyNoticesWhenItsNodesAreNoLongerAllLive() {
    dag.setRoot(List.of(add(add(a, b), b)));
    SelectionDAG grown = dag.copyLiveNodes();
    SelectionDAG changed = dag.copyLiveNodes();
    assertThat(grown.getLiveNodes()).hasSize(5);

    grown.getConstant(7, i32);
    assertThat(grown.getLiveNodes()).hasSize(5);
    SDValue outer = changed.getRoot().getOperand(0);
    changed.replaceAllUsesWith(outer, outer.getOperand(0));
    assertThat(changed.getLiveNodes()).hasSize(4);
  }

  @Test
  void equalNodesAreFoundAmongTheManyUsersOfOne() {
    List<SDValue> olds = IntStream.range(0, 100).mapToObj(i -> dag.getConstant(i, i32)).toList();
    SDValue first = dag.getArgument(2, i32);
    SDValue second = dag.getArgument(3, i32);
    List<SDValue> sums = olds.stream().map(old -> add(first, old)).toList();
    assertThat(olds.stream().map(old -> add(first, old))).containsExactlyElementsOf(sums);

    dag.setRoot(olds.stream().map(old -> add(second, old)).toList());
    dag.replaceAllUsesWith(second, first);
    assertThat(dag.getRoot().getOperands()).isEqualTo(sums);
  }

  @Test
  void volatileAccessesAndGlueAreNeverMerged() {
    MemOperand plain = MemOperand.aligned(4);
    MemOperand shaky = plain.with(MemOperand.Flag.VOLATILE);
    SDValue chain = dag.getEntryNode();
    assertThat(dag.getLoad(i32, chain, a, plain)).isSameAs(dag.getLoad(i32, chain, a, plain));
    assertThat(dag.getLoad(i32, chain, a, shaky)).isNotSameAs(dag.getLoad(i32, chain, a, shaky));
    assertThat(dag.getNode(Own.PAIR, MVT.Glue, a)).isNotEqualTo(dag.getNode(Own.PAIR, MVT.Glue, a));
  }

  @Test
  void constantsHaveAnyWidth() {
    assertThat(dag.getConstant(-1, EVT.getIntegerVT(300)).asConstant())
        .contains(BigInteger.ONE.shiftLeft(300).subtract(BigInteger.ONE));
    assertThat(dag.getConstant(9, EVT.getIntegerVT(3)).asConstant()).contains(BigInteger.ONE);
    assertThat(dag.getConstant(7, MVT.v2i32).node().getOperands())
        .containsExactly(dag.getConstant(7, i32), dag.getConstant(7, i32));
  }

  @Test
  void accessesKeepAllThatIsKnownOfThem() {
    MemOperand place =
        MemOperand.aligned(16)
            .inAddressSpace(5)
            .with(MemOperand.Flag.INVARIANT)
            .with(MemOperand.Flag.NON_TEMPORAL)
            .getWithOffset(6);
    LoadSDNode load =
        dag.getExtLoad(LoadExtType.ZEXTLOAD, i32, dag.getEntryNode(), a, MVT.i8, place);
    SDValue store =
        dag.getTruncStore(load.getValue(1), load.getValue(0), b, MVT.i16, MemOperand.aligned(2));
    dag.setRoot(List.of(store));

    assertThat(load.getBasePtr()).isEqualTo(a);
    assertThat(List.of(load.isVolatile(), load.isNonTemporal(), load.isInvariant()))
        .containsExactly(false, true, true);
    assertThat(dag)
        .hasToString(
            """
            t0: i32 = Argument<0>
            t1: i32 = Argument<1>
            t2: ch = EntryToken
            t3: i32,ch = load<zext i8, align 2, addrspace 5, offset 6, nontemporal, invariant> t2, t0
            t4: ch = store<trunc i16, align 2> t3:1, t3, t1
            return t4
            """);
  }

  @Test
  void replacingMergesTheUsersThatBecomeEqual() {
    SDValue ofA = add(add(a, a), a);
    SDValue ofB = add(add(b, a), b);
    dag.setRoot(List.of(ofA, ofB));
    dag.replaceAllUsesWith(b, a);

    assertThat(dag.getRoot().getOperands()).containsExactly(ofA, ofA);
    assertThat(b.node().hasUses()).isFalse();
    assertThatThrownBy(() -> add(ofB, a)).hasMessageContaining("has been deleted");
  }

  @Test
  void oneResultCanBeReplacedAlone() {
    SDNode pair = dag.getNode(Own.PAIR, List.of(i32, i32), a);
    dag.setRoot(pair.getValues());
    dag.replaceAllUsesWith(pair.getValue(1), b);
    assertThat(dag.getRoot().getOperands()).containsExactly(pair.getValue(0), b);
  }

  @Test
  void aValueCanBeReplacedByAFunctionOfItself() {
    dag.setRoot(List.of(add(a, b)));
    SDValue frozen = dag.getNode(ISD.FREEZE, i32, a);
    dag.replaceAllUsesWith(a, frozen);
    assertThat(dag.getRoot().getOperand(0).getOperand(0)).isEqualTo(frozen);
    assertThat(frozen.getOperand(0)).isEqualTo(a);
  }

  @Test
  void aCopyHasTheArgumentsAndTheLiveNodesAndStillMergesEqualOnes() {
    SelectionDAG graph = new SelectionDAG();
    graph.getConstant(7, MVT.i32);
    graph.getArgument(0, MVT.i32);
    SDValue used = graph.getArgument(1, MVT.i32);
    graph.setRoot(List.of(graph.getNode(ISD.ADD, MVT.i32, used, used)));

    SelectionDAG copy = graph.copyLiveNodes();
    assertThat(copy)
        .hasToString(
            """
            t0: i32 = Argument<0>
            t1: i32 = Argument<1>
            t2: i32 = add t1, t1
            return t2
            """);
    SDValue argument = copy.getArgument(1, MVT.i32);
    SDValue sum = copy.getNode(ISD.ADD, MVT.i32, argument, argument);
    assertThat(sum).isEqualTo(copy.getRoot().getOperand(0));
    assertThat(sum.node().hasOneUse()).isTrue();
    assertThat(argument.node().hasOneUse()).isFalse();
  }

  @Test
  void aCycleIsReported() {
    dag.replaceAllUsesWith(a, add(add(a, b), b));
    assertThatThrownBy(dag::getNodes).hasMessageContaining("cycle");
  }

  @Test
  void replacementsKeepTheirTypeAndGraph() {
    assertThatThrownBy(() -> dag.replaceAllUsesWith(a, dag.getConstant(0, MVT.i64)))
        .hasMessageContaining("cannot replace");
    assertThatThrownBy(() -> add(a, new SelectionDAG().getArgument(0, i32)))
        .hasMessageContaining("another graph");
  }

  @Test
  void longChainsNeedNoStack() {
    SDValue x = a;
    SDValue y = b;
    for (int i = 0; i < 100_000; i++) {
      x = add(x, a);
      y = add(y, a);
    }
    dag.setRoot(List.of(x, y));
    dag.replaceAllUsesWith(b, a);
    dag.removeDeadNodes();
    assertThat(dag.getNodes()).hasSize(100_003);
  }

  @Property(seed = "1", tries = 200)
  void randomReplacementsKeepTheInvariants(@ForAll long seed) {
    Random random = new Random(seed);
    SelectionDAG graph = new SelectionDAG();
    List<SDValue> values = new ArrayList<>();
    IntStream.range(0, 4).forEach(i -> values.add(graph.getArgument(i, i32)));
    for (int i = 0; i < 40; i++) {
      values.add(
          graph.getNode(
              ISD.ADD,
              i32,
              values.get(random.nextInt(values.size())),
              values.get(random.nextInt(4))));
    }
    graph.setRoot(values);
    for (int i = 0; i < 8; i++) {
      List<SDNode> order =
          graph.getNodes().stream().filter(node -> node != graph.getRoot()).toList();
      int later = 1 + random.nextInt(order.size() - 1);
      graph.replaceAllUsesWith(
          order.get(later).getValue(0), order.get(random.nextInt(later)).getValue(0));
    }

    List<SDNode> nodes = graph.getNodes();
    assertThat(nodes.stream().map(n -> List.of(n.getOpcode(), n.getOperands(), n.getAttribute())))
        .doesNotHaveDuplicates();
    for (SDNode node : nodes) {
      long edges =
          nodes.stream()
              .flatMap(user -> user.getOperands().stream())
              .filter(v -> v.node() == node)
              .count();
      assertThat(node.getUses())
          .hasSize((int) edges)
          .allMatch(use -> use.getUser().getOperand(use.getOperandNo()).node() == node);
      assertThat(node.getOperands())
          .allMatch(v -> nodes.subList(0, nodes.indexOf(node)).contains(v.node()));
    }
  }
}
