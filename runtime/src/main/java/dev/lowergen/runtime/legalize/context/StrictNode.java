package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the rules for ordinary float operations serve the strict ones. A rule is given the node
 * without its chain, and then each float operation that it built is made strict.
 */
public final class StrictNode {
  private static final Map<Opcode, ISD> STRICT_FORMS =
      Stream.of(ISD.values())
          .filter(opcode -> opcode.has(Property.STRICT) && opcode != ISD.STRICT_FSETCCS)
          .collect(Collectors.toMap(ISD::base, opcode -> opcode));

  private final RuleNode node;
  private final RuleNode plain;
  private final Term chain;
  private final int youngestOperand;
  private final Map<SDNode, SDNode> rebuilt = new HashMap<>();
  private final List<SDValue> chains = new ArrayList<>();

  public StrictNode(RuleNode node) {
    List<Term> operands = node.operands().subList(1, node.sdNode().getNumOperands());
    Term value =
        node.context()
            .node(
                node.opcode().base(),
                node.type(),
                node.sdNode().getAttribute(),
                operands.toArray(Term[]::new));
    this.node = node;
    this.plain = new RuleNode(node.context(), value.value().node());
    this.chain = node.operand(0);
    this.youngestOperand =
        operands.stream().mapToInt(operand -> operand.value().node().getId()).max().orElseThrow();
  }

  /** The same operation without a chain. */
  public RuleNode plain() {
    return plain;
  }

  /** Replaces the node by a value that is not strict, and lets the chain pass by. */
  public Term relaxedTo(Term value) {
    return node.context().merge(value, chain);
  }

  /** The strict form of what a rule makes of the plain node. Null if the rule does not apply. */
  public @Nullable Term rewrite(Function<RuleNode, @Nullable Term> rule) {
    Term rewritten = rule.apply(plain);
    if (rewritten == null) {
      return null;
    }
    RuleContext context = node.context();
    Term value = context.term(strict(rewritten.value()));
    return chains.isEmpty()
        ? relaxedTo(value)
        : context.merge(value, context.term(context.dag().getTokenFactor(chains)));
  }

  /** The recursion is shallow, since it ends at the operands and whatever is older. */
  private SDValue strict(SDValue value) {
    SDNode made = value.node();
    if (made.getId() <= youngestOperand) {
      return value;
    }
    SDNode known = rebuilt.get(made);
    if (known == null) {
      known = rebuild(made, made.getOperands().stream().map(this::strict).toList());
      rebuilt.put(made, known);
    }
    return known.getValue(value.resNo());
  }

  private SDNode rebuild(SDNode made, List<SDValue> operands) {
    SelectionDAG dag = node.context().dag();
    ISD form =
        made.getOpcode() == plain.opcode() ? node.opcode() : STRICT_FORMS.get(made.getOpcode());
    if (form == null || (form.base() == ISD.SETCC && operands.get(0).getValueType().isInteger())) {
      return dag.getNodeLike(made, operands.toArray(SDValue[]::new));
    }
    SDNode strict =
        dag.getNode(
            form,
            List.of(made.getValueType(0), MVT.Other),
            Stream.concat(Stream.of(chain.value()), operands.stream()).toList(),
            made.getAttribute());
    chains.add(strict.getValue(1));
    return strict;
  }
}
