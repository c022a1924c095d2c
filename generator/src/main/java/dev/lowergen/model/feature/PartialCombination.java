package dev.lowergen.model.feature;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A combination in the making: some features are decided, and it can always be completed to an
 * allowed one. It only walks guards and makes none, so it is cheap to try many of them.
 */
public final class PartialCombination {
  private record Position(Guard goal, Guard rest) {}

  private static final int IMPOSSIBLE = Integer.MAX_VALUE / 2;

  private final List<String> variables;
  private final Guard allowed;
  private final BitSet decided = new BitSet();
  private final BitSet on = new BitSet();

  /** Starts with nothing decided. Some combination must be allowed. */
  public PartialCombination(Features features, Guard allowed) {
    this(features.variables(), allowed);
  }

  PartialCombination(List<String> variables, Guard allowed) {
    this.variables = variables;
    this.allowed = allowed;
  }

  /** Turns off every feature but some. Those must be an allowed combination, and come first. */
  public void keepWithin(Set<String> combination) {
    for (int feature = 0; feature < variables.size(); feature++) {
      decided.set(feature, !combination.contains(variables.get(feature)));
    }
  }

  /** Decides features so that a guard is sure to hold. If it cannot, nothing changes. */
  public boolean require(Guard goal) {
    Guard rest = skipDecided(goal);
    return rest == Guard.ALWAYS || (!rest.isNever() && search(rest, allowed, new HashSet<>()));
  }

  /** Follows both guards to a combination that they share, and decides what the goal tests. */
  private boolean search(Guard fromGoal, Guard fromAllowed, Set<Position> failed) {
    Guard goal = skipDecided(fromGoal);
    Guard rest = skipDecided(fromAllowed);
    int top = Math.min(goal.feature, rest.feature);
    if (goal.isNever() || rest.isNever() || top == Guard.NO_FEATURE) {
      return !goal.isNever() && !rest.isNever();
    } else if (!failed.add(new Position(goal, rest))) {
      return false;
    }
    // A way that ends the goal at once leaves the most features free.
    boolean first = goal.where(top, true) == Guard.ALWAYS && goal.feature == top;
    for (boolean isOn : new boolean[] {first, !first}) {
      if (search(goal.where(top, isOn), rest.where(top, isOn), failed)) {
        if (goal.feature == top) {
          decided.set(top);
          on.set(top, isOn);
        }
        return true;
      }
    }
    return false;
  }

  private Guard skipDecided(Guard guard) {
    Guard node = guard;
    while (node.feature != Guard.NO_FEATURE && decided.get(node.feature)) {
      node = on.get(node.feature) ? node.on : node.off;
    }
    return node;
  }

  /** Completes it with as few more features as are allowed. Gives those that are on. */
  public Set<String> smallest() {
    Map<Guard, Integer> fewest = new HashMap<>(Map.of(Guard.ALWAYS, 0, Guard.NEVER, IMPOSSIBLE));
    BitSet all = (BitSet) on.clone();
    Guard node = skipDecided(allowed);
    while (node != Guard.ALWAYS) {
      boolean isOn = fewestOn(node.on, fewest) + 1 < fewestOn(node.off, fewest);
      all.set(node.feature, isOn);
      node = skipDecided(isOn ? node.on : node.off);
    }
    Set<String> names = new LinkedHashSet<>();
    all.stream().forEach(feature -> names.add(variables.get(feature)));
    return names;
  }

  private int fewestOn(Guard guard, Map<Guard, Integer> known) {
    Guard node = skipDecided(guard);
    Integer fewest = known.get(node);
    if (fewest == null) {
      fewest = Math.min(fewestOn(node.off, known), fewestOn(node.on, known) + 1);
      known.put(node, fewest);
    }
    return fewest;
  }
}
