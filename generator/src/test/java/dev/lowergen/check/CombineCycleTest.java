package dev.lowergen.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.combine.Combiner;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.Dependence;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The combiner judges what the checks say of random combines on two opcodes. */
class CombineCycleTest {
  /** Nothing folds these, so that only the rules rewrite them. */
  private static final String MACHINE =
      "addRegisterClass(i32, GPR); node F(i32:$x) = $x; node G(i32:$x, i32:$y) = $x;\n";

  private static final List<String> SHAPES =
      List.of(
          "(F $a)",
          "(F (F $a))",
          "(F (G $a, $b))",
          "(F (G $a, $a))",
          "(G $a, $b)",
          "(G $b, $a)",
          "(G $a, $a)",
          "(G (F $a), $b)",
          "(G $a, (F $b))",
          "(G $a, 1)",
          "(G $a, 2)",
          "(G (F $a), 1)");

  /** The combiner gives up on a node after more rewrites than these. */
  private static final int ENDLESS = 90;

  private static String rule(Random random) {
    String source = SHAPES.get(random.nextInt(SHAPES.size()));
    String result = random.nextInt(4) == 0 ? "$a" : SHAPES.get(random.nextInt(SHAPES.size()));
    result = source.contains("$b") ? result : result.replace("$b", "$a");
    return result.equals(source)
        ? rule(random)
        : "def : Combine<%s, %s, %d>;".formatted(source, result, random.nextInt(2));
  }

  private static SelectionDAG graphOf(Pattern source) {
    SelectionDAG graph = new SelectionDAG();
    graph.setRoot(List.of(build(source, graph)));
    return graph;
  }

  private static SDValue build(Pattern pattern, SelectionDAG graph) {
    if (pattern instanceof Pattern.Variable variable) {
      return graph.getArgument(variable.name().charAt(0) - 'a', MVT.i32);
    } else if (pattern instanceof Pattern.Constant constant) {
      return graph.getConstant(((Formula.Literal) constant.value()).value(), MVT.i32);
    }
    return graph.getNode(
        pattern.opcodes().get(0),
        MVT.i32,
        pattern.operands().stream().map(operand -> build(operand, graph)).toArray(SDValue[]::new));
  }

  private static boolean isEndless(Target target, RewriteRule rule) {
    List<Boolean> steps = new ArrayList<>();
    Combiner.of(TargetLowering.withoutHandlers(target.tables()))
        .withoutGenericCombines()
        .withTrace(step -> steps.add(uses(step.replacement().get(0).node(), step.node())))
        .combine(graphOf(rule.source()), CombineLevel.BEFORE_LEGALIZING);
    // It also stops at a result that has the very node that it is to replace.
    return steps.size() > ENDLESS || steps.contains(true);
  }

  private static boolean uses(SDNode user, SDNode node) {
    return Dependence.of(user.getOperands(), node, Integer.MAX_VALUE) == Dependence.YES;
  }

  @Test
  void aCycleIsReportedJustWhereTheCombinerGivesUp() {
    Random random = new Random(15);
    int cycles = 0;
    for (int i = 0; i < Integer.getInteger("lowergen.machines", 150); i++) {
      String text = MACHINE + Stream.generate(() -> rule(random)).limit(3).collect(joining("\n"));
      Spec spec = Fixtures.load(Source.of("test.ltd", text));
      Diagnostics found = new Diagnostics();
      Checker.run(List.of(spec), found);
      Target target = spec.targets().get(0);
      boolean isEndless =
          target.rewrites().of(RewriteRule.Kind.COMBINE).stream()
              .anyMatch(rule -> isEndless(target, rule));
      assertThat(found.all().stream().anyMatch(message -> message.code() == Code.COMBINE_CYCLE))
          .as(text)
          .isEqualTo(isEndless);
      cycles += isEndless ? 1 : 0;
    }
    assertThat(cycles).isGreaterThan(20);
  }
}
