package dev.lowergen.emit.cpp.hooks;

import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Writes the statements that return a hook's answer, which may depend on features and on a type.
 */
final class ReturnStatements {
  /** The answer of a type for which the statements that follow are right. */
  static final String AS_USUAL = "";

  private final GuardedRules rules;
  private final CppSpelling spelling;

  ReturnStatements(GuardedRules rules, CppSpelling spelling) {
    this.rules = rules;
    this.spelling = spelling;
  }

  /** Returns what a question gives, which is C++ or {@link #AS_USUAL}. */
  List<CppCode> returning(Supplier<String> question) {
    return returning(rules.ask(question));
  }

  /** Returns whether a guard holds. */
  CppCode returningWhether(Guard guard) {
    return CppCode.of(
        "return %s;".formatted(spelling.condition(guard.conditionGiven(rules.allowed()))));
  }

  private List<CppCode> returning(Cases<String> answers) {
    List<CppCode> code = new ArrayList<>();
    Guard left = rules.allowed();
    for (Guarded<String> each : answers.all()) {
      if (!each.value().equals(AS_USUAL)) {
        Condition test = each.guard().conditionGiven(left);
        CppCode answer = CppCode.of("return %s;".formatted(each.value()));
        code.add(
            test.isAlways() ? answer : CppCode.when(spelling.condition(test), List.of(answer)));
        left = left.without(each.guard());
      }
    }
    return code;
  }

  /**
   * Likewise for each of some types, in a switch whose default is the commonest answer. Gives
   * nothing if all are as usual.
   *
   * @param type an MVT in C++ that is one of those types
   */
  List<CppCode> byType(String type, List<EVT> types, Function<EVT, String> question) {
    Map<Cases<String>, List<String>> alike = new LinkedHashMap<>();
    for (EVT each : types) {
      List<Guarded<String>> answers = new ArrayList<>(rules.ask(() -> question.apply(each)).all());
      answers.sort(Comparator.comparing(Guarded::value));
      alike
          .computeIfAbsent(new Cases<>(answers), first -> new ArrayList<>())
          .add(CppSpelling.constant(each));
    }
    if (alike.size() <= 1) {
      return alike.keySet().stream().flatMap(only -> returning(only).stream()).toList();
    }
    Cases<String> commonest =
        Collections.max(alike.entrySet(), Comparator.comparingInt(e -> e.getValue().size()))
            .getKey();
    alike.remove(commonest);
    alike.put(commonest, List.of());
    List<CppCode.Arm> arms = new ArrayList<>();
    alike.forEach(
        (answers, constants) -> {
          List<CppCode> body = new ArrayList<>(returning(answers));
          if (answers.values().contains(AS_USUAL)) {
            body.add(CppCode.of("break;"));
          }
          arms.add(new CppCode.Arm(constants, body));
        });
    return List.of(new CppCode.Switch(type + ".SimpleTy", arms));
  }

  /** Like {@link #byType}, where {@code VT} is an EVT that is one of the types if a test holds. */
  List<CppCode> bySimpleType(String test, List<EVT> types, Function<EVT, String> question) {
    List<CppCode> body = byType("VT.getSimpleVT()", types, question);
    return body.isEmpty() ? body : List.of(CppCode.when(test, body));
  }
}
