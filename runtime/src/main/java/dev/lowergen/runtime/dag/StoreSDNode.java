package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.util.List;

/** A store: {@code (chain, value, address) -> chain}. */
public final class StoreSDNode extends MemSDNode {
  StoreSDNode(
      SelectionDAG dag, int id, List<EVT> types, SDValue[] operands, Attribute.Access access) {
    super(dag, id, ISD.STORE, types, operands, access);
  }

  /** Returns the value stored. */
  public SDValue getStoredValue() {
    return getOperand(1);
  }

  /** Returns whether the memory type is narrower than the value. */
  public boolean isTruncatingStore() {
    return !getMemoryVT().equals(getStoredValue().getValueType());
  }
}
