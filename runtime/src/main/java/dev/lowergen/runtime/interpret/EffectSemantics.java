package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.semantics.AtomicMeanings;
import java.util.List;
import java.util.Optional;

/**
 * Runs the nodes that need memory but no enclosing function, other than loads and stores: atomics,
 * copies, {@code va_list}s and traps.
 */
record EffectSemantics(MemorySemantics accesses) {
  /**
   * The results of a node that has one of the {@link NodeShapes}, without the chain. Empty if this
   * class does not handle its opcode.
   */
  Optional<List<Value>> evaluate(SDNode node, List<Value> in) {
    Opcode opcode = node.getOpcode();
    if (opcode.has(Property.ACCESSES_MEMORY)) {
      return Optional.of(
          Value.from(
              new AtomicMeanings<>(accesses.meanings()).evaluate(node, Value.toConcrete(in))));
    } else if (opcode == FunctionOpcode.MEMORY_COPY
        || opcode == FunctionOpcode.MEMORY_MOVE
        || opcode == FunctionOpcode.MEMORY_FILL) {
      transfer(node, in);
    } else if (opcode == ISD.VASTART || opcode == ISD.VACOPY) {
      Value next =
          opcode == ISD.VASTART
              ? in.get(2)
              : accesses.read(0, MemorySemantics.address(in.get(2)), in.get(2).type());
      accesses.write(0, MemorySemantics.address(in.get(1)), next);
    } else if (opcode == ISD.VAARG) {
      return Optional.of(List.of(nextArgument(node.getValueType(0), in.get(1))));
    } else if (opcode == ISD.TRAP
        || opcode == ISD.DEBUGTRAP
        || opcode == FunctionOpcode.UNREACHABLE) {
      throw new UndefinedBehaviorException(
          opcode == FunctionOpcode.UNREACHABLE
              ? "the program gets where it cannot"
              : "the program traps");
    } else if (opcode != ISD.VAEND) {
      return Optional.empty();
    }
    return Optional.of(List.of());
  }

  private void transfer(SDNode node, List<Value> in) {
    long size = MemorySemantics.address(in.get(3));
    if (size == 0) {
      return;
    }
    MemOperand place = node.getAccess().orElseThrow().memOperand();
    long to = accesses.address(place, in.get(1));
    if (node.getOpcode() == FunctionOpcode.MEMORY_FILL) {
      accesses.memory().fill(place.addressSpace(), to, in.get(2), size);
      return;
    }
    long from = accesses.address(place, in.get(2));
    if (node.getOpcode() == FunctionOpcode.MEMORY_COPY
        && from != to
        && Math.abs(from - to) < size) {
      throw new UndefinedBehaviorException("the places of a copy overlap");
    }
    accesses.memory().copy(place.addressSpace(), to, from, size);
  }

  private Value nextArgument(EVT type, Value list) {
    VariadicSemantics variadic = new VariadicSemantics(accesses, list.type());
    long holder = MemorySemantics.address(list);
    long next = MemorySemantics.address(accesses.read(0, holder, list.type()));
    accesses.write(0, holder, Value.of(list.type(), variadic.after(type, next)));
    return variadic.read(type, next);
  }
}
