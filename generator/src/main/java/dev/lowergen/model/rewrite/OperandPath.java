package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.dag.SDValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The way from a rule's root to one of the values below it.
 *
 * @param steps the number of the operand to take at each node, where a chain counts too
 */
public record OperandPath(List<Integer> steps) implements Comparable<OperandPath> {
  public static final OperandPath ROOT = new OperandPath(List.of());

  public OperandPath operand(int index) {
    return new OperandPath(Stream.concat(steps.stream(), Stream.of(index)).toList());
  }

  /** The path of the node whose operand this is. */
  public OperandPath parent() {
    return new OperandPath(steps.subList(0, steps.size() - 1));
  }

  /** Whether the way to this leads through another value. */
  public boolean isBelow(OperandPath other) {
    return steps.size() > other.steps.size()
        && steps.subList(0, other.steps.size()).equals(other.steps);
  }

  /** A node comes before its operands, and those are in order. */
  @Override
  public int compareTo(OperandPath other) {
    return Arrays.compare(steps.toArray(Integer[]::new), other.steps.toArray(Integer[]::new));
  }

  SDValue from(SDValue root) {
    SDValue value = root;
    for (int step : steps) {
      value = value.getOperand(step);
    }
    return value;
  }
}
