package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A node as a rule sees it. A rule gives one term: result 0 of a node with as many results. */
record Site(Context context, SDNode node) {

  /** Rules other than the dispatchers see only LLVM's opcodes. */
  ISD opcode() {
    return (ISD) node.getOpcode();
  }

  Signature signature() {
    return node.getOpcode().signature();
  }

  Types types() {
    return context.types();
  }

  EVT type() {
    return node.getValueType(0);
  }

  int width() {
    return type().getScalarSizeInBits();
  }

  Term operand(int index) {
    return context.term(node.getOperand(index));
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

  List<Term> operands() {
    return IntStream.range(0, node.getNumOperands()).mapToObj(this::operand).toList();
  }

  /** Whether the machine has an operation on this node's own type. */
  boolean has(ISD other) {
    return context.has(other, type());
  }

  boolean isLegal(EVT type) {
    return types().isLegal(type);
  }

  /** The same operation with other types and operands. */
  Term with(List<EVT> results, List<Term> operands) {
    return context.node(
        node.getOpcode(), results, node.getAttribute(), operands.toArray(Term[]::new));
  }

  Term with(EVT result, Term... operands) {
    return context.node(node.getOpcode(), result, node.getAttribute(), operands);
  }

  Term withOperand(int index, Term operand) {
    List<Term> operands = new ArrayList<>(operands());
    operands.set(index, operand);
    return with(node.getValueTypes(), operands);
  }

  /** A truth value as this comparison's result. */
  Term answer(Term truth) {
    return truth.recode(truth.contents(), type(), a().contents());
  }

  /** A value and a truth value as this overflow operation's results. */
  Term withFlag(Term value, Term truth) {
    return context.merge(value, truth.asTruth(node.getValueType(1)));
  }

  /** Applies a function to each result of a node like this one. */
  Term mapResults(Term first, BiFunction<Term, EVT, Term> function) {
    if (node.getNumValues() == 1) {
      return function.apply(first, type());
    }
    return context.merge(
        IntStream.range(0, node.getNumValues())
            .mapToObj(i -> function.apply(first.result(i), node.getValueType(i)))
            .toArray(Term[]::new));
  }

  List<SDValue> results(Term replacement) {
    SDNode made = replacement.value().node();
    List<SDValue> values =
        node.getNumValues() == 1
            ? List.of(replacement.value())
            : replacement.is(ISD.MERGE_VALUES) ? made.getOperands() : made.getValues();
    for (int i = 0; i < node.getNumValues(); i++) {
      if (!values.get(i).getValueType().equals(node.getValueType(i))) {
        throw new IllegalStateException("a rule replaced " + node + " by " + made);
      }
    }
    return values;
  }
}
