package dev.lowergen.runtime.select;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SourceLocation;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** No pattern selects a node. The message has the node, and the nearest patterns. */
public final class SelectionException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_PATTERNS_SHOWN = 3;

  private final transient SDNode node;

  SelectionException(SDNode node, String reason, List<String> patterns) {
    super("cannot select " + node + ": " + reason + operands(node) + nearest(node, patterns));
    this.node = node;
  }

  /** Returns the node. */
  public SDNode getNode() {
    return node;
  }

  /** Returns the place in the user's program that the node comes from. */
  public Optional<SourceLocation> getLocation() {
    return node.getLocation();
  }

  private static String operands(SDNode node) {
    return node.getOperands().stream()
        .filter(operand -> operand.getValueType() != MVT.Other)
        .map(SDValue::node)
        .distinct()
        .map(operand -> "\n  where " + operand)
        .collect(joining());
  }

  /** Those that have most words in common with the lines of the node and its operands. */
  private static String nearest(SDNode node, List<String> patterns) {
    Set<String> seen = words(node + operands(node));
    return patterns.stream()
        .sorted(
            Comparator.comparingLong(
                pattern -> -words(pattern).stream().filter(seen::contains).count()))
        .limit(MOST_PATTERNS_SHOWN)
        .map(pattern -> "\n  near " + pattern)
        .collect(joining());
  }

  private static Set<String> words(String text) {
    return Set.copyOf(List.of(text.toLowerCase(Locale.ROOT).split("\\W+", -1)));
  }
}
