package dev.lowergen.model.feature;

import java.util.List;
import java.util.Set;

/** The features of one def, as the variables of its {@link Guard}s. */
public final class Features {
  public static final Features NONE = new Features(List.of());

  private final List<Feature> all;
  private final GuardTable table;
  private final Guard consistent;

  public Features(List<Feature> all) {
    this.all = List.copyOf(all);
    this.table = new GuardTable(all.stream().map(Feature::name).toList());
    Guard obeyed = Guard.ALWAYS;
    for (Feature feature : all) {
      for (String implied : feature.implies()) {
        obeyed = obeyed.without(isOn(feature.name()).without(isOn(implied)));
      }
    }
    this.consistent = obeyed;
  }

  /** In the order of their declarations. */
  public List<Feature> all() {
    return all;
  }

  public Guard isOn(String feature) {
    return table.isOn(feature);
  }

  /** The combinations in which every implication holds. */
  public Guard consistent() {
    return consistent;
  }

  /** The one combination that has just these features. */
  public Guard exactly(Set<String> on) {
    Guard guard = Guard.ALWAYS;
    for (int i = all.size() - 1; i >= 0; i--) {
      String name = all.get(i).name();
      guard = on.contains(name) ? guard.and(isOn(name)) : guard.without(isOn(name));
    }
    return guard;
  }
}
