package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.NodeFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A recipe with all that it leaves open filled in.
 *
 * @param choice decides what the recipe {@linkplain CaseDraft#pick picks}
 * @param operands for its first inputs; the others are fresh arguments
 */
public record Expression(Recipe recipe, int choice, Set<NodeFlag> flags, List<Operand> operands) {

  /** Its graph; nothing if the type checker finds that the parts do not fit. */
  public Optional<TestCase> build(TargetLoweringBase tables) {
    try {
      return Optional.of(GraphDraft.afterOtherEffects(tables).finish(this));
    } catch (IllegalArgumentException misfit) {
      return Optional.empty();
    }
  }

  /** Its graph as all that a function does, so that its chain starts at the entry token. */
  public TestCase buildAlone(TargetLoweringBase tables) {
    return GraphDraft.alone(tables).finish(this);
  }

  /** The same with an argument in place of each operand that an operation gives. */
  public Expression withoutComputedOperands() {
    return new Expression(
        recipe,
        choice,
        flags,
        operands.stream()
            .map(operand -> operand instanceof Operand.Computed ? Operand.FRESH : operand)
            .toList());
  }

  Operand operand(int input) {
    return input < operands.size() ? operands.get(input) : Operand.FRESH;
  }

  Expression with(int input, Operand operand) {
    List<Operand> changed = new ArrayList<>();
    for (int i = 0; i < recipe.inputs().size(); i++) {
      changed.add(i == input ? operand : operand(i));
    }
    return new Expression(recipe, choice, flags, changed);
  }

  /** Those at any depth. */
  Stream<Operand.Constant> constants() {
    return operands.stream()
        .flatMap(
            operand ->
                operand instanceof Operand.Computed computed
                    ? computed.expression().constants()
                    : operand instanceof Operand.Constant constant
                        ? Stream.of(constant)
                        : Stream.empty());
  }

  /** The same with another operand in each place of a constant, at any depth. */
  Expression replacing(Operand.Constant old, Operand other) {
    List<Operand> changed = new ArrayList<>(operands);
    changed.replaceAll(
        operand ->
            operand instanceof Operand.Computed inner
                ? new Operand.Computed(
                    inner.expression().replacing(old, other), inner.result(), inner.isReturned())
                : operand.equals(old) ? other : operand);
    return new Expression(recipe, choice, flags, changed);
  }

  Expression withChoice(int other) {
    return new Expression(recipe, other, flags, operands);
  }

  Expression withFlags(Set<NodeFlag> others) {
    return new Expression(recipe, choice, others, operands);
  }
}
