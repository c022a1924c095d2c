package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Semantics;
import java.util.List;
import java.util.Optional;

/** The {@link Semantics} that compute, for code that deals in {@link Value}s. */
record PureSemantics(Semantics<Concrete> semantics, Conventions conventions, Junk junk) {

  PureSemantics(Conventions conventions, Junk junk) {
    this(conventions, new FloatSemantics(junk, false));
  }

  PureSemantics(Conventions conventions, FloatSemantics floats) {
    this(
        new Semantics<>(new ComputingAlgebra(floats.junk()), floats, conventions),
        conventions,
        floats.junk());
  }

  List<Value> evaluate(Operation operation, List<Value> in) {
    return Value.from(semantics.evaluate(operation, Value.toConcrete(in)));
  }

  Value apply(ISD opcode, EVT type, Value... operands) {
    return Value.from(semantics.apply(opcode, type, Value.toConcrete(List.of(operands))));
  }

  Value inMemoryOrder(Value value) {
    return Value.from(semantics.inMemoryOrder(value.toConcrete()));
  }

  /** Empty if the answer is poison, as for {@link #truth}. */
  Optional<Boolean> compare(CondCode code, Value a, Value b) {
    return answer(semantics.compare(code, a.toConcrete(), b.toConcrete()));
  }

  Optional<Boolean> truth(Value condition) {
    return answer(semantics.truth(condition.toConcrete()));
  }

  private static Optional<Boolean> answer(Poisonable<Concrete> truth) {
    return truth.poison().isSet() ? Optional.empty() : Optional.of(truth.bits().isSet());
  }
}
