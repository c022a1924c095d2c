package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Read;
import dev.lowergen.runtime.MVT;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A test of a type's legality that fails only because its register class is yet to come. */
final class EarlyLegalityTest implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Map<MVT, Step> madeLegal = new EnumMap<>(MVT.class);
    for (Step step : def.steps()) {
      if (step.effect() instanceof Effect.RegisterClass add) {
        add.types().forEach(type -> madeLegal.putIfAbsent(type, step));
      }
    }
    for (Read read : def.target().reads()) {
      if (read.cell() instanceof Cell.RegisterClass tested) {
        Step add = madeLegal.get(tested.type());
        if (add != null && add.index >= read.writesBefore() && !decides(read, add)) {
          findings.add(
              Code.EARLY_LEGALITY_TEST,
              read.call(),
              read.frame(),
              tested.type() + " is not legal yet when this test runs",
              List.of(add.note("its register class is added later, here")));
        }
      }
    }
  }

  /** As in "if the type has no class yet, give it this one". */
  private static boolean decides(Read read, Step add) {
    Span call = read.call();
    return Stream.concat(Stream.of(add.rule()), add.frames(Frame.Kind.IF).map(Frame::span))
        .anyMatch(
            s -> s.source() == call.source() && s.start() <= call.start() && call.end() <= s.end());
  }
}
