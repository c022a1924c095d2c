package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.rules.integer.Multiplication;
import org.jspecify.annotations.Nullable;

/**
 * What a combine builds with, and what it may ask about the target.
 *
 * @param builder builds terms in the graph
 * @param level whether the graph is legal yet
 */
public record CombineContext(RuleContext builder, CombineLevel level) {
  Term term(SDValue value) {
    return builder.term(value);
  }

  Term operand(SDNode node, int index) {
    return builder.term(node.getOperand(index));
  }

  SelectionDAG dag() {
    return builder.dag();
  }

  TargetLoweringBase tables() {
    return builder.tables();
  }

  boolean isAfterLegalizing() {
    return level == CombineLevel.AFTER_LEGALIZING;
  }

  boolean isLegal(EVT type) {
    return builder.types().isLegal(type);
  }

  /** The legal type that holds a value, or each of its pieces. */
  EVT registerType(EVT type) {
    EVT at = type;
    while (!isLegal(at)) {
      at = builder.types().transformTo(at);
    }
    return at;
  }

  /** Whether a scalar integer lives in the low bits of one wider register. */
  boolean isPromoted(EVT type) {
    return type.isScalarInteger() && type.bitsLT(registerType(type));
  }

  /** Whether a scalar integer fills exactly two registers. */
  boolean isPair(EVT type) {
    return type.isScalarInteger() && type.getSizeInBits() == 2 * registerType(type).getSizeInBits();
  }

  /** Whether the registers that hold a type have an operation, with no expansion and no call. */
  boolean has(ISD opcode, EVT type) {
    return builder.targetSupports(opcode, registerType(type));
  }

  /** Whether the registers that hold a type can multiply, in one way or another. */
  boolean multiplies(EVT type) {
    return has(ISD.MUL, type) || has(ISD.UMUL_LOHI, type) || has(ISD.SMUL_LOHI, type);
  }

  boolean hasHighProduct(boolean signed, EVT type) {
    return has(signed ? ISD.MULHS : ISD.MULHU, type)
        || has(signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI, type);
  }

  /** The low half of a product, taken from the full one where the registers have only that. */
  Term product(boolean signed, Term a, Term b) {
    return has(ISD.MUL, a.type()) || !has(signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI, a.type())
        ? a.mul(b)
        : Multiplication.both(signed, a, b);
  }

  /** The high half of a product, likewise. */
  Term highProduct(boolean signed, Term a, Term b) {
    ISD high = signed ? ISD.MULHS : ISD.MULHU;
    return has(high, a.type()) || !has(signed ? ISD.SMUL_LOHI : ISD.UMUL_LOHI, a.type())
        ? a.apply(high, b)
        : Multiplication.both(signed, a, b).result(1);
  }

  /** A float with no registers is compared by routines, and those serve every code. */
  boolean has(CondCode code, EVT type) {
    return builder.types().isSoft(type) || tables().isCondCodeLegal(code, registerType(type));
  }

  /** A comparison whose code is Legal, if need be with its operands exchanged; otherwise null. */
  @Nullable Term comparison(EVT result, SDValue a, CondCode code, SDValue b) {
    if (has(code, a.getValueType())) {
      return term(dag().getSetCC(result, a, b, code));
    }
    return has(code.swapped(), a.getValueType())
        ? term(dag().getSetCC(result, b, a, code.swapped()))
        : null;
  }

  /** What comparing a type gives, and for an integer also what a condition of that type holds. */
  BooleanContent contents(EVT type) {
    return dag().getConventions().contents(type);
  }
}
