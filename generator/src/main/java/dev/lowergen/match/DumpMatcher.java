package dev.lowergen.match;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diff.Difference;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldCandidates;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.UnsetFields;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds values for the unset fields of a spec's one def, under which it is nearest to a dump. */
public final class DumpMatcher {
  private static final String FALSE = "false";

  /** The field {@code name_of_MUL_I64} holds that routine's name, which a dump gives outright. */
  public static final String ROUTINE_NAME_PREFIX = "name_of_";

  /** A trial with more writes than this is unlikely to come again, and is too large to keep. */
  private static final int MOST_CACHED_WRITES = 500;

  /** A field with no value. The first {@code likely} of its candidates are tried most often. */
  private record OpenField(String name, List<String> candidates, int likely) {
    ValueSearch.Variable variable() {
      List<Integer> numbers =
          IntStream.range(0, candidates.size())
              .filter(choice -> candidates.get(choice).matches("\\d+"))
              .boxed()
              .sorted(Comparator.comparing(choice -> Long.valueOf(candidates.get(choice))))
              .toList();
      return new ValueSearch.Variable(likely, candidates.size(), numbers);
    }
  }

  private final SpecSyntax spec;
  private final Map<String, String> given;
  private final Tables dump;
  private final List<OpenField> fields;
  private final Map<List<Effect>, Integer> distancesByWrites = new HashMap<>();

  private DumpMatcher(
      SpecSyntax spec, Map<String, String> given, List<Statement.Field> unset, Tables dump) {
    // The evaluator checks all names only in a complete spec, and that would slow every trial.
    this.spec =
        new SpecSyntax(
            spec.source(),
            spec.statements(),
            spec.included(),
            /* intact= */ true,
            /* complete= */ false);
    this.given = given;
    this.dump = dump;
    FieldCandidates candidates = new FieldCandidates(spec);
    this.fields =
        unset.stream()
            .map(field -> open(field, candidates))
            .filter(field -> !field.candidates.isEmpty())
            .toList();
  }

  /**
   * Gives nothing, and reports errors, if the spec failed with all the values that were tried.
   *
   * @param spec one with no syntax error
   * @param given the values that are settled, as {@code -D} takes them
   */
  public static Optional<Match> run(
      SpecSyntax spec, Map<String, String> given, Tables dump, Diagnostics diagnostics) {
    UnsetFields unset = new UnsetFields(spec, FieldValues.of(given, new Diagnostics()));
    if (unset.defs().size() != 1) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(spec.source().name()),
          "has " + unset.defs().size() + " defs, and --match needs just one");
      return Optional.empty();
    }
    return new DumpMatcher(spec, given, unset.of(unset.defs().get(0)), dump).search(diagnostics);
  }

  private OpenField open(Statement.Field field, FieldCandidates candidates) {
    Stream<String> inDump =
        Stream.of(RTLIB.values())
            .filter(call -> field.name().text().equals(ROUTINE_NAME_PREFIX + call))
            .flatMap(call -> dump.getLibcallName(call).stream())
            .filter(name -> name.matches("[\\w.$@]+"))
            .map(name -> '"' + name + '"');
    List<String> all = Stream.concat(inDump, candidates.all(field).stream()).distinct().toList();
    return new OpenField(field.name().text(), all, Math.max(1, candidates.likely(field).size()));
  }

  private Optional<Match> search(Diagnostics diagnostics) {
    ValueSearch search =
        new ValueSearch(fields.stream().map(OpenField::variable).toList(), this::distance);
    List<Integer> best = search.best();
    Map<String, String> values = values(best);
    return evaluate(values, diagnostics)
        .map(
            target ->
                new Match(
                    values,
                    IntStream.range(0, fields.size())
                        .filter(field -> search.isUndecided(best, field))
                        .mapToObj(field -> fields.get(field).name)
                        .toList(),
                    target,
                    differences(target)));
  }

  private int distance(List<Integer> choices) {
    return evaluate(values(choices), new Diagnostics())
        .map(this::distance)
        .orElse(ValueSearch.INVALID);
  }

  /**
   * The number of cells that differ. Many trials of a small spec make the same writes, and
   * comparing takes most of their time.
   */
  private int distance(Target target) {
    List<Effect> effects =
        target.writes().stream().filter(write -> !write.isDefault()).map(Write::effect).toList();
    Function<List<Effect>, Integer> count =
        key -> differences(target).stream().mapToInt(Difference::cells).sum();
    return effects.size() > MOST_CACHED_WRITES
        ? count.apply(effects)
        : distancesByWrites.computeIfAbsent(effects, count);
  }

  private List<Difference> differences(Target target) {
    return Difference.between(target.tables(), dump, /* asDumps= */ true);
  }

  /**
   * False bits are left to {@code *=false}. Naming one would contradict a feature that implies it.
   */
  private Map<String, String> values(List<Integer> choices) {
    Map<String, String> values = new LinkedHashMap<>(given);
    for (int i = 0; i < fields.size(); i++) {
      String value = fields.get(i).candidates.get(choices.get(i));
      if (!value.equals(FALSE)) {
        values.put(fields.get(i).name, value);
      }
    }
    values.putIfAbsent(FieldValues.OTHER_BITS, FALSE);
    return values;
  }

  private Optional<Target> evaluate(Map<String, String> values, Diagnostics diagnostics) {
    return Evaluator.evaluate(spec, FieldValues.of(values, diagnostics), diagnostics).stream()
        .findFirst();
  }
}
