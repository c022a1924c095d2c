package dev.lowergen.runtime.legalize.rules.atomic;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;

/** The aligned word that contains a narrower atomic value. The value may also be the whole word. */
public record ContainingWord(NodeFactory dag, AtomicNode narrow, EVT word, boolean isLittleEndian) {
  /** An access of the whole word. */
  public AtomicNode access(ISD opcode, MemOperand.Ordering ordering, List<SDValue> values) {
    MemOperand own = narrow.place();
    int size = word.getStoreSize();
    MemOperand place = new MemOperand(size, own.addressSpace(), 0, own.flags(), ordering);
    SDValue address = own.alignment() >= size ? narrow.address() : mask(narrow.address(), -size);
    return new AtomicNode(opcode, word, place, narrow.chain(), address, values);
  }

  /** The narrow value in a word. */
  public SDValue extract(SDValue whole) {
    SDValue atLowEnd = dag.getNode(ISD.SRL, word, whole, shift());
    return dag.getBitcast(narrow.memory(), dag.getExtOrTrunc(ISD.ANY_EXTEND, atLowEnd, bits()));
  }

  /** A word with another narrow value in it. */
  public SDValue insert(SDValue whole, SDValue value) {
    return dag.getNode(
        ISD.OR, word, dag.getNode(ISD.AND, word, whole, otherBytes()), inPlace(value));
  }

  /** A narrow value in its place, with zeros around it. */
  SDValue inPlace(SDValue value) {
    return dag.getNode(
        ISD.SHL,
        word,
        dag.getExtOrTrunc(ISD.ZERO_EXTEND, dag.getBitcast(bits(), value), word),
        shift());
  }

  /** Ones in all bytes but those of the narrow value. */
  SDValue otherBytes() {
    return dag.getNode(
        ISD.XOR, word, inPlace(dag.getConstant(-1, bits())), dag.getConstant(-1, word));
  }

  private SDValue shift() {
    int size = word.getStoreSize();
    SDValue offset =
        narrow.place().alignment() >= size
            ? dag.getConstant(0, word)
            : mask(dag.getExtOrTrunc(ISD.ZERO_EXTEND, narrow.address(), word), size - 1);
    SDValue fromLowEnd =
        isLittleEndian
            ? offset
            : dag.getNode(
                ISD.XOR, word, offset, dag.getConstant(size - bits().getStoreSize(), word));
    return dag.getNode(ISD.SHL, word, fromLowEnd, dag.getConstant(3, word));
  }

  private SDValue mask(SDValue value, int mask) {
    return dag.getNode(
        ISD.AND, value.getValueType(), value, dag.getConstant(mask, value.getValueType()));
  }

  private EVT bits() {
    return EVT.getIntegerVT(narrow.memory().getSizeInBits());
  }
}
