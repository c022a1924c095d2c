package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Identifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A name and its value. The value is computed at first use, so fields settle in any order. */
public final class Binding {
  private enum State {
    UNASSIGNED,
    WAITING,
    COMPUTING,
    DONE
  }

  private final Identifier name;
  private final Supplier<Value> definition;
  private State state = State.WAITING;
  private boolean variable;

  /** Null after the state is DONE if the definition has a mistake. */
  private @Nullable Value value;

  public Binding(Identifier name, Supplier<Value> definition) {
    this.name = name;
    this.definition = definition;
  }

  public static Binding of(Identifier name, Value value) {
    Binding binding = new Binding(name, () -> value);
    binding.value = value;
    binding.state = State.DONE;
    return binding;
  }

  /** Lets assignments change this. */
  public Binding asVariable() {
    variable = true;
    return this;
  }

  /** If the new value has a mistake, the variable is left without one and its uses say nothing. */
  public void assign(Span place, Supplier<Value> next, Evaluation evaluation) {
    if (!variable) {
      throw evaluation.mistake(
          new Diagnostic(Code.MISPLACED, place, "'" + name + "' cannot change, as a 'var' can")
              .withNote(name.span(), "declared here"));
    }
    Value assigned = null;
    try {
      assigned = next.get();
    } finally {
      value = assigned;
      state = State.DONE;
    }
  }

  /** A variable that is yet to be assigned. */
  public static Binding unassigned(Identifier name) {
    Binding binding = new Binding(name, Value::none).asVariable();
    binding.state = State.UNASSIGNED;
    return binding;
  }

  public Identifier name() {
    return name;
  }

  /** Computes the value now, at the place of its declaration. */
  public Value settle(Span use, Evaluation evaluation) {
    if (state == State.COMPUTING) {
      throw evaluation.mistake(Code.CYCLE, use, "'" + name + "' is defined in terms of itself");
    }
    if (state == State.WAITING) {
      state = State.COMPUTING;
      try {
        value = definition.get();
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
    if (state == State.UNASSIGNED) {
      throw evaluation.mistake(Code.BAD_VALUE, use, "'" + name + "' has no value yet");
    }
    if (state == State.WAITING && evaluation.isRunningRules()) {
      throw evaluation.mistake(
          new Diagnostic(Code.UNKNOWN_NAME, use, "'" + name + "' is used before its defvar")
              .withNote(name.span(), "declared here"));
    }
    return settle(use, evaluation);
  }
}
