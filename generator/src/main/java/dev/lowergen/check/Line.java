package dev.lowergen.check;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** A rule or a {@code defm}, with all that it wrote in every def and loop turn. */
record Line(Span span, boolean isDefm, List<Step> steps) {
  static Collection<Line> all(List<History> defs) {
    Map<Span.Place, Line> lines = new LinkedHashMap<>();
    // The turns of a loop share one list of spans, so their lines are looked up once.
    IdentityHashMap<List<Span>, List<Line>> bySite = new IdentityHashMap<>();
    Function<List<Span>, List<Line>> find =
        spans -> {
          List<Line> found = new ArrayList<>(spans.size());
          for (Span span : spans) {
            found.add(
                lines.computeIfAbsent(
                    span.place(),
                    p -> new Line(span, !span.equals(spans.get(0)), new ArrayList<>())));
          }
          return found;
        };
    for (History def : defs) {
      for (Step step : def.steps()) {
        for (Line line : bySite.computeIfAbsent(step.lines(), find)) {
          line.steps.add(step);
        }
      }
    }
    return lines.values();
  }

  /** The lines that pass a test, but for a defm whose rules all pass it themselves. */
  static List<Line> where(List<History> defs, Predicate<Line> test) {
    List<Line> found = all(defs).stream().filter(test).toList();
    Set<Span.Place> places = found.stream().map(line -> line.span.place()).collect(toSet());
    return found.stream()
        .filter(
            line ->
                !line.isDefm
                    || !line.steps.stream().allMatch(s -> places.contains(s.rule().place())))
        .toList();
  }

  boolean wrote(Step step) {
    return step.site().contains(span.place());
  }

  /** The line to show for a step: for one in a multiclass that this line uses too, its defm. */
  Span counterpart(Step other) {
    List<Span.Place> own = steps.get(0).site();
    return other.lines().stream()
        .filter(line -> !own.contains(line.place()))
        .findFirst()
        .orElse(other.rule());
  }

  String noun() {
    return isDefm ? "this defm" : "this rule";
  }
}
