package dev.lowergen.check.lines;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A type that gets its register class after the type actions were derived for the last time. */
public final class LateRegisterClass implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    Optional<TrackedWrite> computed =
        def.writes().stream()
            .filter(write -> write.effect() instanceof Effect.ComputeRegisterProperties)
            .reduce((earlier, later) -> later);
    Set<EVT> legal = new HashSet<>();
    for (TrackedWrite write : def.writes()) {
      List<EVT> added =
          write.effect().keysOf(Settings.REGISTER_CLASS).stream()
              .filter(type -> !legal.contains(type))
              .toList();
      legal.addAll(added);
      if (!added.isEmpty() && computed.isPresent() && computed.get().index() < write.index()) {
        findings.add(
            Code.LATE_REGISTER_CLASS,
            write.rule(),
            write.frame(),
            "the register class of "
                + Prose.list(added)
                + " comes too late to change any type action",
            List.of(computed.get().note("type actions are derived here; add the class before")));
      }
    }
  }
}
