package dev.lowergen.model.feature;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A set of combinations of features, as a node of an ordered binary decision diagram. Equal sets
 * are one object, so {@code ==} compares them. Only those of one {@link Features} can be joined.
 */
public final class Guard {
  /** Thrown when conditions grow past {@link Limit#GUARDS} or {@link Limit#CONDITION}. */
  public static final class TooComplex extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Limit limit;

    TooComplex(Limit limit) {
      super(limit.name(), null, false, false);
      this.limit = limit;
    }

    /** The error, at the class or def whose features they are. */
    public Diagnostic at(Span owner) {
      return limit.exceededAt(owner);
    }
  }

  /** The two constants stand below every feature. */
  static final int NO_FEATURE = Integer.MAX_VALUE;

  public static final Guard NEVER = new Guard(0);
  public static final Guard ALWAYS = new Guard(1);

  final int id;
  final int feature;
  final Guard off;
  final Guard on;
  private final @Nullable GuardTable table;

  private Guard(int id) {
    this.id = id;
    this.feature = NO_FEATURE;
    this.off = this;
    this.on = this;
    this.table = null;
  }

  Guard(GuardTable table, int id, int feature, Guard off, Guard on) {
    this.id = id;
    this.feature = feature;
    this.off = off;
    this.on = on;
    this.table = table;
  }

  public Guard and(Guard other) {
    return choose(other, NEVER);
  }

  public Guard or(Guard other) {
    return choose(ALWAYS, other);
  }

  public Guard not() {
    return choose(NEVER, ALWAYS);
  }

  public Guard without(Guard other) {
    return other.choose(NEVER, this);
  }

  /** The guard that is {@code yes} where this one holds, and {@code no} elsewhere. */
  public Guard choose(Guard yes, Guard no) {
    if (table == null) {
      return this == ALWAYS ? yes : no;
    }
    return yes == no ? yes : table.choose(this, yes, no);
  }

  public boolean isNever() {
    return this == NEVER;
  }

  public boolean overlaps(Guard other) {
    return !and(other).isNever();
  }

  /** Its parts on which each of some tests is constant; empty if there are more than so many. */
  public Optional<List<Guard>> splitBy(Stream<Guard> tests, int most) {
    List<Guard> parts = List.of(this);
    for (Guard test : tests.distinct().toList()) {
      parts =
          parts.stream()
              .flatMap(part -> Stream.of(part.without(test), part.and(test)))
              .filter(part -> !part.isNever())
              .toList();
      if (parts.size() > most) {
        return Optional.empty();
      }
    }
    return Optional.of(parts);
  }

  /** Whether it has the combination in which just these features are on. */
  public boolean holdsFor(Set<String> combination) {
    Guard node = this;
    while (node.feature != NO_FEATURE) {
      node = combination.contains(node.featureName()) ? node.on : node.off;
    }
    return node == ALWAYS;
  }

  /** Of its combinations, one with the fewest features on; empty if it has none. */
  public Optional<Set<String>> smallest() {
    if (table == null) {
      return isNever() ? Optional.empty() : Optional.of(Set.of());
    }
    return Optional.of(new PartialCombination(table.names(), this).smallest());
  }

  /** A short test for this guard, for a place that only the combinations in {@code given} reach. */
  public Condition conditionGiven(Guard given) {
    return ShortConditions.between(and(given), given.choose(this, ALWAYS));
  }

  /**
   * A guard that agrees with this one wherever {@code given} holds, and tests few features. It is
   * much cheaper than {@link #conditionGiven}, and may be longer.
   */
  public Guard simplifiedGiven(Guard given) {
    return simplify(and(given), given, new HashMap<>());
  }

  /** Leaves a feature out wherever its two halves agree on the combinations that both have. */
  private static Guard simplify(Guard part, Guard whole, Map<List<Guard>, Guard> known) {
    if (part.isNever() || part == whole) {
      return part.isNever() ? NEVER : ALWAYS;
    }
    Guard result = known.get(List.of(part, whole));
    if (result == null) {
      Guard first = part.feature <= whole.feature ? part : whole;
      Guard partOff = part.where(first.feature, false);
      Guard partOn = part.where(first.feature, true);
      Guard wholeOff = whole.where(first.feature, false);
      Guard wholeOn = whole.where(first.feature, true);
      result =
          partOff.and(wholeOn) == partOn.and(wholeOff)
              ? simplify(partOff.or(partOn), wholeOff.or(wholeOn), known)
              : first
                  .table()
                  .node(
                      first.feature,
                      simplify(partOff, wholeOff, known),
                      simplify(partOn, wholeOn, known));
      known.put(List.of(part, whole), result);
    }
    return result;
  }

  /** The features that it tests. */
  public Set<String> features() {
    BitSet tested = new BitSet();
    collectFeatures(tested, new HashSet<>());
    Set<String> names = new LinkedHashSet<>();
    tested.stream().forEach(each -> names.add(table().nameOf(each)));
    return names;
  }

  private void collectFeatures(BitSet features, Set<Guard> seen) {
    if (feature != NO_FEATURE && seen.add(this)) {
      features.set(feature);
      off.collectFeatures(features, seen);
      on.collectFeatures(features, seen);
    }
  }

  GuardTable table() {
    return requireNonNull(table);
  }

  String featureName() {
    return table().nameOf(feature);
  }

  /** What is left when a feature at or above this node has a value. */
  Guard where(int top, boolean isOn) {
    return feature != top ? this : isOn ? on : off;
  }

  /** Threads number their guards in any order, so no output may follow the order of a hash map. */
  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return conditionGiven(ALWAYS).toString();
  }
}
