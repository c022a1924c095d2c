package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;

/**
 * The accesses that replace one. Each keeps its address space and flags, and all come after its
 * chain and before its users'. The pieces of a volatile access also keep their own order.
 */
final class Pieces {
  private final Context context;
  private final MemSDNode whole;
  private final List<SDValue> chains = new ArrayList<>();

  Pieces(Site n) {
    this.context = n.context();
    this.whole = (MemSDNode) n.node();
  }

  EVT memoryType() {
    return whole.getMemoryVT();
  }

  boolean isMisaligned() {
    return !context
        .tables()
        .allowsMemoryAccess(memoryType(), whole.getAddressSpace(), whole.getAlignment());
  }

  /** Where some bits of the integer in memory lie, counting them from its low end. */
  int offsetOf(int firstBit, int bits) {
    return context.isLittleEndian()
        ? firstBit / 8
        : memoryType().getStoreSize() - (firstBit + bits + 7) / 8;
  }

  Term load(LoadExtType extension, EVT type, EVT memory, int offset) {
    LoadSDNode load =
        context.dag().getExtLoad(extension, type, before(), address(offset), memory, place(offset));
    chains.add(load.getValue(1));
    return context.term(load.getValue(0));
  }

  Term load(EVT type) {
    return load(LoadExtType.NON_EXTLOAD, type, type, 0);
  }

  Pieces store(Term value, EVT memory, int offset) {
    chains.add(
        context
            .dag()
            .getTruncStore(before(), value.value(), address(offset), memory, place(offset)));
    return this;
  }

  /** The chain after all the pieces. */
  Term chain() {
    return context.term(whole.isVolatile() ? before() : context.dag().getTokenFactor(chains));
  }

  /** Both results of a load. */
  Term giving(Term value) {
    return context.merge(value, chain());
  }

  private SDValue before() {
    return whole.isVolatile() && !chains.isEmpty()
        ? chains.get(chains.size() - 1)
        : whole.getChain();
  }

  /** Pieces of pieces add their offsets up, and not their additions. */
  private SDValue address(int offset) {
    Term base = context.term(whole.getBasePtr());
    if (offset != 0 && base.is(ISD.ADD) && base.operand(1).asConstant().isPresent()) {
      return base.operand(0).add(base.operand(1).add(offset)).value();
    }
    return context.dag().getMemBasePlusOffset(base.value(), offset);
  }

  private MemOperand place(int offset) {
    return whole.getMemOperand().getWithOffset(offset);
  }
}
