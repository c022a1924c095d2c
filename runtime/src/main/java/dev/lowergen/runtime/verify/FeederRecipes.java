package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.verify.cases.Feeders;
import dev.lowergen.runtime.verify.cases.OperationCases;
import dev.lowergen.runtime.verify.cases.Recipe;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The recipes that the target can lower. That it cannot is no fault of the operation they feed. */
final class FeederRecipes {
  /** An operation that takes more nodes would only slow down the graphs that it feeds. */
  private static final int MOST_NODES = 80;

  private record Key(ISD opcode, EVT type) {}

  private final WatchedTarget target;
  private final long seed;
  private final Map<Key, List<Recipe>> known = new ConcurrentHashMap<>();

  FeederRecipes(WatchedTarget target, long seed) {
    this.target = target;
    this.seed = seed;
  }

  /** Those for the operands of an opcode on a type. */
  Feeders of(ISD opcode, EVT type) {
    return new Feeders(target.tables(), this::recipes, opcode, type);
  }

  private List<Recipe> recipes(ISD opcode, EVT type) {
    return known.computeIfAbsent(
        new Key(opcode, type),
        key ->
            OperationCases.of(target.tables(), opcode, type, seed).stream()
                .filter(this::canFeed)
                .toList());
  }

  private boolean canFeed(Recipe recipe) {
    try {
      TestCase alone = recipe.plain().buildAlone(target.tables());
      return target.lower(alone).legal().getIdLimit() <= MOST_NODES;
    } catch (LegalizationException | SelectionException | UnsupportedOperationException refused) {
      return false;
    }
  }
}
