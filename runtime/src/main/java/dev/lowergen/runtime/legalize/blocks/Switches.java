package dev.lowergen.runtime.legalize.blocks;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.BlockBuilder;
import dev.lowergen.runtime.function.Label;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Ends a block with a binary search among {@link Cluster}s, in place of a switch. */
final class Switches {
  private static final int MOST_TESTS_IN_A_ROW = 3;

  private final BlockBuilder builder;
  private final TargetLoweringBase tables;
  private final EVT word;
  private final boolean hasTables;

  Switches(BlockBuilder builder, TargetLoweringBase tables, boolean hasTables) {
    this.builder = builder;
    this.tables = tables;
    this.word = tables.getPointerTy(0);
    this.hasTables = hasTables;
  }

  /** Takes the bit patterns of the cases, with an edge for each. */
  void lower(
      SDValue value, List<BigInteger> patterns, List<Label.Edge> edges, Label.Edge otherwise) {
    EVT type = value.getValueType();
    SortedMap<BigInteger, Label.Edge> cases = new TreeMap<>();
    for (int i = 0; i < patterns.size(); i++) {
      if (!edges.get(i).equals(otherwise)) {
        cases.put(Bits.signed(patterns.get(i), type.getSizeInBits()), edges.get(i));
      }
    }
    if (cases.isEmpty()) {
      builder.jump(otherwise);
      return;
    }
    // It is extended once here, and not again for each comparison.
    SDValue wide =
        tables.getNumRegisters(type) > 1
            ? value
            : builder.getExtOrTrunc(
                cases.firstKey().signum() < 0 ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND,
                value,
                tables.getRegisterType(type));
    int maskBits = tables.isOperationLegal(ISD.SRL, word) ? word.getSizeInBits() : 0;
    search(wide, Cluster.of(cases, maskBits, hasTables), otherwise);
  }

  private void search(SDValue value, List<Cluster> clusters, Label.Edge otherwise) {
    if (clusters.size() > MOST_TESTS_IN_A_ROW) {
      int middle = clusters.size() / 2;
      Label below = builder.newBlock("switch");
      Label above = builder.newBlock("switch");
      builder.branch(
          compare(value, CondCode.SETLT, clusters.get(middle).low()), below.with(), above.with());
      builder.enter(below);
      search(value, clusters.subList(0, middle), otherwise);
      builder.enter(above);
      search(value, clusters.subList(middle, clusters.size()), otherwise);
    } else if (clusters.size() > 1) {
      Label rest = builder.newBlock("switch");
      test(value, clusters.get(0), rest.with(), otherwise);
      builder.enter(rest);
      search(value, clusters.subList(1, clusters.size()), otherwise);
    } else {
      test(value, clusters.get(0), otherwise, otherwise);
    }
  }

  private void test(SDValue value, Cluster cluster, Label.Edge outside, Label.Edge otherwise) {
    SDValue index = apply(ISD.ADD, value, cluster.low().negate());
    SDValue isInside =
        cluster.span().signum() == 0
            ? compare(value, CondCode.SETEQ, cluster.low())
            : compare(index, CondCode.SETULE, cluster.span());
    if (cluster.kind() == Cluster.Kind.ONE_RANGE) {
      builder.branch(isInside, cluster.ranges().get(0).edge(), outside);
      return;
    }
    Label inside = builder.newBlock("switch");
    builder.branch(isInside, inside.with(), outside);
    builder.enter(inside);
    SDValue inWord = builder.getExtOrTrunc(ISD.ZERO_EXTEND, index, word);
    if (cluster.kind() == Cluster.Kind.BIT_TESTS) {
      testBits(inWord, cluster.entries(otherwise), otherwise);
    } else {
      jumpThroughTable(inWord, cluster.entries(otherwise));
    }
  }

  private void testBits(SDValue index, List<Label.Edge> entries, Label.Edge otherwise) {
    Map<Label.Edge, BigInteger> masks = new LinkedHashMap<>();
    IntStream.range(0, entries.size())
        .forEach(i -> masks.merge(entries.get(i), Bits.bit(i), BigInteger::or));
    // The last edge that is left needs no test.
    List<Label.Edge> edges = new ArrayList<>(masks.keySet());
    edges.sort(Comparator.comparing(otherwise::equals));
    firstThatHolds(
        edges,
        edge -> {
          SDValue shifted =
              builder.getNode(
                  ISD.SRL, word, builder.getConstant(requireNonNull(masks.get(edge)), word), index);
          return compare(apply(ISD.AND, shifted, BigInteger.ONE), CondCode.SETNE, BigInteger.ZERO);
        });
  }

  /** Takes the first edge whose condition holds, or else the last. */
  void firstThatHolds(List<Label.Edge> edges, Function<Label.Edge, SDValue> condition) {
    for (Label.Edge edge : edges.subList(0, Math.max(0, edges.size() - 2))) {
      Label rest = builder.newBlock("switch");
      builder.branch(condition.apply(edge), edge, rest.with());
      builder.enter(rest);
    }
    Label.Edge last = edges.get(edges.size() - 1);
    if (edges.size() == 1) {
      builder.jump(last);
    } else {
      Label.Edge before = edges.get(edges.size() - 2);
      builder.branch(condition.apply(before), before, last);
    }
  }

  /** An entry of a table is only an address, so an edge with arguments gets a block of its own. */
  private void jumpThroughTable(SDValue index, List<Label.Edge> entries) {
    Map<Label.Edge, Label> landings = new LinkedHashMap<>();
    List<SDValue> targets = new ArrayList<>();
    for (Label.Edge edge : entries) {
      targets.add(
          builder.node(
              edge.arguments().isEmpty()
                  ? edge
                  : landings.computeIfAbsent(edge, fresh -> builder.newBlock("case")).with()));
    }
    builder.end(
        ISD.BR_JT, Attribute.NONE, List.of(builder.getNode(ISD.JumpTable, word, targets), index));
    landings.forEach(
        (edge, landing) -> {
          builder.enter(landing);
          builder.jump(edge);
        });
  }

  private SDValue apply(ISD opcode, SDValue value, BigInteger constant) {
    return builder.getNode(
        opcode, value.getValueType(), value, builder.getConstant(constant, value.getValueType()));
  }

  private SDValue compare(SDValue value, CondCode code, BigInteger constant) {
    return builder.getSetCC(
        MVT.i1, value, builder.getConstant(constant, value.getValueType()), code);
  }
}
