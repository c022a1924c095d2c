package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Feeds a graph to the engine node by node, and sees to its arguments, results and truth values.
 */
final class Intake {
  private final SelectionDAG graph;
  private final Context context;
  private final Rewriter rewriter;
  private final Conventions source;
  private final Conventions target;
  private final Substitution resolved = new Substitution();

  private final SortedMap<Integer, EVT> argumentTypes = new TreeMap<>();

  private boolean inParts;

  Intake(SelectionDAG graph, Context context, Rewriter rewriter) {
    this.graph = graph;
    this.context = context;
    this.rewriter = rewriter;
    this.source = graph.getConventions();
    this.target = context.dag().getConventions();
  }

  static int firstFreeSlot(SelectionDAG graph) {
    return graph.getNodes().stream()
        .mapToInt(node -> node.getAttribute() instanceof Attribute.Slot slot ? slot.index() + 1 : 0)
        .max()
        .orElse(0);
  }

  SelectionDAG run() {
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input) {
        resolved.put(node, List.of(argument(node, input)), rewriter::resolve);
      }
    }
    SDNode root = graph.getRoot();
    for (SDNode node : graph.getLiveNodes()) {
      if (node != root && !resolved.has(node)) {
        resolved.put(node, copy(node), value -> resolve(node, value));
      }
    }

    List<SDValue> returned = new ArrayList<>();
    List<EVT> resultTypes = new ArrayList<>();
    List<Integer> resultParts = new ArrayList<>();
    for (SDValue result : operands(root)) {
      List<Term> parts =
          guarded(root, result.getValueType(), () -> Parts.divide(context.term(result)));
      parts.forEach(part -> returned.add(rewriter.resolve(part.value())));
      if (result.getValueType() != MVT.Other) {
        resultTypes.add(result.getValueType());
        resultParts.add(parts.size());
      }
    }
    returned.replaceAll(new Finisher(context.dag(), rewriter)::finish);
    context.dag().setRoot(returned);
    SelectionDAG legal = context.dag().copyLiveNodes();
    graph.getPrototype().ifPresent(legal::setPrototype);
    if (inParts) {
      // An argument that the graph never mentions still holds its place.
      int count = argumentTypes.isEmpty() ? 0 : argumentTypes.lastKey() + 1;
      List<EVT> all =
          IntStream.range(0, count)
              .mapToObj(i -> argumentTypes.getOrDefault(i, MVT.Other))
              .toList();
      legal.setPrototype(new Prototype(all, resultTypes, resultParts));
    }
    return legal;
  }

  private SDValue argument(SDNode node, Attribute.Input input) {
    EVT type = node.getValueType(0);
    argumentTypes.put(input.index(), type);
    List<Term> parts = new ArrayList<>();
    for (EVT part : guarded(node, type, () -> Parts.types(context, type))) {
      Attribute which =
          part.equals(type) ? input : new Attribute.Input(input.index(), parts.size());
      parts.add(context.node(PseudoOpcode.Argument, part, which));
    }

    return Parts.join(context, type, parts.iterator()).value();
  }

  /** Works on the parts of an argument or result, with a located refusal if it cannot have any. */
  private <T> T guarded(SDNode node, EVT type, Supplier<T> work) {
    try {
      if (!context.types().isLegal(type)) {
        inParts = true;
        if (graph.getPrototype().isPresent()) {
          throw new UnsupportedOperationException(
              type + " is a part already, and is not legal; legalize the original graph");
        }
      }
      return work.get();
    } catch (UnsupportedOperationException e) {
      throw new LegalizationException(node, requireNonNull(e.getMessage()), null, e);
    }
  }

  /** Where the target's truth values differ from the graph's, they pass through i1. */
  private List<SDValue> copy(SDNode node) {
    SDValue[] operands = operands(node);
    List<EVT> types = node.getValueTypes();
    Signature signature = node.getOpcode().signature();
    int taken = Shapes.truthOperand(signature);
    if (taken >= 0 && differ(operands[taken].getValueType())) {
      Term truth = context.term(operands[taken]);
      operands[taken] = truth.truncate(truth.type().changeElementType(MVT.i1)).value();
    }
    int given = Shapes.truthResult(signature);
    if (given < 0 || !differ(operands[0].getValueType())) {
      return context.dag().getNodeLike(node, operands).getValues();
    }
    List<EVT> narrow = new ArrayList<>(types);
    narrow.set(given, types.get(given).changeElementType(MVT.i1));
    List<SDValue> values =
        new ArrayList<>(
            context
                .dag()
                .getNode(node.getOpcode(), narrow, List.of(operands), node.getAttribute())
                .getValues());
    values.set(
        given,
        context
            .term(values.get(given))
            .resize(source.contentsGivenBy(node).extension(), types.get(given))
            .value());
    return values;
  }

  /**
   * Rules fill junk bits with whatever is at hand, which may be the poison of another lane. Where
   * the graph itself asks for junk bits it may compute with them, so there they are frozen.
   */
  private SDValue resolve(SDNode original, SDValue copy) {
    SDValue value = rewriter.resolve(copy);
    return addsJunkBits(original) && !value.equals(copy)
        ? rewriter.resolve(Poison.freeze(context.term(value)).value())
        : value;
  }

  private static boolean addsJunkBits(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case INTEGER_EXTEND -> node.getOpcode() == ISD.ANY_EXTEND;
      case VECTOR_IN_REGISTER -> node.getOpcode() == ISD.ANY_EXTEND_VECTOR_INREG;
      case EXTRACT_ELEMENT, INTEGER_REDUCE ->
          node.getOperand(0).getValueType().getScalarType().bitsLT(node.getValueType(0));
      default -> false;
    };
  }

  private boolean differ(EVT type) {
    return source.contents(type) != target.contents(type);
  }

  private SDValue[] operands(SDNode node) {
    SDValue[] operands = new SDValue[node.getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = resolved.get(node.getOperand(i));
    }
    return operands;
  }
}
