package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.semantics.AccessMeanings;
import java.util.HashMap;
import java.util.Map;

/** Loads, stores and the graph's own objects. */
final class MemorySemantics {
  private final PureSemantics pure;
  private final AccessMeanings<Concrete> meanings;
  private final Memory memory;
  private final Map<Attribute, Long> objects = new HashMap<>();

  MemorySemantics(PureSemantics pure, Memory memory) {
    this.pure = pure;
    this.meanings = new AccessMeanings<>(pure.semantics());
    this.memory = memory;
  }

  Value load(Attribute.Access access, EVT type, Value address) {
    MemOperand place = access.memOperand();
    Value bytes =
        memory.read(
            place.addressSpace(), address(place, address), access.memoryType().getStoreSize());
    return Value.from(meanings.loaded(access, type, bytes.toConcrete()));
  }

  void store(Attribute.Access access, Value value, Value address) {
    MemOperand place = access.memOperand();
    memory.write(
        place.addressSpace(),
        address(place, address),
        Value.from(meanings.stored(access, value.toConcrete())));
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
    return Value.from(meanings.fromBytes(bytes.toConcrete(), type));
  }

  void write(int space, long address, Value value) {
    memory.write(space, address, toBytes(value));
  }

  Value toBytes(Value value) {
    return Value.from(meanings.toBytes(value.toConcrete()));
  }

  Memory memory() {
    return memory;
  }

  PureSemantics pure() {
    return pure;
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
