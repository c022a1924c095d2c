package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A node that is being lowered, with its operands as {@link Term}s. A handler that expands {@code
 * ABS} reads:
 *
 * <pre>{@code
 * TermNode abs = new TermNode(new Terms(dag, tables()), node);
 * Term x = abs.operand(0);
 * return abs.replaceWith(x.negateIf(x.signMask()));
 * }</pre>
 */
public class TermNode {
  private final Terms terms;
  private final SDNode node;

  /** Views a node of the graph that the terms build in. */
  public TermNode(Terms terms, SDNode node) {
    this.terms = terms;
    this.node = node;
  }

  /** Returns what builds new nodes. */
  public final Terms terms() {
    return terms;
  }

  /** Returns the node itself. */
  public final SDNode sdNode() {
    return node;
  }

  /** Returns the target's tables. */
  public final TargetLoweringBase tables() {
    return terms.targetTypes().tables();
  }

  /**
   * Returns the opcode, to switch on.
   *
   * @throws ClassCastException if it is not one of LLVM's
   */
  public final ISD opcode() {
    return (ISD) node.getOpcode();
  }

  /** Returns the type of result 0. */
  public final EVT type() {
    return node.getValueType(0);
  }

  /** Returns the width of a lane of result 0. */
  public final int width() {
    return type().getScalarSizeInBits();
  }

  /** Returns an operand. */
  public final Term operand(int index) {
    return terms.term(node.getOperand(index));
  }

  /** Returns all operands. */
  public final List<Term> operands() {
    return List.of(operandArray());
  }

  private Term[] operandArray() {
    Term[] operands = new Term[node.getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = operand(i);
    }
    return operands;
  }

  /** Returns whether the results and the operands all have legal types, or are chains. */
  public final boolean hasLegalTypes() {
    return terms.targetTypes().firstIllegal(node) == null;
  }

  /** Returns result 0 of the same operation with other result types and operands. */
  public final Term with(List<EVT> results, List<Term> operands) {
    return terms.node(
        node.getOpcode(), results, node.getAttribute(), operands.toArray(new Term[0]));
  }

  /** Returns the same operation with another result type and other operands. */
  public final Term with(EVT result, Term... operands) {
    return terms.node(node.getOpcode(), result, node.getAttribute(), operands);
  }

  /** Returns result 0 of the same operation with one operand replaced. */
  public final Term withOperand(int index, Term operand) {
    Term[] operands = operandArray();
    operands[index] = operand;
    return terms.node(node.getOpcode(), node.getValueTypes(), node.getAttribute(), operands);
  }

  /** Returns the same operation with another result type, and each operand changed. */
  public final Term mapOperands(EVT result, UnaryOperator<Term> change) {
    Term[] operands = operandArray();
    for (int i = 0; i < operands.length; i++) {
      operands[i] = change.apply(operands[i]);
    }
    return with(result, operands);
  }

  /** Returns the outcome that replaces the node by one term for each of its results. */
  public final Outcome replaceWith(Term... results) {
    return Outcome.replace(Stream.of(results).map(Term::value).toList());
  }
}
