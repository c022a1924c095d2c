package dev.lowergen.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.check.combinations.ChosenCombinations;
import dev.lowergen.check.combinations.Shrinker;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Severity;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.runtime.tables.FeatureSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the checks on chosen combinations of the features of one class or def. */
final class CombinationTrials {
  /** Past so many mistakes, a message names the smallest combination tried, as it is. */
  private static final int MOST_SHRUNK = 100;

  /** A mistake, and the smallest of the chosen combinations that has it. */
  private record Found(Findings.Key key, Check.OfEachDef check, Set<String> combination) {}

  private record Trial(Check.OfEachDef check, Set<String> combination) {}

  private final Spec spec;
  private final OpenTarget open;
  private final List<Check.OfEachDef> checks;
  private final Function<Set<String>, WriteHistory> replay;
  private final ChosenCombinations selection;
  private final List<WriteHistory> histories;
  private final Map<Trial, Map<Findings.Key, Diagnostic>> results = new ConcurrentHashMap<>();

  CombinationTrials(Spec spec, OpenTarget open, List<Check> all) {
    this.spec = spec;
    this.open = open;
    this.checks =
        all.stream()
            .filter(Check.OfEachDef.class::isInstance)
            .map(Check.OfEachDef.class::cast)
            .toList();
    this.replay = WriteHistory.ofCombinations(spec, open);
    this.selection =
        open.allowed().isNever()
            ? new ChosenCombinations(List.of(), ChosenCombinations.Extent.ALL)
            : ChosenCombinations.of(
                open,
                () -> checks.stream().flatMap(check -> check.foresee(open)),
                () -> all.stream().flatMap(check -> check.needed(open)));
    this.histories = selection.combinations().parallelStream().map(replay).toList();
  }

  List<WriteHistory> histories() {
    return histories;
  }

  CheckedCombinations coverage() {
    return new CheckedCombinations(
        open.merged().name(),
        open.merged().features().size(),
        open.combinations().features().guesses(),
        histories.size(),
        selection.extent());
  }

  /** One message for each mistake that is new, with the smallest combination that has it. */
  List<Diagnostic> messages(Predicate<Findings.Key> isNew) {
    List<Diagnostic> messages = new ArrayList<>(evaluationMistakes());
    List<Found> found = search().stream().filter(each -> isNew.test(each.key)).toList();
    int toShrink = selection.extent() == ChosenCombinations.Extent.ALL ? 0 : MOST_SHRUNK;
    messages.addAll(
        IntStream.range(0, found.size())
            .parallel()
            .mapToObj(i -> describe(found.get(i), /* shrinks= */ i < toShrink))
            .toList());
    return messages;
  }

  /** The smallest come first, as only the first at each place is shown. */
  private List<Diagnostic> evaluationMistakes() {
    List<Guarded<Diagnostic>> all = open.combinations().mistakes();
    if (open.allowed().isNever() && all.size() == 1) {
      return Guarded.values(all);
    }
    return all.stream()
        .filter(mistake -> open.allowed().isNever() || !restsOnAGuess(mistake.guard()))
        .sorted(Comparator.comparingInt(mistake -> smallest(mistake).size()))
        .map(mistake -> naming(smallest(mistake), List.of(), mistake.value()))
        .toList();
  }

  private static Set<String> smallest(Guarded<?> mistake) {
    return mistake.guard().smallest().orElseThrow();
  }

  /** A value that the rules cannot even run with was a bad guess, and is no mistake of theirs. */
  private boolean restsOnAGuess(Guard mistaken) {
    return mistaken.simplifiedGiven(mistaken.or(open.allowed())).features().stream()
        .anyMatch(open.combinations().features()::isGuessed);
  }

  private Collection<Found> search() {
    List<Set<String>> combinations = selection.combinations();
    IntStream.range(0, combinations.size())
        .parallel()
        .forEach(
            i ->
                checks.forEach(
                    check -> run(new Trial(check, combinations.get(i)), () -> histories.get(i))));
    Map<Findings.Key, Found> found = new LinkedHashMap<>();
    for (Set<String> combination : combinations) {
      for (Check.OfEachDef check : checks) {
        for (Findings.Key key : findings(check, combination).keySet()) {
          found.putIfAbsent(key, new Found(key, check, combination));
        }
      }
    }
    return found.values();
  }

  private Map<Findings.Key, Diagnostic> findings(Check.OfEachDef check, Set<String> combination) {
    return run(new Trial(check, combination), () -> replay.apply(combination));
  }

  /** Two threads may both run a trial, and get the same. */
  private Map<Findings.Key, Diagnostic> run(Trial trial, Supplier<WriteHistory> history) {
    Map<Findings.Key, Diagnostic> messages = results.get(trial);
    if (messages == null) {
      WriteHistory def = history.get();
      Findings findings = new Findings(def.tables().types());
      trial.check.run(def, findings);
      messages = findings.messages();
      results.put(trial, messages);
    }
    return messages;
  }

  /** The message names the features that the mistake needs, unless every combination has it. */
  private Diagnostic describe(Found found, boolean shrinks) {
    Predicate<Set<String>> shows = part -> findings(found.check, part).containsKey(found.key);
    boolean isInAll = selection.combinations().stream().allMatch(shows);
    Set<String> smallest =
        shrinks && !isInAll
            ? new Shrinker(open.combinations(), shows).shrink(found.combination)
            : found.combination;
    Diagnostic message = requireNonNull(findings(found.check, smallest).get(found.key));
    return isInAll ? message : naming(smallest, firstGuesses(smallest, shows), message);
  }

  /** A field's first guess is no feature of a combination, but is named if the mistake needs it. */
  private List<String> firstGuesses(Set<String> combination, Predicate<Set<String>> shows) {
    return open.combinations().features().guesses().stream()
        .filter(
            guess ->
                guess.alternatives().stream()
                    .map(
                        other ->
                            Stream.concat(combination.stream(), Stream.of(other)).collect(toSet()))
                    .filter(
                        other ->
                            other.size() > combination.size() && open.allowed().holdsFor(other))
                    .anyMatch(shows.negate()))
        .map(guess -> guess.nameOf(guess.values().get(0)))
        .toList();
  }

  /** The features of imported C++ may depend on each other, so the combination may not exist. */
  private Diagnostic naming(Set<String> combination, List<String> values, Diagnostic message) {
    Features all = open.combinations().features();
    Stream<String> on =
        all.all().stream()
            .map(Feature::name)
            .filter(combination::contains)
            .map(name -> all.isGuessed(name) ? name : "+" + FeatureSet.shortName(name));
    String features = Stream.concat(values.stream(), on).collect(joining(","));
    return new Diagnostic(
        message.code(),
        spec.isImported(open.merged()) ? Severity.WARNING : message.severity(),
        message.span(),
        "with " + (features.isEmpty() ? "no feature" : features) + ", " + message.message(),
        message.notes());
  }
}
