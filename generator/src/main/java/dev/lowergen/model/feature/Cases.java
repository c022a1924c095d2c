package dev.lowergen.model.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A value that depends on features. It need not have one for every combination.
 *
 * @param all the values differ, and their guards neither overlap nor are empty
 */
public record Cases<T>(List<Guarded<T>> all) {
  public static <T> Cases<T> none() {
    return new Cases<>(List.of());
  }

  /** One value, whatever the features. */
  public static <T> Cases<T> of(T value) {
    return new Cases<>(List.of(new Guarded<>(Guard.ALWAYS, value)));
  }

  /** Whether a guard holds. */
  public static Cases<Boolean> truthOf(Guard guard) {
    return of(false).with(guard, true);
  }

  /** The same, but with another value where a guard holds. */
  public Cases<T> with(Guard guard, T value) {
    if (guard.isNever() || guard == Guard.ALWAYS) {
      return guard.isNever() ? this : of(value);
    }
    List<Guarded<T>> cases = new ArrayList<>();
    Guard wider = guard;
    for (Guarded<T> old : all) {
      if (old.value().equals(value)) {
        wider = guard.or(old.guard());
      } else if (!old.guard().without(guard).isNever()) {
        cases.add(new Guarded<>(old.guard().without(guard), old.value()));
      }
    }
    cases.add(new Guarded<>(wider, value));
    return new Cases<>(List.copyOf(cases));
  }

  /** The same, but with the values of another wherever that has one. */
  public Cases<T> overriddenBy(Cases<T> later) {
    Cases<T> result = this;
    for (Guarded<T> each : later.all) {
      result = result.with(each.guard(), each.value());
    }
    return result;
  }

  public <U> Cases<U> map(Function<T, U> function) {
    Cases<U> result = none();
    for (Guarded<T> each : all) {
      result = result.with(each.guard(), function.apply(each.value()));
    }
    return result;
  }

  /** The part that lies inside a guard. */
  public Cases<T> within(Guard guard) {
    return new Cases<>(
        all.stream()
            .map(each -> new Guarded<>(each.guard().and(guard), each.value()))
            .filter(each -> !each.guard().isNever())
            .toList());
  }

  /** The combinations whose value passes a test. */
  public Guard where(Predicate<T> test) {
    Guard guard = Guard.NEVER;
    for (Guarded<T> each : all) {
      guard = test.test(each.value()) ? guard.or(each.guard()) : guard;
    }
    return guard;
  }

  public List<T> values() {
    return Guarded.values(all);
  }

  public Optional<T> at(Set<String> combination) {
    return Guarded.holdingFor(combination, all).stream().findAny();
  }
}
