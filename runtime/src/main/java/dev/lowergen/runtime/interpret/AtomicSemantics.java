package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.AtomicUpdates;
import java.util.List;
import java.util.stream.LongStream;

/** Atomic accesses, in a program with one thread. */
record AtomicSemantics(MemorySemantics accesses) {
  /** The results of a well-formed atomic node, without the chain. */
  List<Value> evaluate(SDNode node, List<Value> in) {
    ISD opcode = (ISD) node.getOpcode();
    if (opcode == ISD.ATOMIC_FENCE) {
      return List.of();
    }
    Attribute.Access access = node.getAccess().orElseThrow();
    EVT held = access.memoryType();
    int space = access.memOperand().addressSpace();
    long address =
        accesses.address(access.memOperand(), in.get(opcode == ISD.ATOMIC_STORE ? 2 : 1));
    if (opcode == ISD.ATOMIC_STORE) {
      accesses.write(space, address, in.get(1).slice(held, 0));
      return List.of();
    }
    List<Value> operands =
        in.subList(2, in.size()).stream().map(value -> value.slice(held, 0)).toList();
    Value old = exchange(opcode, space, address, held, operands);
    Value result =
        held.equals(node.getValueType(0))
            ? old
            : accesses.pure().apply(access.extension().extension(), node.getValueType(0), old);
    return opcode == ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS
        ? List.of(result, Value.of(node.getValueType(1), old.equals(operands.get(0)) ? 1 : 0))
        : List.of(result);
  }

  /**
   * Loads, compares and swaps, or updates, and returns what memory held. A narrow atomic may be
   * done on the word around it, so the access may reach outside its object if it changes nothing
   * there.
   */
  Value exchange(ISD opcode, int space, long address, EVT held, List<Value> operands) {
    Memory memory = accesses.memory();
    List<Long> places =
        LongStream.range(0, held.getStoreSize()).map(i -> address + i).boxed().toList();
    boolean isInside = places.stream().anyMatch(at -> memory.has(space, at));
    List<Value> before =
        places.stream()
            .map(
                at ->
                    isInside && !memory.has(space, at)
                        ? Value.of(MVT.i8, 0)
                        : memory.read(space, at, 1))
            .toList();
    Value old = accesses.fromBytes(Value.join(held.changeTypeToInteger(), before), held);
    Value after = accesses.toBytes(written(opcode, old, operands));
    for (int i = 0; i < places.size(); i++) {
      if (!after.slice(MVT.i8, 8 * i).equals(before.get(i))) {
        memory.write(space, places.get(i), after.slice(MVT.i8, 8 * i));
      }
    }
    return old;
  }

  private Value written(ISD opcode, Value old, List<Value> operands) {
    if (operands.size() != 1) {
      return !operands.isEmpty() && old.equals(operands.get(0)) ? operands.get(1) : old;
    } else if (opcode == ISD.ATOMIC_SWAP) {
      return operands.get(0);
    } else if (old.isPoison() || operands.get(0).isPoison()) {
      return Value.poison(old.type());
    }
    SelectionDAG formula = new SelectionDAG();
    formula.setRoot(
        List.of(
            AtomicUpdates.written(
                formula,
                opcode,
                formula.getArgument(0, old.type()),
                formula.getArgument(1, old.type()))));
    return new Interpreter(formula)
        .run(List.of(old.bits(), operands.get(0).bits()))
        .values()
        .get(0);
  }
}
