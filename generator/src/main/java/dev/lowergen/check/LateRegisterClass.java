package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.Effect;
import dev.lowergen.runtime.MVT;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A type that gets its register class after the type actions were derived for the last time. */
final class LateRegisterClass implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Optional<Step> computed =
        def.steps().stream()
            .filter(step -> step.effect() instanceof Effect.ComputeRegisterProperties)
            .reduce((earlier, later) -> later);
    Set<MVT> legal = EnumSet.noneOf(MVT.class);
    for (Step step : def.steps()) {
      if (step.effect() instanceof Effect.RegisterClass add) {
        List<MVT> added = add.types().stream().filter(type -> !legal.contains(type)).toList();
        legal.addAll(added);
        if (!added.isEmpty() && computed.isPresent() && computed.get().index < step.index) {
          findings.add(
              Code.LATE_REGISTER_CLASS,
              step.rule(),
              step.write.frame(),
              "the register class of "
                  + Prose.list(added)
                  + " comes too late to change any type action",
              List.of(computed.get().note("type actions are derived here; add the class before")));
        }
      }
    }
  }
}
