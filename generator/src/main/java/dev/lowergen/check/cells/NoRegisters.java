package dev.lowergen.check.cells;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.runtime.EVT;
import java.util.List;

/** A def with no integer registers. Every type action leads to a legal integer in the end. */
public final class NoRegisters implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    if (def.tables().legalTypes().stream().noneMatch(EVT::isScalarInteger)) {
      findings.add(
          Code.NO_REGISTERS,
          def.target().def().span(),
          null,
          def.target().name()
              + " has no register class"
              + (def.tables().legalTypes().isEmpty() ? "" : " for an integer")
              + ", so nothing can be legalized for it",
          List.of());
    }
  }
}
