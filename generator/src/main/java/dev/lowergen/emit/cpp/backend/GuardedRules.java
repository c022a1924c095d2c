package dev.lowergen.emit.cpp.backend;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The guarded rules of one class or def. Those of a def with no features all hold always.
 *
 * @param target its tables answer only within {@link #ask}
 */
public record GuardedRules(Target target, Optional<OpenTarget> open) {

  /** One for each set of defs that differ only in features; or, with no def, for each class. */
  public static List<GuardedRules> allOf(Spec spec) {
    List<GuardedRules> all = new ArrayList<>();
    Set<String> covered = new HashSet<>();
    for (OpenTarget open : spec.open()) {
      if (!open.defs().isEmpty() || spec.targets().isEmpty()) {
        all.add(new GuardedRules(open.merged(), Optional.of(open)));
        covered.addAll(open.defs());
      }
    }
    spec.targets().stream()
        .filter(def -> !covered.contains(def.name()))
        .forEach(def -> all.add(new GuardedRules(def, Optional.empty())));
    return all;
  }

  public Tables tables() {
    return target.tables();
  }

  public Release release() {
    return tables().getRelease();
  }

  /** The combinations that give tables. The C++ may do anything for the others. */
  public Guard allowed() {
    return open.map(OpenTarget::allowed).orElse(Guard.ALWAYS);
  }

  public Features features() {
    return open.map(own -> own.combinations().features()).orElse(Features.NONE);
  }

  /** The spec's own writes, in order. LLVM applies its defaults itself. */
  public List<Guarded<Write>> writes() {
    Stream<Guarded<Write>> all =
        open.isPresent()
            ? open.get().writes().stream()
            : target.writes().stream().map(write -> new Guarded<>(Guard.ALWAYS, write));
    return all.filter(write -> !write.value().isDefault())
        .map(write -> new Guarded<>(write.guard().and(allowed()), write.value()))
        .filter(write -> !write.guard().isNever())
        .toList();
  }

  /** The answer to a question about {@link #tables}, for each allowed combination. */
  public <T> Cases<T> ask(Supplier<T> question) {
    return open.map(own -> own.ask(question)).orElseGet(() -> Cases.of(question.get()));
  }

  /** The fields that have one value whatever the features, as {@code name = value}. */
  public List<String> fixedFields() {
    return target.fields().stream()
        .filter(field -> open.stream().allMatch(own -> isFixed(own, field)))
        .map(field -> field.declared().name() + " = " + field.value())
        .toList();
  }

  private static boolean isFixed(OpenTarget open, Target.Field field) {
    Cases<Value> values = requireNonNull(open.fields().get(field.declared().name()));
    return values.all().size() == 1;
  }
}
