package dev.lowergen.prove.claims;

import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The claim that a rule makes, for all values of its variables and constants. */
public final class RuleClaims {
  private RuleClaims() {}

  /**
   * Registers hold no poison, so a variable can be poison in a {@code Lower} or a {@code Combine}
   * alone.
   *
   * @throws UnsupportedOperationException if no graph can stand for the rule
   */
  public static Claim of(RewriteRule rule, Target target) {
    RuleArguments arguments = new RuleArguments();
    Supplier<PatternGraph> graphs =
        () -> new PatternGraph(target, arguments, rule.kind() != RewriteRule.Kind.SELECT);
    try {
      PatternGraph source = graphs.get();
      SelectionDAG before = source.giving(source.values(rule.source()));
      PatternGraph result = graphs.get();
      result.bind(rule.source());
      SelectionDAG after = result.giving(result.results(rule));
      SelectionDAG assumptions = assumptions(rule, graphs.get());
      Optional<String> excuse =
          rule.needsJava()
              ? Optional.of("it holds only if its predicate in Java says enough")
              : Optional.empty();
      return new Claim(
          before,
          after,
          Optional.of(assumptions),
          arguments.names,
          arguments.poisonSwitches,
          movesBits(rule.source()),
          /* hasWholeLanes= */ true,
          /* innerFloats= */ List.of(),
          /* suspect= */ Optional.empty(),
          excuse);
    } catch (IllegalArgumentException e) {
      throw new UnsupportedOperationException(
          "a node in it needs an operand that is a plain number", e);
    }
  }

  private static SelectionDAG assumptions(RewriteRule rule, PatternGraph graph) {
    graph.bind(rule.source());
    Stream<Formula> ranges =
        rule.source()
            .parts()
            .flatMap(
                part ->
                    part instanceof Pattern.Variable variable && variable.restriction().isConstant()
                        ? Stream.of(inRange(variable))
                        : Stream.empty());
    List<SDValue> truths =
        new ArrayList<>(
            Stream.concat(Stream.of(rule.condition()), ranges)
                .map(graph::formula)
                .map(graph.formulas::isTrue)
                .toList());
    // Building the other formulas adds the assumptions about the facts that they ask for.
    rule.formulas().forEach(graph::formula);
    truths.addAll(graph.assumptions);
    return graph.giving(truths);
  }

  private static Formula inRange(Pattern.Variable variable) {
    Restriction range = variable.restriction();
    return range.asCondition(
        new Formula.Matched(variable.name(), range.isUnsigned()), Restriction.CONSTANT);
  }

  private static boolean movesBits(Pattern source) {
    return source
        .parts()
        .noneMatch(
            part ->
                part instanceof Pattern.Node node
                    && !node.opcode().nonStrict().has(Property.SIGN_ONLY)
                    && List.of(TypeClass.FLOAT, TypeClass.FLOAT_VECTOR)
                        .contains(TypeProfile.of(node.opcode().nonStrict()).main()));
  }
}
