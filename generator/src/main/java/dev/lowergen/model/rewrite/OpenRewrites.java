package dev.lowergen.model.rewrite;

import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.runtime.rewrite.Instruction;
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

  public Rewrites at(Set<String> combination) {
    return where(guard -> guard.holdsFor(combination));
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
