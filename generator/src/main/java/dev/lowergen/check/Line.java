package dev.lowergen.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A rule or a {@code defm}, with all that it wrote in every def and loop turn. */
record Line(Span span, boolean isDefm, List<Step> steps) {
  static Collection<Line> all(List<History> defs) {
    Map<Span.Place, Line> lines = new LinkedHashMap<>();
    // The turns of a loop share a site, so their lines are looked up once.
    for (History def : defs) {
      Map<Site, List<Line>> bySite = new HashMap<>();
      for (Site site : def.sites()) {
        List<Line> found = new ArrayList<>(site.lines.size());
        for (Span span : site.lines) {
          found.add(
              lines.computeIfAbsent(
                  span.place(), p -> new Line(span, !found.isEmpty(), new ArrayList<>(1))));
        }
        bySite.put(site, found);
      }
      def.steps()
          .forEach(
              step -> requireNonNull(bySite.get(step.site)).forEach(line -> line.steps.add(step)));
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

  /** The sites of the steps that this line's own lead to, but for this line's sites. */
  Stream<Site> others(Function<Step, List<Step>> related) {
    Span.Place place = span.place();
    return steps.stream()
        .flatMap(step -> related.apply(step).stream())
        .map(step -> step.site)
        .filter(site -> !site.places.contains(place));
  }

  /** The line to show for a site: for one in a multiclass that this line uses too, its defm. */
  Span counterpart(Site other) {
    List<Span.Place> own = steps.get(0).site.places;
    return other.lines.stream()
        .filter(line -> !own.contains(line.place()))
        .findFirst()
        .orElse(other.lines.get(0));
  }

  String noun() {
    return isDefm ? "this defm" : "this rule";
  }
}
