package dev.lowergen.check.lines;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.RuleUse;
import dev.lowergen.check.history.SpecLine;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.LegalizeAction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A line whose writes are all overwritten, in every def. */
public final class OverwrittenRule implements Check {
  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    Set<RuleUse> repeats = new HashSet<>();
    SpecLine.where(defs, RepeatedRule::repeats)
        .forEach(line -> line.writes().forEach(write -> repeats.add(write.use())));
    for (SpecLine line : SpecLine.where(defs, line -> isOverwritten(line, repeats))) {
      findings.add(
          Code.OVERWRITTEN_RULE,
          line.span(),
          null,
          "later rules overwrite all that " + line.noun() + " sets" + scope(defs),
          successors(line)
              .distinct()
              .map(later -> new Diagnostic.Note(line.counterpart(later), "overwritten here"))
              .toList());
    }
  }

  private static String scope(List<WriteHistory> defs) {
    if (defs.size() == 1) {
      return "";
    }
    return defs.stream().allMatch(def -> def.target().features().isEmpty())
        ? ", in every def"
        : ", whatever the features";
  }

  private static boolean isOverwritten(SpecLine line, Set<RuleUse> repeats) {
    boolean setsActions =
        line.writes().stream().anyMatch(each -> each.effect() instanceof Effect.Actions);
    return line.writes().stream()
            .allMatch(
                write ->
                    (!write.matters() || (setsActions && leadsNowhere(write)))
                        && write.overwrittenBy().stream()
                            .noneMatch(l -> upholds(l, write, repeats) || mayNotRun(l, write)))
        && successors(line).findAny().isPresent();
  }

  /** Whether a write names destinations only for cells that are no longer Promote. */
  private static boolean leadsNowhere(TrackedWrite write) {
    return write.effect() instanceof Effect.Destinations set
        && set.opcodes().stream()
            .flatMap(opcode -> set.types().stream().map(type -> Cell.of(opcode, type)))
            .noneMatch(cell -> cell.in(write.def().tables()) == LegalizeAction.PROMOTE);
  }

  /**
   * Whether a later write of the same value leaves the earlier line in the clear: it is reported as
   * a repeat itself, runs under other conditions, or sets no action.
   */
  private static boolean upholds(TrackedWrite later, TrackedWrite write, Set<RuleUse> repeats) {
    return later.value().equals(write.value())
        && later.use() != write.use()
        && (repeats.contains(later.use())
            || !later.runsWhenever(write)
            || !(write.effect() instanceof Effect.Actions));
  }

  /** With fields from outside, this run is only one of those that the spec is written for. */
  private static boolean mayNotRun(TrackedWrite later, TrackedWrite write) {
    return !later.runsWhenever(write)
        && write.def().target().fields().stream().anyMatch(Target.Field::isGiven);
  }

  private static Stream<RuleUse> successors(SpecLine line) {
    return line.others(TrackedWrite::overwrittenBy);
  }
}
