package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.function.convention.VariadicLayout;
import java.util.List;

/** Writes and reads variadic arguments, where the {@link VariadicLayout} puts them. */
record VariadicSemantics(MemorySemantics accesses, VariadicLayout layout) {
  VariadicSemantics(MemorySemantics accesses, EVT pointer) {
    this(accesses, new VariadicLayout(pointer));
  }

  /** Lays arguments out on the stack, and returns their address. */
  long write(List<Value> arguments, CallStack stack) {
    long size = 0;
    for (Value argument : arguments) {
      size = placeFor(argument.type(), size) + layout.slotsOf(argument.type()).getStoreSize();
    }
    long start = stack.push(size, 2 * layout.slotBytes());
    long next = start;
    for (Value argument : arguments) {
      EVT slots = layout.slotsOf(argument.type());
      Value inSlots = argument;
      if (layout.isByReference(argument.type())) {
        inSlots = Value.of(slots, stack.push(argument, accesses));
      }
      next = placeFor(argument.type(), next);
      accesses.write(
          0, next, accesses.pure().junk().extend(accesses.pure().inMemoryOrder(inSlots), slots));
      next += slots.getStoreSize();
    }
    return start;
  }

  /** The argument of a type at or just after an address. */
  Value read(EVT type, long address) {
    Value inSlots = accesses.read(0, placeFor(type, address), layout.slotsOf(type));
    return layout.isByReference(type)
        ? accesses.read(0, MemorySemantics.address(inSlots), type)
        : accesses.pure().inMemoryOrder(inSlots.slice(type, 0));
  }

  /** The address after that argument. */
  long after(EVT type, long address) {
    return placeFor(type, address) + layout.slotsOf(type).getStoreSize();
  }

  private long placeFor(EVT type, long address) {
    int size = layout.slotsOf(type).getStoreSize();
    return (address + size - 1) & -size;
  }
}
