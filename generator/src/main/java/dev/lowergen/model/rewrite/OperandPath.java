package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import java.util.stream.Stream;

/**
 * The way from a rule's root to one of the values below it.
 *
 * @param steps the number of the operand to take at each node, where a chain counts too
 */
public record OperandPath(List<Integer> steps) {
  public static final OperandPath ROOT = new OperandPath(List.of());

  public OperandPath operand(int index) {
    return new OperandPath(Stream.concat(steps.stream(), Stream.of(index)).toList());
  }

  SDValue from(SDValue root) {
    SDValue value = root;
    for (int step : steps) {
      value = value.getOperand(step);
    }
    return value;
  }
}
