package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.verify.cases.Expression;
import dev.lowergen.runtime.verify.cases.RandomTrees;
import dev.lowergen.runtime.verify.cases.Recipe;
import dev.lowergen.runtime.verify.cases.Sweep;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Lists the graphs for a prover: the usual forms of each operation, and those that the verifier's
 * search runs. A target with no code has no search, and gets some graphs that the generic combines
 * change.
 */
final class SubjectList {
  private static final int SWEPT = 40;
  private static final int TREES = 240;

  /** For one opcode on one type. */
  private static final int MOST_COMBINED = 24;

  private final WatchedTarget target;
  private final long seed;
  private final LowerableRecipes operandRecipes;
  private final List<Subject> found = new ArrayList<>();
  private final Set<String> graphs = new HashSet<>();

  SubjectList(WatchedTarget target, long seed, LowerableRecipes operandRecipes) {
    this.target = target;
    this.seed = seed;
    this.operandRecipes = operandRecipes;
  }

  /** If the target has code of its own, the checks must have run. */
  List<Subject> of(List<OperationCheck> checks) {
    for (OperationCheck check : checks) {
      List<Recipe> recipes = check.recipes().stream().filter(recipe -> !recipe.isRare()).toList();
      for (Recipe recipe : recipes) {
        add(check, recipe.plain().build(target.tables()).orElseThrow(), false, Optional.empty());
      }
      for (OperationCheck.Variation variation : check.variations) {
        TestCase graph = variation.expression().build(target.tables()).orElseThrow();
        add(
            check,
            variation.suspect().isPresent() ? graph : simplest(variation.expression(), graph),
            true,
            variation.suspect());
      }
      if (!target.hasOwnCode()
          && !recipes.isEmpty()
          && check.type.isNumeric()
          && target.tables().isTypeLegal(check.type)) {
        addCombined(check, Recipe.mostGeneral(recipes));
      }
    }
    return found;
  }

  /**
   * Replaces computed operands by arguments if the target's code still does the same rewrite, since
   * a proof for arguments covers all operands.
   */
  private TestCase simplest(Expression expression, TestCase graph) {
    try {
      return expression
          .withoutComputedOperands()
          .build(target.tables())
          .filter(general -> !graph.intermediates().isEmpty())
          .filter(
              general ->
                  TargetRewrites.in(general, target.lowering())
                      .equals(TargetRewrites.in(graph, target.lowering())))
          .orElse(graph);
    } catch (LegalizationException refused) {
      return graph;
    }
  }

  /** A solver would spend its time on such an operand, and not on the combine. */
  private static boolean isHard(TestCase.Intermediate inner) {
    Opcode opcode = inner.value().getOpcode();
    boolean isProduct = opcode.has(Property.DIVIDES) || opcode == ISD.MUL || opcode == ISD.MULHU;
    return !inner.movesBits()
        || (isProduct && inner.value().getValueType().getScalarSizeInBits() > Byte.SIZE);
  }

  /** Takes one graph for each way in which the generic combines change the operation. */
  private void addCombined(OperationCheck check, List<Recipe> recipes) {
    Random random = new Random(Objects.hash(seed, check.opcode.name(), check.type.toString()));
    Sweep sweep = new Sweep(random);
    RandomTrees trees = new RandomTrees(operandRecipes.of(check.opcode, check.type), random);
    Supplier<Recipe> anyRecipe = () -> recipes.get(random.nextInt(recipes.size()));
    List<Expression> candidates = new ArrayList<>(sweep.of(anyRecipe.get()).limit(SWEPT).toList());
    Stream.generate(anyRecipe).limit(TREES).map(trees::any).forEach(candidates::add);
    Collections.shuffle(candidates, random);
    Set<List<Opcode>> changes = new HashSet<>();
    for (int i = 0; i < candidates.size() && changes.size() < MOST_COMBINED; i++) {
      candidates
          .get(i)
          .build(target.tables())
          .filter(graph -> graph.intermediates().stream().noneMatch(SubjectList::isHard))
          .filter(graph -> target.genericChange(graph).filter(changes::add).isPresent())
          .ifPresent(graph -> add(check, graph, true, Optional.empty()));
    }
  }

  private void add(
      OperationCheck check,
      TestCase graph,
      boolean isVariation,
      Optional<List<BigInteger>> suspect) {
    List<SDValue> innerFloats =
        graph.intermediates().stream()
            .filter(inner -> !inner.movesBits() && inner.value().getValueType().isFloatingPoint())
            .map(TestCase.Intermediate::value)
            .toList();
    if (graphs.add(graph.graph().toString()) || suspect.isPresent()) {
      found.add(
          new Subject(
              check.opcode,
              check.type,
              graph.name(),
              graph.graph(),
              isVariation,
              graph.movesBits(),
              innerFloats,
              suspect));
    }
  }
}
