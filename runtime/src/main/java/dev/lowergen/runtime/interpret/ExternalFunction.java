package dev.lowergen.runtime.interpret;

import java.util.List;

/**
 * The Java implementation of a function that a program calls but does not define. Supply it with
 * {@link ProgramInterpreter#withExternal}.
 */
@FunctionalInterface
public interface ExternalFunction {
  /**
   * Runs the function, and returns a value for each of the call's {@linkplain
   * ExternalCall#resultTypes result types}. Arguments and results are never split into parts, even
   * in a legalized program.
   *
   * @throws UndefinedBehaviorException if the call has no meaning
   */
  List<Value> call(ExternalCall call);
}
