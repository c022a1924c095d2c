package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a target's own code does to the nodes of one opcode, whatever their operands are made of.
 */
final class TargetRewrites {
  /** The operands of the node, and then the values that have been described. */
  private final List<SDValue> known;

  private final List<Object> description = new ArrayList<>();

  private TargetRewrites(Step step) {
    known = new ArrayList<>(step.node().getOperands());
    known.forEach(operand -> description.add(known.indexOf(operand)));
    step.node().getValues().forEach(this::describe);
    step.replacement().forEach(this::describe);
  }

  /**
   * Equal descriptions stand for the same rewrite.
   *
   * @throws dev.lowergen.runtime.legalize.LegalizationException if the graph is refused
   */
  static Set<List<Object>> in(TestCase testCase, TargetLowering lowering) {
    Set<List<Object>> all = new HashSet<>();
    Legalizer.of(lowering)
        .withoutGenericCombines()
        .withTrace(
            step -> {
              if (step.isByTarget() && step.node().getOpcode() == testCase.opcode()) {
                all.add(new TargetRewrites(step).description);
              }
            })
        .legalize(testCase.graph());
    return all;
  }

  private void describe(SDValue value) {
    description.add(known.indexOf(value));
    if (!known.contains(value)) {
      SDNode node = value.node();
      known.add(value);
      description.addAll(
          List.of(
              node.getOpcode(),
              node.getValueTypes(),
              value.resNo(),
              node.getAttribute(),
              node.getFlags()));
      node.getOperands().forEach(this::describe);
    }
  }
}
