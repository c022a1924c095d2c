package dev.lowergen.runtime.tables;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.spelling.NearestName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Which of a target's features are on. It is immutable, and a feature that is on always has those
 * that it implies on too.
 *
 * @param <F> the enum of the family's features
 */
public final class FeatureSet<F extends Enum<F>> {
  private static final String PREFIX = "has";

  /** The target's features, each with itself and all that it implies. */
  private final Map<F, Set<F>> implied;

  private final EnumSet<F> on;

  private FeatureSet(Map<F, Set<F>> implied, EnumSet<F> on) {
    this.implied = implied;
    this.on = on;
  }

  /** Returns the set in which a target's features are all off, and none implies another. */
  public static <F extends Enum<F>> FeatureSet<F> noneOf(Class<F> family, List<F> features) {
    Map<F, Set<F>> implied = new EnumMap<>(family);
    for (F feature : features) {
      implied.put(feature, EnumSet.of(feature));
    }
    return new FeatureSet<>(implied, EnumSet.noneOf(family));
  }

  /** Returns the same, but with one feature implying another, and so all that the other implies. */
  public FeatureSet<F> implying(F feature, F other) {
    Map<F, Set<F>> wider = new EnumMap<>(implied);
    for (Map.Entry<F, Set<F>> each : wider.entrySet()) {
      if (each.getValue().contains(feature)) {
        Set<F> more = EnumSet.copyOf(each.getValue());
        more.addAll(impliedBy(other));
        each.setValue(more);
      }
    }
    return new FeatureSet<>(wider, on).with(on);
  }

  /** Returns whether a feature is on. */
  public boolean has(Enum<?> feature) {
    return on.contains(feature);
  }

  /** Returns the features that are on, in the order of their declarations. */
  public Set<F> toSet() {
    return Collections.unmodifiableSet(on);
  }

  /**
   * Returns the same with some features turned on, and all that they imply.
   *
   * @throws IllegalArgumentException if the target lacks one
   */
  public FeatureSet<F> with(Set<F> features) {
    EnumSet<F> next = on.clone();
    for (F feature : features) {
      next.addAll(impliedBy(feature));
    }
    return new FeatureSet<>(implied, next);
  }

  /**
   * Returns the same after some changes, such as {@code +m,-a}, from left to right. To turn a
   * feature off also turns off all that imply it.
   *
   * @throws IllegalArgumentException if a name is no feature's
   */
  public FeatureSet<F> with(String changes) {
    EnumSet<F> next = on.clone();
    for (String change : changes.split("[,\\s]+", -1)) {
      if (change.startsWith("-")) {
        F feature = named(change.substring(1));
        next.removeIf(other -> impliedBy(other).contains(feature));
      } else if (!change.isEmpty()) {
        next.addAll(impliedBy(named(change.startsWith("+") ? change.substring(1) : change)));
      }
    }
    return new FeatureSet<>(implied, next);
  }

  /** Returns what a feature string calls a field: {@code hasZba} is {@code zba}. */
  public static String shortName(String field) {
    boolean hasPrefix =
        field.startsWith(PREFIX)
            && field.length() > PREFIX.length()
            && !Character.isLowerCase(field.charAt(PREFIX.length()));
    return (hasPrefix ? field.substring(PREFIX.length()) : field).toLowerCase(Locale.ROOT);
  }

  private Set<F> impliedBy(F feature) {
    Set<F> all = implied.get(feature);
    if (all == null) {
      throw new IllegalArgumentException("this target has no feature " + feature);
    }
    return all;
  }

  private F named(String name) {
    String wanted = letters(name);
    List<F> alike = new ArrayList<>();
    List<String> known = new ArrayList<>();
    for (F feature : implied.keySet()) {
      String brief = shortName(feature.name());
      known.add(brief);
      if (feature.name().equals(name)) {
        return feature;
      } else if (wanted.equals(letters(brief)) || wanted.equals(letters(feature.name()))) {
        alike.add(feature);
      }
    }
    if (alike.size() == 1) {
      return alike.get(0);
    } else if (alike.size() > 1) {
      throw new IllegalArgumentException("'" + name + "' could be any of " + alike);
    }
    throw new IllegalArgumentException(
        "unknown feature '"
            + name
            + "'; "
            + NearestName.of(name, known)
                .map(near -> "did you mean '" + near + "'?")
                .orElse("the features are " + String.join(", ", known)));
  }

  /**
   * Drops case and punctuation, so that LLVM's {@code sse4.1} and {@code 16-bit-insts} match their
   * fields.
   */
  private static String letters(String name) {
    return name.replace("-", "").replace("_", "").replace(".", "").toLowerCase(Locale.ROOT);
  }

  /** Returns a string that turns on just these features, such as {@code +m,+f}. */
  @Override
  public String toString() {
    return on.stream().map(feature -> "+" + shortName(feature.name())).collect(joining(","));
  }
}
