package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.syntax.Identifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A name and its value, which may depend on features. The value is computed at first use, so fields
 * settle in any order.
 */
public final class Binding {
  private enum State {
    WAITING,
    COMPUTING,
    DONE
  }

  private final Identifier name;
  private final Supplier<Value> definition;
  private State state = State.WAITING;
  private boolean variable;
  private boolean field;
  private boolean reentrant;

  /** The combinations of features that have the declaration. */
  private Guard home = Guard.ALWAYS;

  /** Null after the state is DONE if the definition has a mistake. */
  private @Nullable Cases<Value> value;

  public Binding(Identifier name, Supplier<Value> definition) {
    this.name = name;
    this.definition = definition;
  }

  public static Binding of(Identifier name, Value value) {
    return of(name, Cases.of(value));
  }

  public static Binding of(Identifier name, Cases<Value> value) {
    Binding binding = new Binding(name, Value::none);
    binding.value = value;
    binding.state = State.DONE;
    return binding;
  }

  /** A variable that is yet to be assigned. */
  public static Binding unassigned(Identifier name) {
    return of(name, Cases.none()).asVariable();
  }

  /** Lets assignments change this. */
  public Binding asVariable() {
    variable = true;
    return this;
  }

  public Binding asField() {
    field = true;
    return this;
  }

  /** Lets the definition use this very name, in which case it is asked again. */
  public Binding asReentrant() {
    reentrant = true;
    return this;
  }

  public boolean isBeingComputed() {
    return state == State.COMPUTING;
  }

  public boolean isField() {
    return field;
  }

  public Identifier name() {
    return name;
  }

  void declareFor(Guard combinations) {
    home = combinations;
  }

  /** If the new value has a mistake, the variable is left without one and its uses say nothing. */
  public void assign(Span place, Supplier<Value> next, Evaluation evaluation) {
    if (!variable) {
      throw evaluation.mistake(
          new Diagnostic(Code.MISPLACED, place, "'" + name + "' cannot change, as a 'var' can")
              .withNote(name.span(), "declared here"));
    }
    Cases<Value> assigned = null;
    try {
      assigned = evaluation.branching().cases(next);
    } finally {
      value = value == null || assigned == null ? assigned : value.overriddenBy(assigned);
      state = State.DONE;
    }
  }

  /** Computes the value now, at the place of its declaration. */
  public Cases<Value> settle(Span use, Evaluation evaluation) {
    return settle(use, evaluation, evaluation.branching().guard());
  }

  private Cases<Value> settle(Span use, Evaluation evaluation, Guard combinations) {
    if (state == State.COMPUTING) {
      if (reentrant) {
        return Cases.of(definition.get());
      }
      throw evaluation.mistake(Code.CYCLE, use, "'" + name + "' is defined in terms of itself");
    }
    if (state == State.WAITING) {
      state = State.COMPUTING;
      try {
        value = evaluation.branching().casesWhere(combinations, definition);
      } finally {
        state = State.DONE;
      }
    }
    if (value == null) {
      throw new Abandoned();
    }
    return value;
  }

  /**
   * The value for a use of the name. Once rules run, a use before the declaration is a mistake,
   * because the definition might read the tables too early.
   */
  public Value use(Span use, Evaluation evaluation) {
    if (state == State.WAITING && evaluation.isRunningRules()) {
      throw evaluation.mistake(
          new Diagnostic(Code.UNKNOWN_NAME, use, "'" + name + "' is used before its defvar")
              .withNote(name.span(), "declared here"));
    }
    return evaluation
        .branching()
        .forks()
        .pick(settle(use, evaluation, home))
        .orElseThrow(
            () -> evaluation.mistake(Code.BAD_VALUE, use, "'" + name + "' has no value yet"));
  }
}
