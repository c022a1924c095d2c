package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.typing.TypeLists;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A node as the legalizer's own rules see it.
 *
 * <p>A rule gives one term in its place, or null if it does not apply. For a node with several
 * results, the term is result 0 of a node with as many.
 */
public final class RuleNode extends TermNode {
  private final RuleContext context;

  public RuleNode(RuleContext context, SDNode node) {
    super(context, node);
    this.context = context;
  }

  public RuleContext context() {
    return context;
  }

  /** Whether the target can do another operation on this node's own type. */
  public boolean targetSupports(ISD other) {
    return context.targetSupports(other, type());
  }

  /** What to throw for an opcode that the switch of its family has no case for. */
  public IllegalStateException missingRule() {
    return new IllegalStateException("the legalizer lacks a rule for " + opcode());
  }

  public Signature signature() {
    return sdNode().getOpcode().signature();
  }

  public TargetTypes types() {
    return context.types();
  }

  public boolean isLegal(EVT type) {
    return types().isLegal(type);
  }

  /** Converts a truth value to the type and contents of this comparison's result. */
  public Term answer(Term truth) {
    return truth.convertTruth(truth.contents(), type(), operand(0).contents());
  }

  /** A value and a truth value as this overflow operation's results. */
  public Term withFlag(Term value, Term truth) {
    return context.merge(value, truth.asTruth(sdNode().getValueType(1)));
  }

  /** The types of the results, each changed. */
  public List<EVT> mapTypes(UnaryOperator<EVT> change) {
    return sdNode().getNumValues() == 1
        ? TypeLists.of(change.apply(type()))
        : sdNode().getValueTypes().stream().map(change).toList();
  }

  /** Applies a function to each result of a node like this one. */
  public Term mapResults(Term first, BiFunction<Term, EVT, Term> function) {
    if (sdNode().getNumValues() == 1) {
      return function.apply(first, type());
    }
    Term[] results = new Term[sdNode().getNumValues()];
    for (int i = 0; i < results.length; i++) {
      results[i] = function.apply(first.result(i), sdNode().getValueType(i));
    }
    return context.merge(results);
  }

  /** The values that replace the results of this node, given what a rule returned. */
  public List<SDValue> results(Term replacement) {
    SDNode made = replacement.value().node();
    List<SDValue> values =
        sdNode().getNumValues() == 1
            ? List.of(replacement.value())
            : replacement.is(ISD.MERGE_VALUES) ? made.getOperands() : made.getValues();
    for (int i = 0; i < sdNode().getNumValues(); i++) {
      if (!values.get(i).getValueType().equals(sdNode().getValueType(i))) {
        throw new IllegalStateException("a rule replaced " + sdNode() + " by " + made);
      }
    }
    return values;
  }
}
