package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.libcall.CallParts;
import dev.lowergen.runtime.libcall.Routine;
import dev.lowergen.runtime.semantics.Operation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The library routines, whose arguments and results come in legal parts. */
record LibrarySemantics(PureSemantics pure, Junk junk) {

  Optional<List<Value>> call(SDNode node, List<Value> parts) {
    LibCallSDNode call = (LibCallSDNode) node;
    return Routine.of(call.getRoutine())
        .map(routine -> call(routine, call.getSignature(), parts, call.getValueTypes()));
  }

  private List<Value> call(
      Routine routine, LibcallSignature signature, List<Value> parts, List<EVT> resultParts) {
    List<List<Value>> passed = gather(signature.parameterTypes(), parts, Value::type);
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < passed.size(); i++) {
      arguments.add(argument(signature.parameters().get(i), passed.get(i)));
    }
    List<List<EVT>> returned = gather(signature.results(), resultParts, type -> type);
    List<Value> results = compute(routine, signature, arguments);
    List<Value> divided = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      divided.addAll(PartLayout.divide(results.get(i), returned.get(i), junk));
    }
    return divided;
  }

  private static <T> List<List<T>> gather(List<EVT> values, List<T> parts, Function<T, EVT> type) {
    try {
      return CallParts.gather(values, parts, type);
    } catch (IllegalStateException mismatch) {
      throw new UndefinedBehaviorException(String.valueOf(mismatch.getMessage()));
    }
  }

  /** A real routine reads the whole register, and may do anything if that is not extended. */
  static Value argument(LibcallSignature.Parameter parameter, List<Value> parts) {
    Value value = Value.join(parameter.type(), parts);
    Value register =
        Value.join(EVT.getIntegerVT(parts.stream().mapToInt(Value::width).sum()), parts);
    if (register.width() <= value.width() || value.isPoison()) {
      return value;
    }
    Optional<BigInteger> wanted =
        switch (parameter.extension()) {
          case NONE -> Optional.empty();
          case SIGN -> Optional.of(value.signed());
          case ZERO -> Optional.of(value.bits());
        };
    if (wanted.isPresent() && !register.equals(Value.of(register.type(), wanted.get()))) {
      throw new UndefinedBehaviorException(
          "the routine takes its %s %s-extended to %s, and gets %s"
              .formatted(
                  parameter.type(),
                  parameter.extension() == LibcallSignature.Extension.SIGN ? "sign" : "zero",
                  register.type(),
                  register));
    }
    return value;
  }

  List<Value> compute(Routine routine, LibcallSignature signature, List<Value> arguments) {
    EVT type = signature.results().get(0);
    if (routine.code().isPresent()) {
      CondCode test = signature.resultTest().orElseThrow();
      return List.of(
          pure.compare(routine.code().get(), arguments.get(0), arguments.get(1))
              .map(holds -> Value.of(type, comparisonResult(test, holds)))
              .orElse(Value.poison(type)));
    } else if (routine.opcode() == ISD.CTLZ_ZERO_UNDEF) {
      return List.of(
          pure.apply(routine.opcode(), arguments.get(0).type(), arguments.get(0)).slice(type, 0));
    }
    return pure.evaluate(
        new Operation(routine.opcode(), routine.results(), Attribute.NONE), arguments);
  }

  /** Only the result's sign is promised, so this takes any that would do. */
  private int comparisonResult(CondCode test, boolean holds) {
    int[] fitting = IntStream.of(-2, 0, 2).filter(r -> test.holdsFor(r) == holds).toArray();
    return fitting[junk.choose() ? 0 : fitting.length - 1];
  }
}
