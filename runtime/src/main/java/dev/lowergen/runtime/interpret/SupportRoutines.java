package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.libcall.Routine;
import dev.lowergen.runtime.semantics.AtomicMeanings;
import dev.lowergen.runtime.semantics.AtomicRoutine;
import dev.lowergen.runtime.semantics.RoutineMeanings;
import java.util.List;
import java.util.Optional;

/** The routines that a legalized program may call, and which every run therefore has. */
final class SupportRoutines {

  private SupportRoutines() {}

  /** A call that the legalizer made says which routine it means, whatever the target names it. */
  static Optional<ExternalFunction> find(String symbol, Attribute.Callee callee) {
    Optional<RTLIB> meant = callee.routine().map(Attribute.Call::routine);
    Optional<Routine> routine = meant.isPresent() ? Routine.of(meant.get()) : Routine.named(symbol);
    if (routine.isPresent()) {
      LibcallSignature signature =
          callee
              .routine()
              .flatMap(Attribute.Call::signature)
              .orElseGet(routine.get()::usualSignature);
      return Optional.of(call -> arithmetic(routine.get(), signature, call));
    }
    String name = meant.flatMap(RTLIB::defaultName).orElse(symbol);
    Optional<AtomicRoutine> atomic = AtomicRoutine.named(name);
    if (atomic.isPresent()) {
      return Optional.of(call -> atomic(atomic.get(), call));
    }
    return Optional.ofNullable(
        switch (name) {
          case "memcpy", "memmove" -> SupportRoutines::move;
          case "memset" -> SupportRoutines::fill;
          case "abort" -> SupportRoutines::abort;
          case "__sync_synchronize" -> call -> List.of();
          default -> (ExternalFunction) null;
        });
  }

  private static List<Value> arithmetic(
      Routine routine, LibcallSignature signature, ExternalCall call) {
    if (!call.arguments().stream().map(Value::type).toList().equals(signature.parameterTypes())) {
      throw new UndefinedBehaviorException("the routine takes " + signature.parameterTypes());
    }
    PureSemantics pure = call.accesses().pure();
    return Value.from(
        new RoutineMeanings<>(pure.semantics())
            .compute(routine, signature, Value.toConcrete(call.arguments())));
  }

  private static List<Value> move(ExternalCall call) {
    call.memory().copy(0, call.number(0), call.number(1), call.number(2));
    return call.giving(call.number(0));
  }

  private static List<Value> fill(ExternalCall call) {
    call.memory().fill(0, call.number(0), call.argument(1), call.number(2));
    return call.giving(call.number(0));
  }

  private static List<Value> abort(ExternalCall call) {
    throw new UndefinedBehaviorException("the program aborts");
  }

  private static List<Value> atomic(AtomicRoutine routine, ExternalCall call) {
    return Value.from(
        new AtomicMeanings<>(call.accesses().meanings())
            .call(routine, index -> call.argument(index).toConcrete(), call.resultTypes()));
  }
}
