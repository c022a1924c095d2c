package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.verify.cases.Expression;
import dev.lowergen.runtime.verify.cases.OperandRecipes;
import dev.lowergen.runtime.verify.cases.RandomTrees;
import dev.lowergen.runtime.verify.cases.Recipe;
import dev.lowergen.runtime.verify.cases.Sweep;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Searches for a fault in the target's own code for one opcode and type, until it finds one or has
 * spent its budget of {@linkplain WorkEstimate work}. It tries more inputs, then a {@link Sweep},
 * and then {@link RandomTrees}.
 */
final class FaultSearch {
  private static final int MOST_EDGE_ROWS = 6000;
  private static final int FEWEST_EDGE_ROWS = 150;
  private static final int MOST_RANDOM_ROWS = 2000;

  /**
   * The inputs for a variation. It gets more if it is among the first few to take some path through
   * the target's code.
   */
  private static final int USUAL_INPUTS = 16;

  private static final int INPUTS_ON_NEW_PATH = 100;
  private static final int VISITS_OF_NEW_PATH = 4;

  /**
   * Some graphs that no hook changes are lowered anyway, since a hook may match a shape that only
   * legalizing makes.
   */
  private static final int LOWER_ONE_IN = 32;

  private final OperationCheck check;
  private final WatchedTarget target;
  private final OperandRecipes operandRecipes;
  private final List<Recipe> recipes;
  private final Random random;
  private final long start;
  private final long budget;

  /** For each path through the target's code, the graphs that took it. */
  private final Map<List<Opcode>, List<Expression>> byPath = new HashMap<>();

  private final List<List<Expression>> paths = new ArrayList<>();

  FaultSearch(
      OperationCheck check, WatchedTarget target, OperandRecipes operandRecipes, long budget) {
    this.check = check;
    this.target = target;
    this.operandRecipes = operandRecipes;
    this.recipes = new ArrayList<>(check.reachingOwnCode);
    this.random = check.random;
    Collections.shuffle(recipes, random);
    this.start = check.work();
    this.budget = budget;
  }

  void run() {
    boolean isHook = target.combines(check.opcode) && !check.isHandled();
    recipes.forEach(this::tryMoreInputs);
    sweep(isHook ? 0.25 : 0.7);
    RandomTrees trees = new RandomTrees(operandRecipes, random);
    List<Recipe> general = Recipe.mostGeneral(recipes);
    // A recipe without inputs can vary only its choice, which the sweep has covered.
    boolean hasInputs = recipes.stream().anyMatch(recipe -> !recipe.inputs().isEmpty());
    while (isWithin(hasInputs ? 1 : 0.5)) {
      // For a hook, prefer new trees: most are rejected before they are lowered, and so are cheap.
      boolean staysNear = !paths.isEmpty() && random.nextInt(isHook ? 8 : 2) == 0;
      tryVariation(
          staysNear
              ? trees.near(anyOf(anyOf(paths)))
              : trees.any(anyOf(random.nextInt(8) == 0 ? recipes : general)));
    }
  }

  private boolean isWithin(double partOfBudget) {
    return check.failures.isEmpty() && check.work() - start < partOfBudget * budget;
  }

  private void tryMoreInputs(Recipe recipe) {
    if (!isWithin(0.5)) {
      return;
    }
    long allowed = budget / 4 / recipes.size();
    tryGraph(
        recipe.plain(),
        trial -> {
          int rows = (int) Math.min(MOST_EDGE_ROWS, allowed / trial.rowCost());
          trial.tryEdges(Math.max(rows, Math.min(FEWEST_EDGE_ROWS, 4 * rows)), random);
          trial.tryRandom(Math.min(MOST_RANDOM_ROWS, rows / 2), random);
        });
  }

  /** Takes the first variation of each recipe, then the second, and so on. */
  private void sweep(double partOfBudget) {
    Sweep sweep = new Sweep(random);
    Deque<Iterator<Expression>> turns = new ArrayDeque<>();
    recipes.forEach(recipe -> turns.add(Stream.of(recipe).flatMap(sweep::of).iterator()));
    while (!turns.isEmpty() && isWithin(partOfBudget)) {
      Iterator<Expression> next = turns.remove();
      if (next.hasNext()) {
        tryVariation(next.next());
        turns.add(next);
      }
    }
  }

  private void tryVariation(Expression expression) {
    tryGraph(
        expression,
        trial -> {
          boolean isNew = remember(expression, trial.path()) <= VISITS_OF_NEW_PATH;
          int inputs = isNew ? INPUTS_ON_NEW_PATH : USUAL_INPUTS;
          int rows = Math.max(4, inputs / check.type.getLaneCount());
          // A wrong reciprocal is right for all but a few dividends.
          trial.tryRandom(check.opcode.has(Property.DIVIDES) ? 3 * rows : rows, random);
          trial.tryEdges(isNew ? 2 * rows : rows / 2, random);
        });
  }

  /** A graph that the target's code leaves alone would test only the generic rules. */
  private void tryGraph(Expression expression, Consumer<LoweredCase> rows) {
    Optional<TestCase> built = check.build(expression).filter(this::mayBeChanged);
    built
        .flatMap(testCase -> check.lower(testCase, false))
        .filter(lowered -> lowered.isSelected() || !lowered.path().isEmpty())
        .ifPresent(lowered -> check.run(expression, built.get(), lowered, false, rows));
  }

  private boolean mayBeChanged(TestCase testCase) {
    return check.isHandled()
        || !target.combines(check.opcode)
        || random.nextInt(LOWER_ONE_IN) == 0
        || target.isCombined(testCase);
  }

  /** Records the path that a graph took, and returns how many graphs have taken it. */
  private int remember(Expression expression, List<Opcode> path) {
    List<Expression> takers = byPath.computeIfAbsent(path, key -> new ArrayList<>());
    if (takers.isEmpty()) {
      paths.add(takers);
    }
    takers.add(expression);
    return takers.size();
  }

  private <T> T anyOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
