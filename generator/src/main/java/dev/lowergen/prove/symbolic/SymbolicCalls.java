package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.semantics.AtomicMeanings;
import dev.lowergen.runtime.semantics.AtomicRoutine;
import dev.lowergen.runtime.semantics.PartMeanings;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.RoutineMeanings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Calls of the library's atomic routines. The solver knows the meaning of no other call. */
record SymbolicCalls(AtomicMeanings<SmtTerm> atomics, SymbolicAlgebra algebra) {
  /**
   * The results without the chain. Nothing for another routine, or if a value goes by reference.
   */
  Optional<List<Poisonable<SmtTerm>>> evaluate(
      Attribute.Callee callee, List<Poisonable<SmtTerm>> parts) {
    FunctionType type = callee.type();
    boolean isDirect =
        Stream.concat(type.parameters().stream(), type.results().stream())
            .noneMatch(FunctionType.Parameter::isByReference);
    return callee
        .routine()
        .filter(call -> isDirect)
        .flatMap(call -> call.routine().defaultName())
        .flatMap(AtomicRoutine::named)
        .map(routine -> call(routine, type, parts.iterator()));
  }

  private List<Poisonable<SmtTerm>> call(
      AtomicRoutine routine, FunctionType type, Iterator<Poisonable<SmtTerm>> parts) {
    List<Poisonable<SmtTerm>> arguments = new ArrayList<>();
    for (FunctionType.Parameter parameter : type.parameters()) {
      arguments.add(
          RoutineMeanings.argument(
              algebra,
              new LibcallSignature.Parameter(parameter.type(), parameter.extension()),
              parameter.partTypes().stream().map(part -> parts.next()).toList()));
    }
    List<EVT> wanted = type.results().stream().map(FunctionType.Parameter::type).toList();
    return atomics.call(routine, arguments::get, wanted).stream()
        .flatMap(
            result ->
                new PartMeanings<>(algebra)
                    .divide(result, type.results().get(0).partTypes()).stream())
        .toList();
  }
}
