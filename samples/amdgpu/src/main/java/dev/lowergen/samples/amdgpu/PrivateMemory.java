package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Bytes and shorts in a thread's private memory, which is reached a whole register at a time.
 *
 * <pre>
 * i32,ch = REGISTER_LOAD  chain, index, flags
 * ch     = REGISTER_STORE chain, value, mask, index, flags
 * </pre>
 *
 * <p>The store reads the register, replaces the bits under the mask and writes it back. That must
 * be one node: no chain need order two stores to neighbouring bytes, and if each were a load and a
 * store, one could undo the other. The flags have a bit for each {@link MemOperand.Flag}.
 */
final class PrivateMemory {
  static final int ADDRESS_SPACE = 5;

  private PrivateMemory() {}

  /** A misaligned short may lie in two registers. It comes back here as two bytes. */
  static boolean isBitField(MemSDNode access) {
    EVT memory = access.getMemoryVT();
    return access.getAddressSpace() == ADDRESS_SPACE
        && (memory == MVT.i8 || memory == MVT.i16)
        && access.getAlignment() >= memory.getStoreSize();
  }

  static Outcome load(TermNode node) {
    LoadSDNode load = (LoadSDNode) node.sdNode();
    Term register =
        node.terms()
            .node(
                SIISD.REGISTER_LOAD,
                List.of(MVT.i32, MVT.Other),
                Attribute.NONE,
                node.operand(0),
                index(node.operand(1)),
                flags(node, load));
    // Even a load that may extend with junk drops the neighbours, which may be poison.
    ISD extension =
        load.getExtensionType() == LoadExtType.SEXTLOAD ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
    Term field =
        register
            .shift(ISD.SRL, position(node.operand(1), load))
            .extendInPlace(extension, load.getMemoryVT().getSizeInBits());
    return node.replaceWith(field.resize(extension, node.type()), register.result(1));
  }

  static Outcome store(TermNode node) {
    StoreSDNode store = (StoreSDNode) node.sdNode();
    Term position = position(node.operand(2), store);
    Term ones = position.constant((1 << store.getMemoryVT().getSizeInBits()) - 1);
    return node.replaceWith(
        node.terms()
            .node(
                SIISD.REGISTER_STORE,
                MVT.Other,
                node.operand(0),
                node.operand(1).anyExtend(MVT.i32).shift(ISD.SHL, position),
                ones.shift(ISD.SHL, position),
                index(node.operand(2)),
                flags(node, store)));
  }

  private static Term index(Term address) {
    return address.zeroExtend(MVT.i32).srl(2);
  }

  /** The bit at which the field starts. */
  private static Term position(Term address, MemSDNode access) {
    return address.zeroExtend(MVT.i32).and(access.getAlignment() < Registers.BYTES ? 3 : 0).shl(3);
  }

  private static Term flags(TermNode node, MemSDNode access) {
    int bits = access.getMemOperand().flags().stream().mapToInt(PrivateMemory::bit).sum();
    return node.terms()
        .node(ISD.TargetConstant, MVT.i32, new Attribute.Bits(BigInteger.valueOf(bits)));
  }

  private static int bit(MemOperand.Flag flag) {
    return switch (flag) {
      case VOLATILE -> 1;
      case NON_TEMPORAL -> 2;
      case INVARIANT -> 4;
    };
  }

  /** What {@code REGISTER_LOAD} gives. Bytes that belong to no object are poison. */
  static Value read(Memory memory, Value index) {
    long start = address(index);
    return Value.join(
        MVT.i32,
        LongStream.range(start, start + Registers.BYTES)
            .mapToObj(address -> readOrPoison(memory, address))
            .toList());
  }

  /** What {@code REGISTER_STORE} does. The bytes under the mask must belong to an object. */
  static void write(Memory memory, Value value, Value mask, Value index) {
    for (int i = 0; i < Registers.BYTES; i++) {
      if (mask.bits().testBit(Byte.SIZE * i)) {
        memory.write(ADDRESS_SPACE, address(index) + i, value.slice(MVT.i8, Byte.SIZE * i));
      }
    }
  }

  private static Value readOrPoison(Memory memory, long address) {
    try {
      return memory.read(ADDRESS_SPACE, address, 1);
    } catch (UndefinedBehaviorException outside) {
      return Value.poison(MVT.i8);
    }
  }

  private static long address(Value index) {
    if (index.isPoison()) {
      throw new UndefinedBehaviorException("the index of a register is poison");
    }
    return index.bits().longValue() * Registers.BYTES;
  }
}
