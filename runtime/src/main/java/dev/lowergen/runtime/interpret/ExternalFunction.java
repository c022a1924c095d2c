package dev.lowergen.runtime.interpret;

import java.util.List;

/** A function that a program calls and does not define, written in Java. */
@FunctionalInterface
public interface ExternalFunction {
  /**
   * Runs the function, and returns a value for each of the call's {@linkplain
   * ExternalCall#resultTypes results}. Values are whole, whether the program is legalized or not.
   *
   * @throws UndefinedBehaviorException if the call has no meaning
   */
  List<Value> call(ExternalCall call);
}
