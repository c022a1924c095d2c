package dev.lowergen.check;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.Promotion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Promotions that come back to where they started. */
final class PromotionCycle implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Promoted.in(def).forEach(start -> check(def, start, findings));
  }

  private static void check(History def, Promoted start, Findings findings) {
    Opcode opcode = start.opcode();
    List<MVT> way = follow(def.tables(), opcode, start.type());
    if (way.size() < 2 || way.get(way.size() - 1) != start.type()) {
      return;
    }
    List<Step> steps = def.lastWrites(way.stream().flatMap(t -> Promoted.cells(opcode, t)));
    Step closing = steps.get(steps.size() - 1);
    // Each member finds the same cycle, so tell it from the one that the last rule wrote.
    List<MVT> cycle = new ArrayList<>(way.subList(1, way.size()));
    MVT first =
        cycle.stream()
            .filter(type -> def.lastWrites(Promoted.cells(opcode, type)).contains(closing))
            .min(Comparator.naturalOrder())
            .orElseThrow();
    Collections.rotate(cycle, -cycle.indexOf(first) - 1);
    findings.add(
        Code.PROMOTION_CYCLE,
        closing,
        Cell.of(opcode, first),
        cycle.stream()
            .map(MVT::name)
            .collect(joining(" -> ", "promoted in a circle: " + first + " -> ", "")),
        steps.stream()
            .filter(step -> !step.rule().equals(closing.rule()))
            .map(step -> step.note("part of the circle"))
            .toList());
  }

  /** The types that promotions which work lead through, up to the first that comes again. */
  static List<MVT> follow(Tables tables, Opcode opcode, MVT start) {
    List<MVT> way = new ArrayList<>(List.of(start));
    while (true) {
      MVT from = way.get(way.size() - 1);
      Optional<MVT> to =
          tables
              .getTypeToPromoteTo(opcode, from)
              .filter(t -> Promotion.of(opcode, from, t).works());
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
