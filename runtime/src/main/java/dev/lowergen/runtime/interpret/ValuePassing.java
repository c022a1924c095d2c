package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Turns whole values into the parts that a {@link FunctionType} passes them in, and back. */
record ValuePassing(MemorySemantics accesses, CallStack stack) {
  /** Groups a flat list of parts by the value that each belongs to. */
  static List<List<Value>> group(List<Parameter> values, List<Value> parts) {
    List<List<Value>> groups = new ArrayList<>();
    int next = 0;
    for (Parameter value : values) {
      int end = next + Math.max(1, value.pieces().size());
      groups.add(parts.subList(next, end));
      next = end;
    }
    return groups;
  }

  /**
   * Joins parts into a value. Wrongly extended parts are undefined behaviour, since a real callee
   * relies on the extension.
   */
  Value join(Parameter value, List<Value> parts) {
    if (value.pieces().isEmpty()) {
      return parts.get(0);
    } else if (value.isByReference()) {
      return accesses.read(0, MemorySemantics.address(parts.get(0)), value.type());
    }
    return value.type().isVector()
        ? ValueParts.join(value.type(), parts)
        : ValueParts.argument(
            new LibcallSignature.Parameter(value.type(), value.extension()), parts);
  }

  /** The parts of a value. One that goes by reference gets an object on the stack. */
  List<Value> divide(Parameter as, Value value) {
    if (as.pieces().isEmpty()) {
      return List.of(value);
    } else if (as.isByReference()) {
      return List.of(Value.of(as.pieces().get(0).type(), stack.push(value, accesses)));
    }
    EVT all = EVT.getIntegerVT(as.partTypes().stream().mapToInt(EVT::getSizeInBits).sum());
    Value extended =
        switch (as.extension()) {
          case NONE -> value;
          case SIGN -> new Value(all, value.signed(), value.poison());
          case ZERO -> value.slice(all, 0);
        };
    return ValueParts.divide(
        value.type().isVector() ? value : extended, as.partTypes(), accesses.pure().junk());
  }

  /**
   * The operands of a call with these arguments, with room for the results that go by reference.
   */
  List<Value> operands(FunctionType type, List<Value> arguments) {
    List<Value> parts = new ArrayList<>();
    List<Parameter> inputs = type.inputs();
    for (int i = 0; i < inputs.size(); i++) {
      parts.addAll(
          divide(
              inputs.get(i),
              i < arguments.size()
                  ? arguments.get(i)
                  : accesses.pure().junk().value(inputs.get(i).type())));
    }
    return parts;
  }

  /** The whole results of a call, from its operands and the parts that it returned. */
  List<Value> results(FunctionType type, List<Value> operands, List<Value> given) {
    Iterator<List<Value>> inMemory = addressesOfResults(type, operands);
    Iterator<List<Value>> inRegisters = group(type.outputs(), given).iterator();
    return type.results().stream()
        .map(result -> join(result, (result.isByReference() ? inMemory : inRegisters).next()))
        .toList();
  }

  /**
   * The reverse of {@link #results}: the parts that a call returns. Results passed by reference are
   * written to memory.
   */
  List<Value> give(FunctionType type, List<Value> operands, List<Value> results) {
    Iterator<List<Value>> inMemory = addressesOfResults(type, operands);
    List<Value> given = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      if (type.results().get(i).isByReference()) {
        accesses.write(0, MemorySemantics.address(inMemory.next().get(0)), results.get(i));
      } else {
        given.addAll(divide(type.results().get(i), results.get(i)));
      }
    }
    return given;
  }

  private static Iterator<List<Value>> addressesOfResults(FunctionType type, List<Value> operands) {
    return group(type.inputs(), operands).listIterator(type.parameters().size());
  }
}
