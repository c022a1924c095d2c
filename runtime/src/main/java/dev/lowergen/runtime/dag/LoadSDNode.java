package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import java.util.List;

/** A load: {@code (chain, address) -> (value, chain)}. */
public final class LoadSDNode extends MemSDNode {
  LoadSDNode(
      SelectionDAG dag, int id, List<EVT> types, SDValue[] operands, Attribute.Access access) {
    super(dag, id, ISD.LOAD, types, operands, access);
  }

  /** Returns how the memory type is widened to the type of the value. */
  public LoadExtType getExtensionType() {
    return access.extension();
  }
}
