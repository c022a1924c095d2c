package dev.lowergen.check.findings;

import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import java.util.List;
import java.util.stream.Stream;

/** Looks for one kind of mistake. */
public interface Check {
  void run(List<WriteHistory> defs, Findings findings);

  /**
   * For a check that reports useless lines: where the lines are of use. One combination of each
   * guard is tried, so that no line is reported for want of the right features.
   */
  default Stream<Guard> needed(OpenTarget open) {
    return Stream.empty();
  }

  /** A check that needs only one def or combination to be sure of a mistake. */
  interface OfEachDef extends Check {
    void run(WriteHistory def, Findings findings);

    /** Finds mistakes in all combinations at once, so that one which has each can be tried. */
    default Stream<Guarded<Mistake>> foresee(OpenTarget open) {
      return Stream.empty();
    }

    @Override
    default void run(List<WriteHistory> defs, Findings findings) {
      defs.forEach(def -> run(def, findings));
    }
  }
}
