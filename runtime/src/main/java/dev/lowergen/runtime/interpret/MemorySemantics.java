package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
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

  Value load(Attribute.Access access, EVT type, Value address) {
    EVT stored = access.memoryType();
    MemOperand place = access.memOperand();
    Value value = read(place.addressSpace(), address(place, address), stored);
    ISD extension = type.isFloatingPoint() ? ISD.FP_EXTEND : access.extension().extension();
    return type.equals(stored) ? value : pure.apply(extension, type, value);
  }

  void store(Attribute.Access access, Value value, Value address) {
    EVT stored = access.memoryType();
    MemOperand place = access.memOperand();
    ISD narrowing = value.type().isFloatingPoint() ? ISD.FP_ROUND : ISD.TRUNCATE;
    write(
        place.addressSpace(),
        address(place, address),
        stored.equals(value.type()) ? value : pure.apply(narrowing, stored, value));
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

  Value read(int space, long address, EVT type) {
    return fromBytes(memory.read(space, address, type.getStoreSize()), type);
  }

  /** The value that some bytes hold, given as an integer with the first in its low bits. */
  Value fromBytes(Value bytes, EVT type) {
    Value value = inByteOrder(bytes);
    value = type.equals(value.type()) ? value : value.slice(type, 0);
    return type.isVector() ? pure.inMemoryOrder(value) : value;
  }

  void write(int space, long address, Value value) {
    memory.write(space, address, toBytes(value));
  }

  Value toBytes(Value value) {
    EVT bytes = EVT.getIntegerVT(8 * value.type().getStoreSize());
    return inByteOrder(
        bytes.equals(value.type()) ? value : pure.inMemoryOrder(value).slice(bytes, 0));
  }

  Memory memory() {
    return memory;
  }

  PureSemantics pure() {
    return pure;
  }

  private Value inByteOrder(Value bytes) {
    return pure.conventions().littleEndian() ? bytes : pure.apply(ISD.BSWAP, bytes.type(), bytes);
  }

  static long address(Value address) {
    if (address.isPoison() || address.bits().bitLength() > Long.SIZE) {
      throw new UndefinedBehaviorException("the address " + address + " is outside any object");
    }
    return address.bits().longValue();
  }

  long address(MemOperand place, Value address) {
    if ((address(address) & (place.alignment() - 1)) != 0) {
      memory.misaligned("the address " + address + " is not aligned to " + place.alignment());
    }
    return address.bits().longValue();
  }
}
