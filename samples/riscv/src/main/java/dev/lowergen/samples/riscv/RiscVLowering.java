package dev.lowergen.samples.riscv;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import java.math.BigInteger;

/**
 * The two handlers that rules in the spec cannot replace, since one builds a table of constants and
 * the other a symbol.
 */
final class RiscVLowering extends AbstractRiscVLowering {
  /**
   * De Bruijn sequences: no run of five bits comes twice in the first, nor of six in the second.
   */
  private static final long SEQUENCE_32 = 0x04653adfL;

  private static final long SEQUENCE_64 = 0x0218a392cd3d5dbfL;

  RiscVLowering(RiscVSubtarget tables) {
    super(tables);
  }

  /**
   * {@code x & -x} is the lowest set bit. Multiplying by it shifts a de Bruijn sequence, whose top
   * bits then index a table of counts.
   */
  @Override
  protected Outcome lowerCttzZeroUndef(SDNode node, SelectionDAG dag) {
    EVT word = node.getValueType(0);
    int bits = word.getSizeInBits();
    int unused = bits - Integer.numberOfTrailingZeros(bits);
    long sequence = bits == Long.SIZE ? SEQUENCE_64 : SEQUENCE_32;
    BigInteger counts = BigInteger.ZERO;
    for (int count = 0; count < bits; count++) {
      int index = (int) (sequence << count >>> unused) & (bits - 1);
      counts = counts.or(BigInteger.valueOf(count).shiftLeft(Byte.SIZE * index));
    }
    Terms terms = new Terms(dag, tables());
    Term x = terms.term(node.getOperand(0)).apply(ISD.FREEZE);
    Term table =
        terms.node(
            ISD.ConstantPool, word, new Attribute.Pooled(EVT.getVectorVT(MVT.i8, bits), counts));
    Term entry = table.add(x.and(x.negate()).mul(x.constant(sequence)).srl(unused));
    MemOperand place = MemOperand.aligned(1).with(MemOperand.Flag.INVARIANT);
    SDNode count = dag.getLoad(MVT.i8, dag.getEntryNode(), entry.value(), place);
    return Outcome.replace(terms.term(count.getValue(0)).zeroExtend(word).value());
  }

  @Override
  protected Outcome lowerGlobalTLSAddress(SDNode node, SelectionDAG dag) {
    EVT pointer = node.getValueType(0);
    SDValue name = dag.getNode(ISD.ExternalSymbol, pointer, node.getAttribute());
    return Outcome.replace(dag.getNode(RiscVISD.THREAD_LOCAL, pointer, name));
  }
}
