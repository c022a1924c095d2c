package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Cell;
import java.util.List;

/** What is to become of a node, why, and by which rule. */
record Decision(Cell cell, String rule, List<SDValue> replacement, boolean inexact) {
  static final String EXPANDED = "expanded";

  Decision(Cell cell, String rule, List<SDValue> replacement) {
    this(cell, rule, replacement, false);
  }
}
