package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.semantics.AccessMeanings;
import dev.lowergen.runtime.semantics.MemoryModel;
import dev.lowergen.runtime.semantics.Poisonable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A {@link Memory} as the meanings of accesses see it, and the graph's own objects. */
final class MemorySemantics implements MemoryModel<Concrete> {
  private final PureSemantics pure;
  private final AccessMeanings<Concrete> meanings;
  private final Memory memory;
  private final Map<Attribute, Long> objects = new HashMap<>();

  MemorySemantics(PureSemantics pure, Memory memory) {
    this.pure = pure;
    this.meanings = new AccessMeanings<>(pure.semantics(), this);
    this.memory = memory;
  }

  AccessMeanings<Concrete> meanings() {
    return meanings;
  }

  @Override
  public Poisonable<Concrete> read(
      MemOperand place, Poisonable<Concrete> address, int size, Concrete happens) {
    Value bytes =
        happens.isSet()
            ? memory.read(place.addressSpace(), address(place, Value.from(address)), size)
            : Value.poison(EVT.getIntegerVT(Byte.SIZE * size));
    return bytes.toConcrete();
  }

  @Override
  public void write(
      MemOperand place,
      Poisonable<Concrete> address,
      Poisonable<Concrete> bytes,
      Concrete happens) {
    if (happens.isSet()) {
      memory.write(place.addressSpace(), address(place, Value.from(address)), Value.from(bytes));
    }
  }

  @Override
  public Poisonable<Concrete> exchange(
      MemOperand place,
      Poisonable<Concrete> address,
      int size,
      UnaryOperator<Poisonable<Concrete>> update) {
    int space = place.addressSpace();
    long start = address(place, Value.from(address));
    boolean isInside = IntStream.range(0, size).anyMatch(i -> memory.has(space, start + i));
    List<Value> before = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      boolean isBeside = isInside && !memory.has(space, start + i);
      before.add(isBeside ? Value.of(MVT.i8, 0) : memory.read(space, start + i, 1));
    }
    Poisonable<Concrete> old = Value.join(EVT.getIntegerVT(Byte.SIZE * size), before).toConcrete();
    Value after = Value.from(update.apply(old));
    for (int i = 0; i < size; i++) {
      Value written = after.slice(MVT.i8, Byte.SIZE * i);
      if (!written.equals(before.get(i))) {
        memory.write(space, start + i, written);
      }
    }
    return old;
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
    Value bytes = memory.read(space, address, type.getStoreSize());
    return Value.from(meanings.fromBytes(bytes.toConcrete(), type));
  }

  void write(int space, long address, Value value) {
    memory.write(space, address, Value.from(meanings.toBytes(value.toConcrete())));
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
