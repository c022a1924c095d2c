package dev.lowergen.model.rewrite;

import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** {@link Rewrites} in which each part holds for some combinations of features. */
public record OpenRewrites(
    List<Guarded<RewriteRule>> rules,
    List<Guarded<Instruction>> instructions,
    Map<String, Cases<List<String>>> registers,
    List<JavaMethod> methods) {

  /** The same rules for every combination. */
  public static OpenRewrites of(Rewrites fixed) {
    Map<String, Cases<List<String>>> lists = new LinkedHashMap<>();
    fixed.registers().forEach((name, list) -> lists.put(name, Cases.of(list)));
    return new OpenRewrites(
        always(fixed.rules()), always(fixed.instructions()), lists, fixed.methods());
  }

  private static <T> List<Guarded<T>> always(List<T> all) {
    return all.stream().map(each -> new Guarded<>(Guard.ALWAYS, each)).toList();
  }

  public Rewrites at(Set<String> combination) {
    return where(guard -> guard.holdsFor(combination));
  }

  /** What any of some combinations has, with the test of each rule's guard in its condition. */
  public Rewrites withConditions(Guard given) {
    Map<Opcode, Guard> exists = new HashMap<>();
    instructions.forEach(each -> exists.put(each.value(), each.guard()));
    Map<List<Guard>, Condition> tests = new HashMap<>();
    List<RewriteRule> tested = new ArrayList<>();
    for (Guarded<RewriteRule> rule : rules) {
      // A node of an instruction shows that the target has it.
      Guard known = given.and(exists.getOrDefault(rule.value().rootOpcodes().get(0), given));
      if (rule.guard().overlaps(known)) {
        Condition test =
            tests.computeIfAbsent(
                List.of(rule.guard(), known), first -> rule.guard().conditionGiven(known));
        tested.add(rule.value().onlyIf(test));
      }
    }
    Rewrites all = where(given::overlaps);
    return new Rewrites(tested, all.instructions(), all.registers(), methods);
  }

  /** The parts whose guards pass a test. Of a class's lists of registers, it takes the first. */
  public Rewrites where(Predicate<Guard> test) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    registers.forEach(
        (name, cases) -> passing(cases.all(), test).forEach(list -> lists.putIfAbsent(name, list)));
    return new Rewrites(passing(rules, test), passing(instructions, test), lists, methods);
  }

  private static <T> List<T> passing(List<Guarded<T>> all, Predicate<Guard> test) {
    return all.stream().filter(each -> test.test(each.guard())).map(Guarded::value).toList();
  }
}
