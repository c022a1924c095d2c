package dev.lowergen.eval;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.eval.classes.OpenDefs;
import dev.lowergen.eval.classes.SpecLayout;
import dev.lowergen.model.feature.Guess;
import dev.lowergen.syntax.ImportedDefs;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says how the checks evaluate a backend that was imported from C++.
 *
 * <p>A def is one configuration if it sets a feature, or does no more than give all the other
 * fields their values. Any other def or class is general: it stands for all that its implications
 * and asserts allow, so it has no tables of its own, and its fields without a value range over
 * guesses.
 */
final class OpenImports {
  private final SpecSyntax spec;
  private final SpecLayout layout;
  private final UnsetFields unset;
  private final Map<String, String> backends;

  OpenImports(SpecSyntax spec, FieldValues given) {
    this.spec = spec;
    this.layout = SpecLayout.of(spec, new Diagnostics());
    this.unset = new UnsetFields(spec, given);
    this.backends = new ImportedDefs(spec.statements()).backends();
  }

  private boolean isImported(RecordDef record) {
    return backends.containsKey(record.name().text());
  }

  boolean isGeneral(RecordDef record) {
    if (!isImported(record) || unset.of(record).isEmpty()) {
      return false;
    }
    Set<String> features = OpenDefs.featuresOf(record, layout);
    boolean setsAFeature =
        layout.upFrom(record).stream()
            .flatMap(member -> member.body().stream())
            .anyMatch(
                line -> line instanceof Statement.Let let && features.contains(let.field().text()));
    boolean onlyGivesValues =
        !record.isClass()
            && !record.isImported()
            && SpecLayout.isPreset(record)
            && unset.of(record).stream().allMatch(field -> features.contains(field.name().text()));
    return !setsAFeature && !onlyGivesValues;
  }

  /** What to evaluate with its features left open: the spec's own, and then the backends. */
  List<OpenDefs.Group> groups() {
    return Stream.concat(
            OpenDefs.of(layout).stream().filter(group -> !isImported(group.def())),
            backends.values().stream()
                .distinct()
                .sorted()
                .flatMap(this::recordsOf)
                .map(OpenDefs.Group::of))
        .toList();
  }

  /**
   * A backend's general defs and classes. If it has none, the classes that its configurations
   * derive from.
   */
  private Stream<RecordDef> recordsOf(String backend) {
    List<RecordDef> roots =
        OpenDefs.roots(layout).stream()
            .filter(root -> backend.equals(backends.get(root.name().text())))
            .filter(root -> !(root.isClass() && root.isImported()))
            .toList();
    List<RecordDef> general =
        roots.stream().filter(root -> !root.isImported() && isGeneral(root)).toList();
    return general.isEmpty()
        ? roots.stream()
            .map(this::withoutPresets)
            .distinct()
            .filter(base -> !unset.of(base).isEmpty())
        : general.stream();
  }

  private RecordDef withoutPresets(RecordDef record) {
    List<RecordDef> parents = layout.parentsOf(record);
    return !record.isImported()
            && SpecLayout.isPreset(record)
            && parents.size() == 1
            && parents.get(0).parameters().isEmpty()
        ? withoutPresets(parents.get(0))
        : record;
  }

  /** Empty for a def that is not imported. */
  Optional<List<Guess>> guessesFor(OpenDefs.Group group) {
    RecordDef def = group.def();
    RecordDef record =
        group.isClass() ? layout.classes().getOrDefault(def.name().text(), def) : def;
    if (!isImported(record)) {
      return Optional.empty();
    }
    Set<String> features = OpenDefs.featuresOf(record, layout);
    FieldCandidates candidates = new FieldCandidates(spec);
    return Optional.of(
        unset.of(record).stream()
            .filter(field -> !features.contains(field.name().text()))
            .map(
                field ->
                    new Guess(field.name().text(), field.name().span(), candidates.likely(field)))
            .filter(guess -> !guess.values().isEmpty())
            .toList());
  }
}
