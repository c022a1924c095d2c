package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A node that a handler was asked about, with its operands as {@link Term}s. */
record Site(SDNode node, Terms terms, SISubtarget tables) {
  static Outcome replace(Term... results) {
    return Outcome.replace(Stream.of(results).map(Term::value).toList());
  }

  ISD opcode() {
    return (ISD) node.getOpcode();
  }

  EVT type() {
    return node.getValueType(0);
  }

  List<Term> operands() {
    return node.getOperands().stream().map(terms::term).toList();
  }

  Term operand(int index) {
    return terms.term(node.getOperand(index));
  }

  Term a() {
    return operand(0);
  }

  Term b() {
    return operand(1);
  }

  Term c() {
    return operand(2);
  }

  /** Whether the result and the operands all have registers. */
  boolean hasLegalTypes() {
    return tables.isTypeLegal(type())
        && node.getOperands().stream().map(SDValue::getValueType).allMatch(tables::isTypeLegal);
  }

  /** The same operation with another result type, and each operand changed. */
  Term again(EVT type, UnaryOperator<Term> change) {
    return terms.node(opcode(), type, operands().stream().map(change).toArray(Term[]::new));
  }
}
