package dev.lowergen.check;

import java.util.List;

/** Looks for one kind of mistake. */
interface Check {
  void run(List<History> defs, Findings findings);

  /** A check for which one def is proof enough. */
  interface OfEachDef extends Check {
    void run(History def, Findings findings);

    @Override
    default void run(List<History> defs, Findings findings) {
      defs.forEach(def -> run(def, findings));
    }
  }
}
