package dev.lowergen.eval.classes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code feature} lines of a def and its ancestors. */
public final class DefFeatures {
  private DefFeatures() {}

  /** Each feature once, in order, with its implications followed to their ends. */
  public static List<Feature> of(Ancestry ancestry, Evaluation evaluation) {
    Map<String, Identifier> declared = new LinkedHashMap<>();
    Map<String, List<Identifier>> direct = new HashMap<>();
    for (Statement.Feature line : linesOf(ancestry)) {
      declared.putIfAbsent(line.name().text(), line.name());
      direct.computeIfAbsent(line.name().text(), name -> new ArrayList<>()).addAll(line.implies());
      evaluation.require(Limit.FEATURES, declared.size(), line.name().span());
    }
    for (Statement.Feature line : linesOf(ancestry)) {
      line.implies().stream()
          .filter(implied -> !declared.containsKey(implied.text()))
          .forEach(
              implied ->
                  evaluation.report(NameErrors.unknown("feature", implied, declared.keySet())));
    }
    return declared.values().stream()
        .map(
            name ->
                new Feature(
                    name.text(),
                    name.span(),
                    requireNonNull(direct.get(name.text())).stream()
                        .map(Identifier::text)
                        .distinct()
                        .toList(),
                    implied(name.text(), direct)))
        .toList();
  }

  /** For each of some statements that is an assert, the features that it names. */
  public static List<Set<String>> inAsserts(List<Statement> statements, List<Feature> features) {
    Set<String> names = features.stream().map(Feature::name).collect(toSet());
    return statements.stream()
        .filter(Statement.Assert.class::isInstance)
        .<Set<String>>map(
            claim ->
                wordsIn(((Statement.Assert) claim).condition())
                    .filter(names::contains)
                    .collect(Collectors.toCollection(LinkedHashSet::new)))
        .toList();
  }

  private static Stream<String> wordsIn(Expr expr) {
    return expr instanceof Expr.Name name
        ? Stream.of(name.word())
        : expr.children().stream().flatMap(DefFeatures::wordsIn);
  }

  private static List<Statement.Feature> linesOf(Ancestry ancestry) {
    return ancestry.members().stream()
        .flatMap(member -> member.record().body().stream())
        .filter(Statement.Feature.class::isInstance)
        .map(Statement.Feature.class::cast)
        .toList();
  }

  private static Set<String> implied(String start, Map<String, List<Identifier>> direct) {
    Set<String> found = new LinkedHashSet<>(List.of(start));
    Deque<String> pending = new ArrayDeque<>(found);
    while (!pending.isEmpty()) {
      for (Identifier next : requireNonNull(direct.get(pending.remove()))) {
        if (direct.containsKey(next.text()) && found.add(next.text())) {
          pending.add(next.text());
        }
      }
    }
    found.remove(start);
    return Collections.unmodifiableSet(found);
  }
}
