package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The loads or stores that together replace one access. Each piece keeps the address space and
 * flags of the whole, and comes after its chain. The pieces of a volatile access also keep the
 * order in which they are made.
 */
public final class AccessPieces {
  private final TermNode access;
  private final MemSDNode whole;
  private final Terms terms;
  private final List<SDValue> chains = new ArrayList<>();

  /**
   * Begins to replace a {@code LOAD} or a {@code STORE}.
   *
   * @throws UnsupportedOperationException if it is indexed
   */
  public AccessPieces(TermNode access) {
    this.access = access;
    this.whole = (MemSDNode) access.sdNode();
    this.terms = access.terms();
    if (whole.isIndexed()) {
      throw new UnsupportedOperationException("an indexed access cannot be divided into pieces");
    }
  }

  /** Returns whether the whole access is less aligned than the target allows. */
  public boolean isMisaligned() {
    return !access
        .tables()
        .allowsMemoryAccess(whole.getMemoryVT(), whole.getAddressSpace(), whole.getAlignment());
  }

  /** Returns the byte offset of some bits of the integer in memory, counted from its low end. */
  public int offsetOf(int firstBit, int bits) {
    return access.tables().isLittleEndian()
        ? firstBit / 8
        : whole.getMemoryVT().getStoreSize() - (firstBit + bits + 7) / 8;
  }

  /** Returns a new load at a byte offset, which extends if its two types differ. */
  public Term load(LoadExtType extension, EVT type, EVT memory, int offset) {
    LoadSDNode load =
        terms.dag().getExtLoad(extension, type, before(), address(offset), memory, place(offset));
    chains.add(load.getValue(1));
    return terms.term(load.getValue(0));
  }

  /** Returns a new plain load at offset 0. */
  public Term load(EVT type) {
    return load(LoadExtType.NON_EXTLOAD, type, type, 0);
  }

  /**
   * Adds a store at a byte offset, which truncates if the types differ, and returns these pieces.
   */
  public AccessPieces store(Term value, EVT memory, int offset) {
    chains.add(
        terms.dag().getTruncStore(before(), value.value(), address(offset), memory, place(offset)));
    return this;
  }

  /** Returns the chain after all the pieces so far, which replaces that of the whole. */
  public Term chain() {
    return terms.term(whole.isVolatile() ? before() : terms.dag().getTokenFactor(chains));
  }

  private SDValue before() {
    return whole.isVolatile() && !chains.isEmpty()
        ? chains.get(chains.size() - 1)
        : whole.getChain();
  }

  /** An instruction takes a base and one constant, so a piece of a piece adds up their offsets. */
  private SDValue address(int offset) {
    Term base = terms.term(whole.getBasePtr());
    if (offset != 0 && base.is(ISD.ADD) && base.operand(1).asConstant().isPresent()) {
      Term known = base.operand(1);
      // The sum would be folded, but only in a further step.
      boolean folds = access.tables().isOperationLegal(ISD.Constant, known.type());
      return base.operand(0)
          .add(
              folds
                  ? known.constant(known.asConstant().orElseThrow().add(BigInteger.valueOf(offset)))
                  : known.add(offset))
          .value();
    }
    return terms.dag().getMemBasePlusOffset(base.value(), offset);
  }

  private MemOperand place(int offset) {
    return whole.getMemOperand().getWithOffset(offset);
  }
}
