package dev.lowergen.model.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The way from a rule's root to one of the values below it.
 *
 * @param steps the number of the operand to take at each node, where a chain counts too
 */
public record OperandPath(List<Integer> steps) implements Comparable<OperandPath> {
  public static final OperandPath ROOT = new OperandPath(List.of());

  public OperandPath operand(int index) {
    List<Integer> longer = new ArrayList<>(steps);
    longer.add(index);
    return new OperandPath(List.copyOf(longer));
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
    for (int i = 0; i < steps.size() && i < other.steps.size(); i++) {
      int order = steps.get(i).compareTo(other.steps.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(steps.size(), other.steps.size());
  }

  /** The part of a pattern that lies here; empty if the way leads past a leaf or to a chain. */
  public Optional<Pattern> in(Pattern root) {
    Pattern part = root;
    for (int step : steps) {
      int index = part instanceof Pattern.Node node && node.hasChain() ? step - 1 : step;
      if (index < 0 || index >= part.operands().size()) {
        return Optional.empty();
      }
      part = part.operands().get(index);
    }
    return Optional.of(part);
  }
}
