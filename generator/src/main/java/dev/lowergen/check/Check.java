package dev.lowergen.check;

import dev.lowergen.check.combinations.Suspects.Mistake;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import java.util.List;
import java.util.stream.Stream;

/** Looks for one kind of mistake. */
interface Check {
  void run(List<WriteHistory> defs, Findings findings);

  /**
   * For a check that finds idle lines: guards that each need a combination tried, lest a line seem
   * idle. The ways in which rules overwrite each other are tried anyway.
   */
  default Stream<Guard> needed(OpenTarget open) {
    return Stream.empty();
  }

  /** A check for which one def is proof enough. */
  interface OfEachDef extends Check {
    void run(WriteHistory def, Findings findings);

    /** The mistakes that it can tell of all combinations at once, without trying any. */
    default Stream<Guarded<Mistake>> foresee(OpenTarget open) {
      return Stream.empty();
    }

    @Override
    default void run(List<WriteHistory> defs, Findings findings) {
      defs.forEach(def -> run(def, findings));
    }
  }
}
