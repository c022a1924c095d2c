package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.StoreSDNode;
import java.util.HashMap;
import java.util.Map;

/**
 * Loads, stores and the graph's own objects. A type that is no whole number of bytes lies in the
 * low bits of its bytes; a store clears the others, and a load ignores them.
 */
final class MemorySemantics {
  private final PureSemantics pure;
  private final Memory memory;
  private final Map<Attribute, Long> objects = new HashMap<>();

  MemorySemantics(PureSemantics pure, Memory memory) {
    this.pure = pure;
    this.memory = memory;
  }

  Value load(LoadSDNode load, Value address) {
    EVT stored = load.getMemoryVT();
    Value bytes =
        memory.read(load.getAddressSpace(), address(load, address), stored.getStoreSize());
    Value value = pure.inMemoryOrder(inByteOrder(bytes).slice(stored, 0));
    EVT type = load.getValueType(0);
    ISD extension = type.isFloatingPoint() ? ISD.FP_EXTEND : load.getExtensionType().extension();
    return type.equals(stored) ? value : pure.apply(extension, type, value);
  }

  void store(StoreSDNode store, Value value, Value address) {
    ISD narrowing = value.type().isFloatingPoint() ? ISD.FP_ROUND : ISD.TRUNCATE;
    Value stored =
        store.isTruncatingStore() ? pure.apply(narrowing, store.getMemoryVT(), value) : value;
    write(store.getAddressSpace(), address(store, address), stored);
  }

  /** The address of a stack slot or a pooled constant. */
  Value object(SDNode node) {
    EVT pointer = node.getValueType(0);
    return Value.of(
        pointer, objects.computeIfAbsent(node.getAttribute(), what -> allocate(what, pointer)));
  }

  private long allocate(Attribute attribute, EVT pointer) {
    Junk junk = pure.junk();
    if (attribute instanceof Attribute.Slot slot) {
      return memory.allocate(slot.size(), slot.alignment(), pointer, junk);
    }
    Attribute.Pooled pooled = (Attribute.Pooled) attribute;
    long address =
        memory.allocate(
            pooled.type().getStoreSize(), pooled.type().getNaturalAlignment(), pointer, junk);
    write(0, address, Value.of(pooled.type(), pooled.bits()));
    return address;
  }

  private void write(int space, long address, Value value) {
    EVT bytes = EVT.getIntegerVT(8 * value.type().getStoreSize());
    memory.write(space, address, inByteOrder(pure.inMemoryOrder(value).slice(bytes, 0)));
  }

  private Value inByteOrder(Value bytes) {
    return pure.conventions().littleEndian() ? bytes : pure.apply(ISD.BSWAP, bytes.type(), bytes);
  }

  private static long address(MemSDNode access, Value address) {
    if (address.isPoison() || address.bits().bitLength() > Long.SIZE) {
      throw new UndefinedBehaviorException("the address " + address + " is outside any object");
    }
    if ((address.bits().longValue() & (access.getAlignment() - 1)) != 0) {
      throw new UndefinedBehaviorException(
          "the address " + address + " is not aligned to " + access.getAlignment());
    }
    return address.bits().longValue();
  }
}
