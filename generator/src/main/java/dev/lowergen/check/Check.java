package dev.lowergen.check;

import dev.lowergen.check.history.WriteHistory;
import java.util.List;

/** Looks for one kind of mistake. */
interface Check {
  void run(List<WriteHistory> defs, Findings findings);

  /** A check for which one def is proof enough. */
  interface OfEachDef extends Check {
    void run(WriteHistory def, Findings findings);

    @Override
    default void run(List<WriteHistory> defs, Findings findings) {
      defs.forEach(def -> run(def, findings));
    }
  }
}
