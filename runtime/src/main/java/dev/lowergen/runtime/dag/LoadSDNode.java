package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import java.util.ArrayList;
import java.util.List;

/** A load: {@code (chain, address) -> (value, chain)}. */
public final class LoadSDNode extends MemSDNode {
  private static final int MOST_NODES_SEARCHED = 1000;

  LoadSDNode(
      SelectionDAG dag, int id, List<EVT> types, SDValue[] operands, Attribute.Access access) {
    super(dag, id, ISD.LOAD, types, operands, access);
  }

  /** Returns how the memory type is widened to the type of the value. */
  public LoadExtType getExtensionType() {
    return access.extension();
  }

  /**
   * Returns whether one node can do the work of both this load and a user: the value has no other
   * use, and nothing else that the user needs waits for the load. In doubt it is false.
   */
  public boolean canFoldInto(SDNode user) {
    List<SDValue> others = new ArrayList<>(user.getOperands());
    if (isIndexed() || !getValue(0).hasOneUse() || !others.remove(getValue(0))) {
      return false;
    }
    others.remove(getValue(1));
    return !getValue(1).hasUses()
        || Dependence.of(others, this, MOST_NODES_SEARCHED) == Dependence.NO;
  }
}
