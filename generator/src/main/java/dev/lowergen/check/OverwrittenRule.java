package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.LegalizeAction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A line of which nothing is left, in any def. */
final class OverwrittenRule implements Check {
  @Override
  public void run(List<History> defs, Findings findings) {
    Set<Site> repeats = new HashSet<>();
    Line.where(defs, RepeatedRule::repeats)
        .forEach(line -> line.steps().forEach(step -> repeats.add(step.site)));
    for (Line line : Line.where(defs, line -> isOverwritten(line, repeats))) {
      findings.add(
          Code.OVERWRITTEN_RULE,
          line.span(),
          null,
          "later rules overwrite all that "
              + line.noun()
              + " sets"
              + (defs.size() > 1 ? ", in every def" : ""),
          successors(line)
              .distinct()
              .map(later -> new Diagnostic.Note(line.counterpart(later), "overwritten here"))
              .toList());
    }
  }

  private static boolean isOverwritten(Line line, Set<Site> repeats) {
    boolean setsActions = line.steps().stream().anyMatch(s -> s.effect() instanceof Effect.Actions);
    return line.steps().stream()
            .allMatch(
                step ->
                    (!step.matters || (setsActions && leadsNowhere(step)))
                        && step.overwrittenBy.stream()
                            .noneMatch(l -> upholds(l, step, repeats) || mayNotRun(l, step)))
        && successors(line).findAny().isPresent();
  }

  /** A destination is gone with its Promote. */
  private static boolean leadsNowhere(Step step) {
    return step.effect() instanceof Effect.Destination set
        && set.opcodes().stream()
            .flatMap(opcode -> set.types().stream().map(type -> Cell.of(opcode, type)))
            .noneMatch(cell -> cell.in(step.def.tables()) == LegalizeAction.PROMOTE);
  }

  /** To say the same again takes nothing away if it is the slip itself, or has its own reason. */
  private static boolean upholds(Step later, Step step, Set<Site> repeats) {
    return later.value().equals(step.value())
        && later.site != step.site
        && (repeats.contains(later.site)
            || !later.runsWhenever(step)
            || !(step.effect() instanceof Effect.Actions));
  }

  /** With fields from outside, this run is only one of those that the spec is written for. */
  private static boolean mayNotRun(Step later, Step step) {
    return !later.runsWhenever(step)
        && step.def.target().fields().stream().anyMatch(Target.Field::isGiven);
  }

  private static Stream<Site> successors(Line line) {
    return line.others(step -> step.overwrittenBy);
  }
}
