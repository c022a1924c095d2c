package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.verify.cases.OperandRecipes;
import dev.lowergen.runtime.verify.cases.OperationCases;
import dev.lowergen.runtime.verify.cases.Recipe;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The recipes that may compute operands: those that the target can lower cheaply. Any other would
 * fail the graph through no fault of the operation under test.
 */
final class LowerableRecipes {
  /** An operation that lowers to more nodes would only slow down the graphs that use it. */
  private static final int MOST_NODES = 80;

  private record Key(ISD opcode, EVT type) {}

  private final WatchedTarget target;
  private final long seed;
  private final Map<Key, List<Recipe>> known = new ConcurrentHashMap<>();

  LowerableRecipes(WatchedTarget target, long seed) {
    this.target = target;
    this.seed = seed;
  }

  /** Those for the operands of an opcode on a type. */
  OperandRecipes of(ISD opcode, EVT type) {
    return new OperandRecipes(target.tables(), this::recipes, opcode, type);
  }

  private List<Recipe> recipes(ISD opcode, EVT type) {
    return known.computeIfAbsent(
        new Key(opcode, type),
        key ->
            OperationCases.of(target.tables(), opcode, type, seed).stream()
                .filter(this::isCheapToLower)
                .toList());
  }

  private boolean isCheapToLower(Recipe recipe) {
    try {
      TestCase alone = recipe.plain().buildAlone(target.tables());
      return target.lower(alone).legal().getIdLimit() <= MOST_NODES;
    } catch (LegalizationException | SelectionException | UnsupportedOperationException refused) {
      return false;
    }
  }
}
