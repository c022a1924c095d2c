package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.TruthValues;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies each node of the user's graph into the working graph, where the {@link Rewriter} legalizes
 * it at once. On the way it converts truth values to the target's boolean contents.
 */
final class GraphFeeder {
  private final SelectionDAG graph;
  private final RuleContext context;
  private final Rewriter rewriter;
  private final Conventions source;
  private final Conventions target;
  private final ValueMap resolved = new ValueMap();

  GraphFeeder(SelectionDAG graph, RuleContext context, Rewriter rewriter) {
    this.graph = graph;
    this.context = context;
    this.rewriter = rewriter;
    this.source = graph.getConventions();
    this.target = context.dag().getConventions();
  }

  SelectionDAG run() {
    ArgumentSplitter splitter = new ArgumentSplitter(graph, context);
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input) {
        resolved.put(node, List.of(splitter.argument(node, input)), rewriter::resolve);
      }
    }
    SDNode root = graph.getRoot();
    for (SDNode node : graph.getLiveNodes()) {
      if (node != root && !resolved.has(node)) {
        context.dag().setLocationOf(node);
        resolved.put(node, copy(node), value -> resolve(node, value));
      }
    }

    context.dag().setLocation(null);
    List<SDValue> returned = new ArrayList<>();
    for (SDValue result : operands(root)) {
      splitter.result(result).forEach(part -> returned.add(rewriter.resolve(part.value())));
    }
    returned.replaceAll(new PostponedLowering(context.dag(), rewriter)::finish);
    context.dag().setLocation(null);
    context.dag().setRoot(returned);
    SelectionDAG legal = context.dag().copyLiveNodes();
    splitter.prototype().ifPresent(legal::setPrototype);
    return legal;
  }

  /** Where the target's truth values differ from the graph's, they pass through i1. */
  private List<SDValue> copy(SDNode node) {
    SDValue[] operands = operands(node);
    List<EVT> types = node.getValueTypes();

    int taken = TruthValues.operandOf(node.getOpcode());
    if (taken >= 0 && differ(operands[taken].getValueType())) {
      Term truth = context.term(operands[taken]);
      operands[taken] = truth.truncate(truth.type().changeElementType(MVT.i1)).value();
    }
    int given = TruthValues.resultOf(node.getOpcode());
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
