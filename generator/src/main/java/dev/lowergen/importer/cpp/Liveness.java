package dev.lowergen.importer.cpp;

import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps that can affect a table: the rules and gaps, and all that they depend on through
 * values, choices, jumps and calls. Order is ignored, so it errs only toward keeping a step.
 */
final class Liveness {
  private final Set<Step> kept = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Symbol> live = new HashSet<>();
  private final Set<Symbol> assigned = new HashSet<>();

  /** The routines that change the tables, or a variable outside them that matters. */
  private final Set<Routine> effective = new HashSet<>();

  private final Budget budget;

  Liveness(Pass pass) {
    budget = pass.budget;
    Routine top = new Routine("", Plain.VOID, List.of());
    for (Routine constructor : pass.constructors) {
      live.add(constructor.symbol);
      Stream.ofNullable(constructor.parent)
          .flatMap(run -> run.terms().stream())
          .forEach(this::need);
    }
    for (int known = -1; known != size(); ) {
      known = size();
      budget.charge(Cost.VISIT, pass.routines.size() + pass.fields.size());
      pass.top.forEach(step -> visit(step, top));
      pass.inherited.values().forEach(step -> visit(step, top));
      pass.routines.forEach(routine -> routine.body.forEach(step -> visit(step, routine)));
      pass.fields.values().stream()
          .filter(field -> isLive(field.symbol()))
          .forEach(field -> field.value().ifPresent(this::need));
    }
  }

  private int size() {
    return kept.size() + live.size() + effective.size();
  }

  boolean isKept(Step step) {
    return kept.contains(step);
  }

  boolean isLive(Symbol symbol) {
    return live.contains(symbol);
  }

  boolean isAssigned(Symbol symbol) {
    return assigned.contains(symbol);
  }

  private boolean visit(Step step, Routine routine) {
    budget.charge(Cost.VISIT, 2);
    step.terms().forEach(term -> budget.charge(Cost.COPY, 1 + term.needs().size()));
    boolean keep = false;
    for (Step inner : step.body()) {
      keep |= visit(inner, routine);
    }
    boolean hasEffect = hasEffect(step, routine);
    if (hasEffect) {
      effective.add(routine);
    }
    if (!(keep || hasEffect || matters(step))) {
      return false;
    }
    kept.add(step);
    step.terms().forEach(this::need);
    if (step instanceof Step.Labelled labelled) {
      live.add(labelled.label());
    } else if (step instanceof Step.Run run) {
      live.add(run.routine().symbol);
    } else if (step instanceof Step.Assign assignment) {
      live.add(assignment.variable());
      assigned.add(assignment.variable());
    }
    return true;
  }

  private void need(Term term) {
    term.needs().stream().filter(Symbol.class::isInstance).forEach(need -> live.add((Symbol) need));
  }

  /** Whether a step does something that shows outside its routine. */
  private boolean hasEffect(Step step, Routine routine) {
    if (step instanceof Step.Gap gap) {
      return gap.onlyFor() == null || isOutside(gap.onlyFor(), routine);
    }
    return (step instanceof Step.Rule rule && rule.onlyFor() == null)
        || (step instanceof Step.Run run && effective.contains(run.routine()))
        || (step instanceof Step.Assign assignment && isOutside(assignment.variable(), routine))
        || step.terms().stream()
            .flatMap(term -> term.needs().stream())
            .anyMatch(need -> need instanceof Symbol symbol && effective.contains(symbol.routine));
  }

  private boolean isOutside(Symbol symbol, Routine routine) {
    return isLive(symbol) && !routine.equals(symbol.owner) && !routine.equals(symbol.routine);
  }

  /** Whether a step serves something that is live. */
  private boolean matters(Step step) {
    if (step instanceof Step.Define lambda) {
      return lambda.routines().stream().anyMatch(routine -> isLive(routine.symbol));
    }
    return live.contains(served(step));
  }

  private static @Nullable Symbol served(Step step) {
    if (step instanceof Step.Declare declaration) {
      return declaration.variable();
    } else if (step instanceof Step.Assign assignment) {
      return assignment.variable();
    } else if (step instanceof Step.Jump jump) {
      return jump.out();
    } else if (step instanceof Step.Case label) {
      return label.label();
    } else if (step instanceof Step.Rule rule) {
      return rule.onlyFor();
    }
    return step instanceof Step.Gap gap ? gap.onlyFor() : null;
  }
}
