package dev.lowergen.check.history;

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
public record SpecLine(Span span, boolean isDefm, List<TrackedWrite> writes) {
  public static Collection<SpecLine> all(List<WriteHistory> defs) {
    Map<Span.Place, SpecLine> lines = new LinkedHashMap<>();
    // The turns of a loop share a use, so their lines are looked up once.
    for (WriteHistory def : defs) {
      Map<RuleUse, List<SpecLine>> byUse = new HashMap<>();
      for (RuleUse use : def.uses()) {
        List<SpecLine> found = new ArrayList<>(use.lines().size());
        for (Span span : use.lines()) {
          found.add(
              lines.computeIfAbsent(
                  span.place(), p -> new SpecLine(span, !found.isEmpty(), new ArrayList<>(1))));
        }
        byUse.put(use, found);
      }
      def.writes()
          .forEach(
              write ->
                  requireNonNull(byUse.get(write.use())).forEach(line -> line.writes.add(write)));
    }
    return lines.values();
  }

  /** The lines that pass a test, but for a defm whose rules all pass it themselves. */
  public static List<SpecLine> where(List<WriteHistory> defs, Predicate<SpecLine> test) {
    List<SpecLine> found = all(defs).stream().filter(test).toList();
    Set<Span.Place> places = found.stream().map(line -> line.span.place()).collect(toSet());
    return found.stream()
        .filter(
            line ->
                !line.isDefm
                    || !line.writes.stream().allMatch(each -> places.contains(each.rule().place())))
        .toList();
  }

  /** Where the writes come from that are related to this line's, leaving out this line itself. */
  public Stream<RuleUse> others(Function<TrackedWrite, List<TrackedWrite>> related) {
    Span.Place place = span.place();
    return writes.stream()
        .flatMap(write -> related.apply(write).stream())
        .map(TrackedWrite::use)
        .filter(use -> !use.places().contains(place));
  }

  /** The line to show for another rule: its defm, if it is in a multiclass that this is in too. */
  public Span counterpart(RuleUse other) {
    List<Span.Place> own = writes.get(0).use().places();
    return other.lines().stream()
        .filter(line -> !own.contains(line.place()))
        .findFirst()
        .orElse(other.lines().get(0));
  }

  public String noun() {
    return isDefm ? "this defm" : "this rule";
  }
}
