package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.semantics.PartMeanings;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.RoutineMeanings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@link PartMeanings} and {@link RoutineMeanings}, for code that deals in {@link Value}s. */
final class ValueParts {
  private ValueParts() {}

  static List<Value> divide(Value value, List<EVT> parts, Junk junk) {
    return Value.from(
        fitting(
            () ->
                new PartMeanings<>(new ComputingAlgebra(junk)).divide(value.toConcrete(), parts)));
  }

  static Value join(EVT type, List<Value> parts) {
    return Value.from(fitting(() -> PartMeanings.join(type, Value.toConcrete(parts))));
  }

  static List<Value> joinResults(Prototype prototype, List<Value> parts) {
    return Value.from(fitting(() -> PartMeanings.joinResults(prototype, Value.toConcrete(parts))));
  }

  static Value argument(LibcallSignature.Parameter parameter, List<Value> parts) {
    return Value.from(
        RoutineMeanings.argument(
            new ComputingAlgebra(Junk.ZEROS), parameter, Value.toConcrete(parts)));
  }

  static Optional<List<Poisonable<Concrete>>> call(
      PureSemantics pure, LibCallSDNode call, List<Poisonable<Concrete>> parts) {
    return fitting(() -> new RoutineMeanings<>(pure.semantics()).call(call, parts));
  }

  /**
   * Parts that do not fit their value are a fault in the graph, and so are reported as undefined
   * behaviour.
   */
  private static <T> T fitting(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalStateException mismatch) {
      throw new UndefinedBehaviorException(String.valueOf(mismatch.getMessage()));
    }
  }
}
