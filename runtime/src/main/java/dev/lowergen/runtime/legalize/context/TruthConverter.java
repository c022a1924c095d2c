package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves nodes to other boolean contents. Where those differ, truth values pass through i1.
 *
 * @param source the conventions that the nodes were written for
 * @param terms what builds in a graph with the new ones
 */
public record TruthConverter(Conventions source, Terms terms) {
  /** Whether the node would mean something else under the new contents. */
  public boolean affects(SDNode node) {
    return takesOther(node) || givesOther(node);
  }

  /** The results of a node that means the same, on these operands. */
  public List<SDValue> convert(SDNode node, SDValue[] operands) {
    if (takesOther(node)) {
      int taken = TruthValues.operandOf(node.getOpcode());
      Term truth = terms.term(operands[taken]);
      operands[taken] = truth.truncate(truth.type().changeElementType(MVT.i1)).value();
    }
    if (!givesOther(node)) {
      return terms.dag().getNodeLike(node, operands).getValues();
    }
    int given = TruthValues.resultOf(node.getOpcode().nonStrict());
    EVT wide = node.getValueType(given);
    List<EVT> types = new ArrayList<>(node.getValueTypes());
    types.set(given, wide.changeElementType(MVT.i1));
    SDNode narrow =
        terms.dag().getNode(node.getOpcode(), types, List.of(operands), node.getAttribute());
    List<SDValue> values = new ArrayList<>(narrow.getValues());
    ISD extension = source.contentsGivenBy(node).extension();
    values.set(given, terms.dag().getExtOrTrunc(extension, values.get(given), wide));
    return values;
  }

  private boolean takesOther(SDNode node) {
    int taken = TruthValues.operandOf(node.getOpcode());
    return taken >= 0
        && differ(node.getOperand(taken).getValueType())
        && node.getOperand(taken).getValueType().getScalarSizeInBits() > 1;
  }

  private boolean givesOther(SDNode node) {
    int given =
        node.getOpcode() instanceof ISD opcode ? TruthValues.resultOf(opcode.nonStrict()) : -1;
    return given >= 0
        && source.contentsGivenBy(node) != terms.dag().getConventions().contentsGivenBy(node)
        && node.getValueType(given).getScalarSizeInBits() > 1;
  }

  private boolean differ(EVT type) {
    return source.contents(type) != terms.dag().getConventions().contents(type);
  }
}
