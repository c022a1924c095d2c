package dev.lowergen.check.lines;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Read;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.EVT;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A test of a type's legality that fails only because its register class is yet to come. */
public final class EarlyLegalityTest implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    Map<EVT, TrackedWrite> madeLegal = new HashMap<>();
    for (TrackedWrite write : def.writes()) {
      write
          .effect()
          .keysOf(Settings.REGISTER_CLASS)
          .forEach(type -> madeLegal.putIfAbsent(type, write));
    }
    for (Read read : def.target().reads()) {
      if (read.cell() instanceof Cell.OfSetting tested
          && tested.setting() == Settings.REGISTER_CLASS) {
        TrackedWrite add = madeLegal.get((EVT) tested.key());
        if (add != null && add.index() >= read.writesBefore() && !decides(read, add)) {
          findings.add(
              Code.EARLY_LEGALITY_TEST,
              read.call(),
              read.frame(),
              tested.key() + " is not legal yet when this test runs",
              List.of(add.note("its register class is added later, here")));
        }
      }
    }
  }

  /** As in "if the type has no class yet, give it this one". */
  private static boolean decides(Read read, TrackedWrite add) {
    Span call = read.call();
    return Stream.concat(Stream.of(add.rule()), add.frames(Frame.Kind.IF).map(Frame::span))
        .anyMatch(
            s -> s.source() == call.source() && s.start() <= call.start() && call.end() <= s.end());
  }
}
