package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;

/** A narrow lane as a bit field of one register. For a constant index, the arithmetic folds. */
final class PackedLanes {
  private PackedLanes() {}

  static Outcome lower(TermNode node) {
    Term vector = node.operand(0);
    Term index = node.operand(node.sdNode().getNumOperands() - 1);
    // The lanes of an illegal vector are held apart, and a constant index just picks one.
    if (!node.tables().isTypeLegal(vector.type()) && index.asConstant().isPresent()) {
      return Outcome.generic();
    }
    int size = vector.type().getSizeInBits();
    EVT packed = size < Registers.BITS ? EVT.getIntegerVT(size) : Registers.holding(size);
    Term tuple = vector.bitcast(packed).anyExtend(Registers.holding(size));
    boolean single = !tuple.type().isVector();

    Term bit = index.zeroExtend(MVT.i32).shl(Integer.numberOfTrailingZeros(vector.width()));
    Term which = bit.srl(Integer.numberOfTrailingZeros(Registers.BITS));
    Term position = single ? bit : bit.and(Registers.BITS - 1);
    Term register =
        single ? tuple : node.terms().node(ISD.EXTRACT_VECTOR_ELT, MVT.i32, tuple, which);

    if (node.opcode() == ISD.EXTRACT_VECTOR_ELT) {
      Term field = register.shift(ISD.SRL, position);
      return node.replaceWith(
          field.anyExtend(node.type().changeTypeToInteger()).bitcast(node.type()));
    }
    Term mask = register.constant((1 << vector.width()) - 1).shift(ISD.SHL, position);
    Term field = node.operand(1).bits().anyExtend(MVT.i32).shift(ISD.SHL, position);
    Term merged = field.and(mask).or(register.and(mask.not()));
    Term result = single ? merged : tuple.apply(ISD.INSERT_VECTOR_ELT, merged, which);
    return node.replaceWith(result.truncate(packed).bitcast(node.type()));
  }
}
