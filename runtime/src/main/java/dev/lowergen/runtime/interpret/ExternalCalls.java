package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Calls what a program does not define: the user's functions, and those that the legalizer calls.
 */
record ExternalCalls(
    MemorySemantics accesses,
    EVT pointer,
    CallStack stack,
    Map<String, ExternalFunction> supplied) {
  /** Takes the operands of a call node, and gives its values. */
  List<Value> call(String name, Attribute.Callee callee, List<Value> operands) {
    ExternalFunction function = supplied.get(name);
    if (function == null) {
      function =
          SupportRoutines.find(name, callee)
              .orElseThrow(
                  () ->
                      new UnsupportedOperationException(
                          "the program calls "
                              + new Attribute.Symbol(name)
                              + ", which it does not define"));
    }
    long before = stack.pointer();
    FunctionType type = callee.type();
    ValuePassing passing = new ValuePassing(accesses, stack);
    List<List<Value>> parts = ValuePassing.group(type.parameters(), operands);
    List<Value> arguments =
        IntStream.range(0, parts.size())
            .mapToObj(i -> passing.join(type.parameters().get(i), parts.get(i)))
            .toList();
    int declared = type.declared().size();
    long variadic =
        type.variadicFrom().isEmpty()
            ? 0
            : new VariadicSemantics(accesses, pointer)
                .write(arguments.subList(declared, arguments.size()), stack);
    List<EVT> wanted = type.results().stream().map(FunctionType.Parameter::type).toList();
    List<Value> results =
        function.call(
            new ExternalCall(accesses, pointer, arguments.subList(0, declared), variadic, wanted));
    if (!results.stream().map(Value::type).toList().equals(wanted)) {
      throw new UndefinedBehaviorException(
          name
              + " gives "
              + results.stream().map(Value::type).toList()
              + ", and the call expects "
              + wanted);
    }
    stack.moveTo(before);
    return passing.give(type, operands, results);
  }
}
