package dev.lowergen.runtime.legalize.rules;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.StrictNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.legalize.rules.compare.Comparisons;
import dev.lowergen.runtime.legalize.rules.vector.Unrolling;

/**
 * Strict float operations that the machine lacks. One stays strict if the machine has it for other
 * condition codes or for single lanes. Otherwise it becomes the ordinary operation, as in LLVM.
 */
final class StrictExpansions {
  private StrictExpansions() {}

  static Term apply(RuleNode node, boolean libraryFirst) {
    StrictNode strict = new StrictNode(node);
    RuleNode plain = strict.plain();
    EVT keyed = CellKey.of(node.opcode()).typeOf(node.sdNode());
    Term kept = null;
    if (plain.opcode() == ISD.SETCC
        && !node.context().targetSupports(node.sdNode().getCondCode(), keyed)) {
      kept = strict.rewrite(Comparisons::expand);
    }
    if (kept == null
        && keyed.isFixedLengthVector()
        && node.context().targetSupports(node.opcode(), keyed.getScalarType())) {
      kept = strict.rewrite(Unrolling::apply);
    }
    if (kept != null) {
      return kept;
    }
    Term called = libraryFirst ? LibraryCalls.apply(plain) : null;
    return strict.relaxedTo(
        called != null ? called : node.context().term(plain.sdNode().getValue(0)));
  }
}
