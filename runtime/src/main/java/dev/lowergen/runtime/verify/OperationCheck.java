package dev.lowergen.runtime.verify;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.verify.cases.Expression;
import dev.lowergen.runtime.verify.cases.OperationCases;
import dev.lowergen.runtime.verify.cases.Recipe;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Checks graphs of one opcode on one type, and holds what they have shown so far. */
final class OperationCheck {
  /**
   * The budgets of {@link #trySomeRecipes} with the default inputs: in all, and for the rows of one
   * graph.
   */
  private static final int WORK_OF_SAMPLE = 4000;

  private static final int WORK_OF_SAMPLED_ROWS = 800;
  private static final int FEWEST_ROWS = 2;

  /** A graph that has run, with the inputs on which it failed, if it did. */
  record Variation(Expression expression, Optional<List<BigInteger>> suspect) {}

  final ISD opcode;
  final EVT type;
  final Random random;
  final List<String> failures = new ArrayList<>();
  final Set<Cell> inexact = new LinkedHashSet<>();

  /** For each reason, the first graph. */
  final Map<String, String> unsupported = new LinkedHashMap<>();

  final List<String> neverDefined = new ArrayList<>();

  /** The recipes whose node reaches a handler, a hook or a rule of the spec. */
  final List<Recipe> reachingOwnCode = new ArrayList<>();

  /** The graphs that have run, other than the ordinary ones. */
  final List<Variation> variations = new ArrayList<>();

  private final WatchedTarget target;
  private final long seed;
  private int passed;
  private long work;
  private boolean isHandled;

  OperationCheck(WatchedTarget target, ISD opcode, EVT type, long seed) {
    this.target = target;
    this.opcode = opcode;
    this.type = type;
    this.seed = seed;
    this.random = new Random(Objects.hash(type.toString(), opcode.name(), seed));
  }

  int passed() {
    return passed;
  }

  /** All the {@link WorkEstimate} so far. */
  long work() {
    return work;
  }

  /** Whether some node of this type went to a handler or a rule, or could go to a pattern. */
  boolean isHandled() {
    return isHandled;
  }

  /** Tries each recipe on arguments; the rare ones only if the target has code for them. */
  void tryEachRecipe(int inputs) {
    List<Recipe> recipes = recipes();
    recipes.stream()
        .filter(recipe -> !recipe.isRare())
        .forEach(recipe -> tryPlain(recipe, inputs, Integer.MAX_VALUE));
    if (!reachingOwnCode.isEmpty() || hasCustomCell()) {
      recipes.stream()
          .filter(Recipe::isRare)
          .forEach(recipe -> tryPlain(recipe, inputs / 4, Integer.MAX_VALUE));
    }
  }

  /** Tries recipes at random until they have cost a little, and large graphs on fewer rows. */
  void trySomeRecipes(int inputs) {
    double effort = Math.max(1, (double) inputs / Verifier.DEFAULT_INPUTS);
    List<Recipe> recipes = new ArrayList<>(recipes());
    Collections.shuffle(recipes, random);
    for (Recipe recipe : recipes) {
      if (!recipe.isRare() && work < effort * WORK_OF_SAMPLE) {
        tryPlain(recipe, inputs, (int) (effort * WORK_OF_SAMPLED_ROWS));
      }
    }
  }

  List<Recipe> recipes() {
    try {
      return OperationCases.of(target.tables(), opcode, type, seed).stream()
          .filter(recipe -> !needsLoop(recipe))
          .toList();
    } catch (UnsupportedOperationException noInputs) {
      unsupported.put(String.valueOf(noInputs.getMessage()), opcode + " " + type);
      return List.of();
    }
  }

  /** Only a function can hold the loop that stands for an atomic which the target lacks. */
  private boolean needsLoop(Recipe recipe) {
    if (!opcode.has(Property.ATOMIC) || hasCustomCell()) {
      return false;
    }
    try {
      target.lower(recipe.plain().buildAlone(target.tables()));
      return false;
    } catch (LegalizationException refused) {
      return refused.isUnsupported();
    } catch (SelectionException | UnsupportedOperationException forTheRunToReport) {
      return false;
    }
  }

  private boolean hasCustomCell() {
    return target.hasOwnCode() && target.tables().isOperationCustom(opcode, type);
  }

  private void tryPlain(Recipe recipe, int inputs, int mostWorkOfRows) {
    TestCase testCase = recipe.plain().build(target.tables()).orElseThrow();
    Optional<WatchedTarget.Lowered> lowered = lower(testCase, !recipe.isRare());
    if (lowered.isEmpty()) {
      // A handler may take constants alone, or some masks.
      if (hasCustomCell()) {
        reachingOwnCode.add(recipe);
      }
      return;
    }
    boolean handled =
        lowered.get().handled().contains(type)
            || (target.selects(opcode) && target.tables().isTypeLegal(type));
    isHandled |= handled;
    // Other choices of a rare recipe may reach the handler even if this one did not.
    if (handled
        || target.combines(opcode)
        || (isHandled && recipe.isRare() && recipe.choices() > 1)) {
      reachingOwnCode.add(recipe);
    }
    run(
        recipe.plain(),
        testCase,
        lowered.get(),
        !recipe.isRare(),
        trial -> {
          int rows = Math.min(inputs / type.getLaneCount(), mostWorkOfRows / trial.rowCost());
          trial.tryRandom(Math.max(FEWEST_ROWS, rows), random);
        });
  }

  Optional<TestCase> build(Expression expression) {
    work += WorkEstimate.OF_BUILDING;
    return expression.build(target.tables());
  }

  /**
   * Lowers a graph, or gives nothing if it is refused. A target need not support or select every
   * variation, so that is reported only for an ordinary graph.
   */
  Optional<WatchedTarget.Lowered> lower(TestCase testCase, boolean isOrdinary) {
    try {
      WatchedTarget.Lowered lowered = target.lower(testCase);
      work += WorkEstimate.ofLowering(lowered);
      return leavesItsSpace(testCase, lowered) ? Optional.empty() : Optional.of(lowered);
    } catch (LegalizationException refused) {
      if (refused.getCause() instanceof UnsupportedOperationException cause) {
        unsupported(testCase, cause, isOrdinary);
      } else {
        fail(testCase, requireNonNull(refused.getMessage()), isOrdinary);
      }
    } catch (SelectionException unmatched) {
      if (isOrdinary) {
        fail(testCase, requireNonNull(unmatched.getMessage()), true);
      }
    } catch (UnsupportedOperationException meaningless) {
      unsupported(testCase, meaningless, isOrdinary);
    }
    work += WorkEstimate.OF_BUILDING;
    return Optional.empty();
  }

  /**
   * Whether an atomic outside address space 0 became a call. The interpreter's routines reach only
   * space 0, so it cannot be judged.
   */
  private static boolean leavesItsSpace(TestCase testCase, WatchedTarget.Lowered lowered) {
    return testCase.regions().stream()
            .anyMatch(region -> region.isAtomic() && region.place().addressSpace() != 0)
        && lowered.legal().getNodes().stream()
            .anyMatch(node -> node.getOpcode() == FunctionOpcode.CALL);
  }

  /** Runs the rows that a function asks for, and records the verdict. */
  void run(
      Expression expression,
      TestCase testCase,
      WatchedTarget.Lowered lowered,
      boolean isOrdinary,
      Consumer<LoweredCase> rows) {
    LoweredCase trial = new LoweredCase(target, testCase, lowered);
    try {
      rows.accept(trial);
    } catch (UnsupportedOperationException meaningless) {
      unsupported(testCase, meaningless, isOrdinary);
      return;
    }
    work += trial.cost();
    if (!isOrdinary) {
      variations.add(new Variation(expression, trial.failingRow()));
    }
    inexact.addAll(trial.inexactCells());
    lowered.steps().forEach(step -> target.coverage().reached(step.cell()));
    if (trial.failure().isPresent()) {
      failures.add(trial.failure().get());
    } else if (trial.wasEverDefined()) {
      passed++;
    } else if (isOrdinary) {
      neverDefined.add(testCase.name() + ": no input that was tried has a defined result");
    }
  }

  private void unsupported(
      TestCase testCase, UnsupportedOperationException why, boolean isOrdinary) {
    Optional<StackTraceElement> caller = accidentalCaller(why);
    if (caller.isPresent()) {
      fail(testCase, "Java's library threw " + why + " at " + caller.get(), isOrdinary);
    } else if (isOrdinary) {
      unsupported.putIfAbsent(String.valueOf(why.getMessage()), testCase.name());
    }
  }

  /**
   * Where a target's code called Java's library, if that is what threw. A handler refuses a node
   * with the same exception that an immutable collection throws, but the latter is a bug.
   */
  private static Optional<StackTraceElement> accidentalCaller(Throwable thrown) {
    List<StackTraceElement> stack = List.of(thrown.getStackTrace());
    Predicate<StackTraceElement> isLibrary = frame -> frame.getClassName().startsWith("java.");
    // Optional.orElseThrow throws what its caller has asked for.
    return stack.isEmpty()
            || !isLibrary.test(stack.get(0))
            || stack.get(0).getMethodName().equals("orElseThrow")
        ? Optional.empty()
        : stack.stream().filter(isLibrary.negate()).findFirst();
  }

  /** Records a failure. An ordinary graph is identified by its name, and any other is printed. */
  private void fail(TestCase testCase, String reason, boolean isOrdinary) {
    String graph =
        isOrdinary ? "" : "\n" + LoweredCase.show("The graph", testCase.graph()).indent(2);
    failures.add(testCase.name() + ": " + reason + graph);
  }
}
