package dev.lowergen.emit.cpp.setters;

import static java.util.stream.Collectors.joining;

import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Spells calls of setters, with a loop wherever LLVM takes no list or has a name for the keys. */
final class CallLoops {
  /** A loop is worth about so many items of a list. */
  private static final int LOOP_COST = 4;

  private static final String COUNTED_ROUTINES =
      "for (%s = {}; LC < RTLIB::UNKNOWN_LIBCALL; LC = RTLIB::Libcall(LC + 1))";

  /** The keys that a loop with this head runs through. */
  private record Range(String head, List<?> members) {}

  private final List<Range> typeRanges = new ArrayList<>();
  private final Range opcodes;
  private final Range routines;

  CallLoops(GuardedRules rules) {
    ReleaseApi api = ReleaseApi.of(rules.release());
    for (TypeGroup group : TypeGroup.values()) {
      typeRanges.add(new Range("for (%s : " + group.function() + "())", group.in(rules.release())));
    }
    opcodes =
        new Range(
            "for (%s = 0; Op < ISD::BUILTIN_OP_END; ++Op)", rules.tables().opcodesWithCells());
    routines =
        new Range(
            api.hasLibcallImpls() ? "for (%s : RTLIB::libcalls())" : COUNTED_ROUTINES,
            Stream.of(RTLIB.values()).filter(api::has).toList());
  }

  /** The statements for some calls that have one guard. */
  List<CppCode> spell(List<SetterCall> calls) {
    return fused(calls.stream().flatMap(call -> spell(call, List.of()).stream()).toList());
  }

  /** What is left to do of a call, inside the loops that gave its first arguments. */
  private List<CppCode> spell(SetterCall call, List<String> arguments) {
    int place = arguments.size();
    if (place == call.keys().size()) {
      List<String> all = call.value().isEmpty() ? arguments : with(arguments, call.value());
      return List.of(CppCode.of("%s(%s);".formatted(call.setter().name(), String.join(", ", all))));
    }
    Setter.Parameter parameter = call.setter().keys().get(place);
    Set<Object> keys = call.keys().get(place);
    Supplier<List<CppCode>> body = () -> spell(call, with(arguments, parameter.variable()));
    Set<Object> left = new LinkedHashSet<>(keys);
    List<CppCode> code = new ArrayList<>();
    for (Range range : chooseRanges(parameter, keys, left)) {
      List<?> skipped = range.members().stream().filter(key -> !keys.contains(key)).toList();
      code.add(
          CppCode.nest(
              range.head().formatted(parameter.declaration()),
              skipped.isEmpty()
                  ? body.get()
                  : List.of(CppCode.when(isNoneOf(parameter, skipped), body.get()))));
    }
    if (left.size() == 1) {
      code.addAll(spell(call, with(arguments, CppSpelling.constant(left.iterator().next()))));
    } else if (!left.isEmpty() && parameter.takesList()) {
      code.addAll(spell(call, with(arguments, list(left))));
    } else if (!left.isEmpty()) {
      code.add(
          CppCode.nest("for (" + parameter.declaration() + " : " + list(left) + ")", body.get()));
    }
    return code;
  }

  /** Takes the range that saves most, while any saves something, and its keys out of those left. */
  private List<Range> chooseRanges(Setter.Parameter parameter, Set<Object> keys, Set<Object> left) {
    List<Range> chosen = new ArrayList<>();
    List<Range> candidates = rangesFor(parameter, keys);
    while (left.size() > LOOP_COST) {
      Optional<Range> best =
          candidates.stream()
              .max(Comparator.comparingInt(range -> saving(range, keys, left)))
              .filter(range -> saving(range, keys, left) > LOOP_COST);
      if (best.isEmpty()) {
        break;
      }
      chosen.add(best.get());
      best.get().members().forEach(left::remove);
    }
    return chosen;
  }

  private List<Range> rangesFor(Setter.Parameter parameter, Set<Object> keys) {
    if (parameter.declaration().equals(Setter.OPCODE.declaration())) {
      return List.of(opcodes);
    } else if (parameter.equals(Setter.ROUTINE)) {
      // LLVM has routines that lowergen does not know, and only a rule for all can mean those too.
      return keys.containsAll(routines.members()) ? List.of(routines) : List.of();
    }
    return keys.iterator().next() instanceof EVT ? typeRanges : List.of();
  }

  /** An exception is harder to read than an item of a list, so it counts double. */
  private static int saving(Range range, Set<Object> keys, Set<Object> left) {
    return range.members().stream()
        .mapToInt(key -> left.contains(key) ? 1 : keys.contains(key) ? 0 : -2)
        .sum();
  }

  private static String isNoneOf(Setter.Parameter parameter, List<?> keys) {
    if (keys.size() == 1) {
      return parameter.variable() + " != " + CppSpelling.constant(keys.get(0));
    }
    String member = keys.get(0) instanceof EVT ? ".SimpleTy" : "";
    return "!is_contained(" + list(keys) + ", " + parameter.variable() + member + ")";
  }

  /**
   * Joins neighbours with the same head. A variable always stands for the same key of a table, so
   * no two turns of a loop write one cell.
   */
  private static List<CppCode> fused(List<CppCode> statements) {
    List<CppCode> result = new ArrayList<>();
    for (CppCode next : statements) {
      if (!result.isEmpty()
          && result.get(result.size() - 1) instanceof CppCode.Nest last
          && next instanceof CppCode.Nest nest
          && nest.head().equals(last.head())) {
        List<CppCode> both = Stream.concat(last.body().stream(), nest.body().stream()).toList();
        result.set(result.size() - 1, CppCode.nest(nest.head(), fused(both)));
      } else {
        result.add(next);
      }
    }
    return result;
  }

  private static String list(Collection<?> keys) {
    return keys.stream().map(CppSpelling::constant).collect(joining(", ", "{", "}"));
  }

  private static List<String> with(List<String> arguments, String next) {
    return Stream.concat(arguments.stream(), Stream.of(next)).toList();
  }
}
