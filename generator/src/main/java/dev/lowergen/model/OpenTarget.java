package dev.lowergen.model;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Forks;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.interpret.InterpretedRules;
import dev.lowergen.model.rewrite.OpenRewrites;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.table.OpenCells;
import dev.lowergen.model.table.TablesBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What a class or a def comes to with its features left open: a program of guarded rules. The
 * factory of tables, the C++ and the checks over combinations are all made from it.
 *
 * @param merged what any combination has. Its tables answer only within {@link #ask}, and its
 *     fields have just one of their values
 * @param isClass whether it is a family's class itself, with no field set but the features
 * @param defs the names of the defs that are combinations of it
 * @param writes in order, LLVM's defaults first
 * @param reads they count all of those writes
 * @param cells the writes' result, which {@code merged}'s tables read
 */
public record OpenTarget(
    Target merged,
    boolean isClass,
    List<String> defs,
    Combinations combinations,
    Map<String, Cases<Value>> fields,
    List<Guarded<Write>> writes,
    List<Guarded<Read>> reads,
    OpenRewrites rewrites,
    OpenCells cells,
    Forks forks) {

  public Guard allowed() {
    return combinations.allowed();
  }

  /** Puts a question to the merged tables, and gives its answer for each allowed combination. */
  public <T> Cases<T> ask(Supplier<T> question) {
    return ask(Guard.ALWAYS, question);
  }

  /** Likewise, for the allowed combinations that a guard has. */
  public <T> Cases<T> ask(Guard where, Supplier<T> question) {
    return forks.ask(allowed().and(where), question);
  }

  /** The same with other writes and reads, which must come to the same tables. */
  public OpenTarget with(List<Guarded<Write>> otherWrites, List<Guarded<Read>> otherReads) {
    return new OpenTarget(
        merged,
        isClass,
        defs,
        combinations,
        fields,
        otherWrites,
        otherReads,
        rewrites,
        cells,
        forks);
  }

  /** What a def with just these features would come to. The combination must be allowed. */
  public Target at(Set<String> combination) {
    if (!allowed().holdsFor(combination)) {
      throw new IllegalArgumentException(merged.name() + " does not allow " + combination);
    }
    List<Write> own = Guarded.holdingFor(combination, writes);
    TablesBuilder tables =
        new TablesBuilder(merged.name(), merged.tables().getRelease(), merged.opcodes().keySet());
    own.forEach(write -> tables.apply(write.effect()));
    Rewrites rules = rewrites.at(combination);
    return new Target(
        merged.def(),
        merged.family(),
        merged.builtIn(),
        merged.fields().stream().map(field -> fieldAt(combination, field)).toList(),
        merged.features(),
        merged.opcodes(),
        merged.handlers(),
        tables.finish(InterpretedRules.of(rules)),
        rules,
        own,
        readsAt(combination));
  }

  /** A few combinations that between them have each rewrite rule which some others lack. */
  List<Set<String>> combinationsForOtherRules(List<Set<String>> others) {
    List<Guard> groups = new ArrayList<>();
    for (Guard rule : rewrites.rules().stream().map(Guarded::guard).distinct().toList()) {
      if (rule.overlaps(allowed()) && others.stream().noneMatch(rule::holdsFor)) {
        Optional<Guard> fitting = groups.stream().filter(rule::overlaps).findFirst();
        fitting.ifPresent(groups::remove);
        groups.add(rule.and(fitting.orElse(allowed())));
      }
    }
    return groups.stream().map(group -> group.smallest().orElseThrow()).toList();
  }

  private Target.Field fieldAt(Set<String> combination, Target.Field field) {
    Value value = requireNonNull(fields.get(field.declared().name())).at(combination).orElseThrow();
    return new Target.Field(
        field.declared(), field.type(), value, field.inFamily(), field.isGiven());
  }

  private List<Read> readsAt(Set<String> combination) {
    int[] kept = new int[writes.size() + 1];
    for (int i = 0; i < writes.size(); i++) {
      kept[i + 1] = kept[i] + (writes.get(i).guard().holdsFor(combination) ? 1 : 0);
    }
    return Guarded.holdingFor(combination, reads).stream()
        .map(read -> new Read(read.cell(), read.call(), read.frame(), kept[read.writesBefore()]))
        .toList();
  }
}
