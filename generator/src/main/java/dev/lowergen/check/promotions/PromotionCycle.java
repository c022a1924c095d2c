package dev.lowergen.check.promotions;

import static java.util.stream.Collectors.joining;

import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.Promotion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Promotions that come back to where they started. */
public final class PromotionCycle implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    PromotedCell.in(def).forEach(start -> check(def, start, findings));
  }

  @Override
  public Stream<Guarded<Mistake>> foresee(OpenTarget open) {
    return PromotedCell.foresee(
        open,
        cell ->
            Stream.of(follow(open.merged().tables(), cell.opcode(), cell.type()))
                .filter(PromotionCycle::isCycle)
                .map(way -> new Mistake(Code.PROMOTION_CYCLE, cells(cell.opcode(), way).toList())));
  }

  private static Stream<Cell> cells(Opcode opcode, List<EVT> way) {
    return way.stream().flatMap(type -> PromotedCell.cells(opcode, type));
  }

  private static boolean isCycle(List<EVT> way) {
    return way.size() > 1 && way.get(way.size() - 1).equals(way.get(0));
  }

  private static void check(WriteHistory def, PromotedCell start, Findings findings) {
    Opcode opcode = start.opcode();
    List<EVT> way = follow(def.tables(), opcode, start.type());
    if (!isCycle(way)) {
      return;
    }
    List<TrackedWrite> writes = def.lastWrites(cells(opcode, way));
    TrackedWrite closing = writes.get(writes.size() - 1);
    // Each member finds the same cycle, so tell it from the one that the last rule wrote.
    List<EVT> cycle = new ArrayList<>(way.subList(1, way.size()));
    EVT first =
        cycle.stream()
            .filter(type -> def.lastWrites(PromotedCell.cells(opcode, type)).contains(closing))
            .min(def.tables().getRelease().typeOrder())
            .orElseThrow();
    Collections.rotate(cycle, -cycle.indexOf(first) - 1);
    findings.add(
        Code.PROMOTION_CYCLE,
        closing,
        Cell.of(opcode, first),
        cycle.stream()
            .map(EVT::toString)
            .collect(joining(" -> ", "promoted in a circle: " + first + " -> ", "")),
        closing.notesAtOthers(writes, "part of the circle"));
  }

  /** The types that promotions which work lead through, up to the first that comes again. */
  public static List<EVT> follow(Tables tables, Opcode opcode, EVT start) {
    List<EVT> way = new ArrayList<>(List.of(start));
    while (true) {
      EVT from = way.get(way.size() - 1);
      Optional<EVT> to =
          tables.destination(opcode, from).filter(t -> Promotion.of(opcode, from, t).works());
      if (to.isEmpty()) {
        return way;
      }
      boolean again = way.contains(to.get());
      way.add(to.get());
      if (again) {
        return way;
      }
    }
  }
}
