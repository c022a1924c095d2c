package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The builder with which a {@link Recipe} makes its operation: it supplies inputs, choices and the
 * chain.
 */
final class CaseDraft {
  final SelectionDAG dag;

  private final GraphDraft graph;
  private final ISD opcode;
  private final int choice;
  private final Set<NodeFlag> flags;
  private final IntFunction<Operand> operands;
  private final List<Domain> inputs = new ArrayList<>();
  private final StringBuilder details = new StringBuilder();
  private @Nullable Random random;
  private int choices;

  CaseDraft(
      GraphDraft graph,
      ISD opcode,
      int choice,
      Set<NodeFlag> flags,
      IntFunction<Operand> operands) {
    this.dag = graph.dag;
    this.graph = graph;
    this.opcode = opcode;
    this.choice = choice;
    this.flags = flags;
    this.operands = operands;
  }

  SDNode build(Function<CaseDraft, SDValue> steps) {
    return effect(steps.apply(this)).node();
  }

  /** The inputs that the recipe has asked for. */
  List<Domain> inputs() {
    return inputs;
  }

  /** How many options the first pick had. */
  int choices() {
    return choices;
  }

  /** What the recipe has to add to its name. */
  String details() {
    return details.toString();
  }

  /**
   * Picks an option. The expression's choice selects that of a recipe's first pick, so a {@link
   * Sweep} can try each. Later picks are random, seeded by the choice.
   */
  <T> T pick(List<T> options) {
    if (choices > 0) {
      return options.get(random().nextInt(options.size()));
    }
    choices = options.size();
    return options.get(choice % choices);
  }

  /** Like {@link #pick(List)}, and adds the words and the option to the case's name. */
  <T> T pick(String words, List<T> options) {
    T option = pick(options);
    describe(" " + words + " " + option);
    return option;
  }

  void describe(String detail) {
    details.append(detail);
  }

  /** The same numbers for the same choice. */
  Random random() {
    if (random == null) {
      random = new Random(choice * 0x9e3779b97f4a7c15L);
    }
    return random;
  }

  /** The operation under test. */
  SDValue node(EVT result, SDValue... values) {
    return node(result, Attribute.NONE, values);
  }

  /** A strict operation or a branch also gets its chain here. */
  SDValue node(EVT result, Attribute attribute, SDValue... values) {
    boolean isStrict = opcode.has(Property.STRICT);
    List<SDValue> all = new ArrayList<>(List.of(values));
    if (isStrict || opcode.has(Property.BRANCHES)) {
      all.add(0, chain());
    }
    List<EVT> results = isStrict ? List.of(result, MVT.Other) : List.of(result);
    return dag.getNode(opcode, results, all, attribute, flags).getValue(0);
  }

  /** The operation under test, where it has two results. */
  SDValue pair(EVT first, EVT second, SDValue... values) {
    return dag.getNode(opcode, List.of(first, second), values).getValue(0);
  }

  /** The current chain. Get it after the inputs, since those may be loads that extend it. */
  SDValue chain() {
    return graph.chain();
  }

  /** Puts an access at the end of the chain. */
  SDValue effect(SDValue access) {
    graph.comeAfter(access.node());
    return access;
  }

  SDValue index(int value) {
    return dag.getConstant(value, MVT.i32);
  }

  /** A constant. If a vector has more lanes than the list, the list is repeated. */
  SDValue constant(List<BigInteger> lanes, EVT type) {
    return graph.constant(lanes, type);
  }

  SDValue any(EVT type) {
    return input(Domain.any(type));
  }

  SDValue below(int bound, EVT type) {
    return input(Domain.below(bound, type));
  }

  /** A truth value: 0 or 1. */
  SDValue truth(EVT type) {
    return below(2, type);
  }

  SDValue input(Domain domain) {
    inputs.add(domain);
    return graph.valueOf(operands.apply(inputs.size() - 1), domain);
  }

  /** The address of an object that holds exactly a type, and has this alignment and no more. */
  SDValue object(EVT pointer, EVT type, MemOperand place) {
    return object(pointer, type, place, 0);
  }

  /** The same address, computed as the sum of an argument and a constant. */
  SDValue object(EVT pointer, EVT type, MemOperand place, long offset) {
    long address = graph.allocate(pointer, place, type);
    BigInteger base = Bits.low(BigInteger.valueOf(address - offset), pointer.getSizeInBits());
    return dag.getMemBasePlusOffset(graph.argument(Domain.only(base, pointer)), offset);
  }
}
