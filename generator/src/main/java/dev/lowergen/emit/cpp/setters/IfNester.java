package dev.lowergen.emit.cpp.setters;

import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts guarded calls into nested {@code if}s, so that neighbours test what they share once. */
final class IfNester {
  private final Features features;
  private final CppSpelling spelling;
  private final CallLoops loops;

  IfNester(GuardedRules rules, CppSpelling spelling) {
    this.features = rules.features();
    this.spelling = spelling;
    this.loops = new CallLoops(rules);
  }

  /** The statements for some calls, in a place that just the {@code given} combinations reach. */
  List<CppCode> nest(List<SetterCall> calls, Guard given) {
    List<CppCode> code = new ArrayList<>();
    List<SetterCall> rest = calls;
    while (!rest.isEmpty()) {
      int plain = countLeading(rest, given::equals);
      int taken = plain > 0 ? plain : addIf(rest, given, code);
      code.addAll(loops.spell(rest.subList(0, plain)));
      rest = rest.subList(taken, rest.size());
    }
    return code;
  }

  /** Opens with the tests of the first call that most others share. Returns how many it holds. */
  private int addIf(List<SetterCall> calls, Guard given, List<CppCode> code) {
    Condition whole = calls.get(0).guard().conditionGiven(given);
    List<Condition> parts =
        whole instanceof Condition.Joined joined && joined.needsAll()
            ? joined.parts()
            : List.of(whole);
    int inside = parts.stream().mapToInt(part -> countSharing(calls, part)).max().orElseThrow();
    Condition test =
        Condition.join(
            true, parts.stream().filter(part -> countSharing(calls, part) == inside).toList());
    Guard holds = guardOf(test);
    List<SetterCall> after = calls.subList(inside, calls.size());
    int outside = countLeading(after, guard -> !guard.overlaps(holds));
    List<CppCode> yes = nest(calls.subList(0, inside), given.and(holds));
    List<CppCode> no = nest(after.subList(0, outside), given.without(holds));
    boolean readsBetterTurned =
        test instanceof Condition.Is one
            && !one.isOn()
            && no.stream().anyMatch(each -> !each.isIf());
    code.add(
        readsBetterTurned
            ? new CppCode.Nest("if (" + spelling.condition(test.not()) + ")", no, yes)
            : new CppCode.Nest("if (" + spelling.condition(test) + ")", yes, no));
    return inside + outside;
  }

  private int countSharing(List<SetterCall> calls, Condition test) {
    Guard holds = guardOf(test);
    return countLeading(calls, guard -> guard.without(holds).isNever());
  }

  private static int countLeading(List<SetterCall> calls, Predicate<Guard> test) {
    return (int) calls.stream().map(SetterCall::guard).takeWhile(test).count();
  }

  private Guard guardOf(Condition condition) {
    if (condition instanceof Condition.Is test) {
      Guard isOn = features.isOn(test.feature());
      return test.isOn() ? isOn : isOn.not();
    }
    Condition.Joined joined = (Condition.Joined) condition;
    Stream<Guard> parts = joined.parts().stream().map(this::guardOf);
    return joined.needsAll()
        ? parts.reduce(Guard.ALWAYS, Guard::and)
        : parts.reduce(Guard.NEVER, Guard::or);
  }
}
