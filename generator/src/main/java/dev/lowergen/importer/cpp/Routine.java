package dev.lowergen.importer.cpp;

import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A constructor, helper or lambda, as translated for arguments of certain sorts. */
final class Routine {
  record Parameter(String type, Symbol symbol) {}

  final Symbol symbol;
  final List<String> comments;
  final List<Parameter> parameters = new ArrayList<>();
  final List<Step> body = new ArrayList<>();

  /** For a lambda with no declared type, {@code AUTO} until its first {@code return}. */
  Sort result;

  /** For a constructor, the call of its base's. */
  Step.@Nullable Run parent;

  /** False while its body is being translated, which a recursive call sees. */
  boolean isComplete;

  Routine(String name, Sort result, List<String> comments) {
    this.symbol = new Symbol(name, null);
    this.result = result;
    this.comments = comments;
    symbol.routine = this;
  }

  boolean returnsReference() {
    return symbol.type != null && symbol.type.isReference();
  }

  /**
   * Whether a call may change one of some variables, itself or through the helpers that it calls.
   */
  boolean mayChange(Predicate<Symbol> isWatched, Budget budget) {
    Set<Routine> seen = new HashSet<>(List.of(this));
    Deque<Step> pending = new ArrayDeque<>(body);
    while (!pending.isEmpty()) {
      budget.charge(Budget.Cost.VISIT, 1);
      Step step = pending.pop();
      Symbol changed =
          step instanceof Step.Assign assignment
              ? assignment.variable()
              : step instanceof Step.Gap gap ? gap.onlyFor() : null;
      if (changed != null && isWatched.test(changed)) {
        return true;
      }
      pending.addAll(step.body());
      Stream.concat(
              step instanceof Step.Run run ? Stream.of(run.routine()) : Stream.empty(),
              step.terms().stream().flatMap(Term::callees))
          .filter(seen::add)
          .forEach(callee -> pending.addAll(callee.body));
    }
    return !seen.stream().allMatch(routine -> routine.isComplete);
  }
}
