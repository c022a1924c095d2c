package dev.lowergen.runtime.legalize.rules.memory;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;

/** Loads and stores that also step their address. */
public final class IndexedAccesses {
  private IndexedAccesses() {}

  public static boolean covers(SDNode node) {
    return node instanceof MemSDNode access && access.isIndexed();
  }

  /** It stays indexed if its value is an integer that only needs a wider register. */
  public static Term legalizeType(RuleNode node) {
    MemSDNode access = (MemSDNode) node.sdNode();
    EVT value = CellKey.of(node.opcode()).typeOf(access);
    EVT pointer = access.getBasePtr().getValueType();
    if (!node.isLegal(pointer)
        || !value.isScalarInteger()
        || !node.types().fitsOneRegister(value)) {
      return expand(node);
    } else if (access instanceof StoreSDNode) {
      return node.withOperand(1, RegisterParts.promoted(node.operand(1)));
    }
    LoadSDNode load = (LoadSDNode) access;
    Attribute extending =
        new Attribute.Access(
            Loads.kindOf(load), load.getMemoryVT(), load.getMemOperand(), load.getAddressingMode());
    Term wide =
        node.context()
            .node(
                ISD.LOAD,
                List.of(node.types().transformTo(value), pointer, MVT.Other),
                extending,
                node.operands().toArray(Term[]::new));
    return node.context().merge(wide.truncate(value), wide.result(1), wide.result(2));
  }

  /** A sum or a difference, and a plain access. */
  public static Term expand(RuleNode node) {
    RuleContext context = node.context();
    MemSDNode access = (MemSDNode) node.sdNode();
    MemIndexedMode mode = access.getAddressingMode();
    Term base = context.term(access.getBasePtr());
    Term stepped = base.apply(mode.step(), context.term(access.getIndexOffset()));
    Term address = mode.stepsFirst() ? stepped : base;
    Attribute plain = access.getAccess().orElseThrow().with(MemIndexedMode.UNINDEXED);
    if (access instanceof StoreSDNode) {
      return context.merge(
          stepped,
          context.node(ISD.STORE, MVT.Other, plain, node.operand(0), node.operand(1), address));
    }
    Term loaded =
        context.node(ISD.LOAD, List.of(node.type(), MVT.Other), plain, node.operand(0), address);
    return context.merge(loaded, stepped, loaded.result(1));
  }
}
