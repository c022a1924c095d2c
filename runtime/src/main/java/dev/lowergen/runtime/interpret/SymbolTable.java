package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.Program;
import java.util.HashMap;
import java.util.Map;

/** Gives a program's globals, functions and blocks their addresses, and fills the globals. */
final class SymbolTable {
  private final EVT pointer;
  private final MemorySemantics accesses;

  /** By a symbol's name, a {@link Global.BlockAddress}, or the node of a jump table. */
  private final Map<Object, Long> addresses = new HashMap<>();

  private final Map<Long, Object> names = new HashMap<>();

  SymbolTable(Program program, MemorySemantics accesses) {
    this.pointer = program.pointer();
    this.accesses = accesses;
    for (Global global : program.globals()) {
      addresses.put(
          global.name(),
          accesses
              .memory()
              .allocate(global.size(pointer), global.alignment(), pointer, Junk.ZEROS));
    }
    program.globals().forEach(this::fill);
  }

  /**
   * The address of a name. A function, a block or an external global gets an empty object, so that
   * it has an address but nothing to read.
   */
  long addressOf(Object name) {
    Long address = addresses.get(name);
    if (address == null) {
      address = accesses.memory().allocate(0, 4, pointer, Junk.ZEROS);
      addresses.put(name, address);
      names.put(address, name);
    }
    return address;
  }

  /** The function or block at an address. */
  <T> T nameAt(Value address, Class<T> kind, String noun) {
    Object name = names.get(MemorySemantics.address(address));
    if (!kind.isInstance(name)) {
      throw new UndefinedBehaviorException("there is no " + noun + " at " + address);
    }
    return kind.cast(name);
  }

  /** The address of a table of pointers to blocks. */
  long jumpTable(String function, SDNode table) {
    Long known = addresses.get(table);
    if (known != null) {
      return known;
    }
    int entry = pointer.getNaturalAlignment();
    long start =
        accesses
            .memory()
            .allocate((long) entry * table.getNumOperands(), entry, pointer, Junk.ZEROS);
    for (int i = 0; i < table.getNumOperands(); i++) {
      long block =
          addressOf(new Global.BlockAddress(function, table.getOperand(i).node().getSymbolName()));
      accesses.write(0, start + (long) i * entry, Value.of(pointer, block));
    }
    addresses.put(table, start);
    return start;
  }

  private long placeOf(Global.Datum place) {
    return place instanceof Global.Address address
        ? addressOf(address.symbol()) + address.offset()
        : addressOf(place);
  }

  private void fill(Global global) {
    long start = addressOf(global.name());
    long at = start;
    for (Global.Datum datum : global.contents()) {
      if (datum instanceof Global.Bytes bytes) {
        accesses.memory().write(at, bytes.toArray());
      } else if (datum instanceof Global.Distance distance) {
        accesses.write(
            0,
            at,
            Value.of(
                EVT.getIntegerVT(Byte.SIZE * distance.bytes()),
                placeOf(distance.to()) - placeOf(distance.from())));
      } else if (!(datum instanceof Global.Zeros)) {
        accesses.write(0, at, Value.of(pointer, placeOf(datum)));
      }
      at += datum.size(pointer);
    }
    if (global.isConstant()) {
      accesses.memory().makeConstant(start);
    }
  }
}
