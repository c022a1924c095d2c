package dev.lowergen.runtime.legalize.engine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the results of some nodes of a graph have become. It is dense, as a graph may be huge. */
final class ValueMap {
  /** By id: result 0, which is all that most nodes have. */
  private @Nullable SDValue[] first = new SDValue[256];

  private final Map<SDNode, SDValue[]> several = new HashMap<>();

  /** Each result of the node becomes the image of the value in its place. */
  void put(SDNode node, List<SDValue> values, UnaryOperator<SDValue> image) {
    SDValue result = image.apply(values.get(0));
    if (values.size() > 1) {
      SDValue[] all = new SDValue[values.size()];
      Arrays.setAll(all, i -> i == 0 ? result : image.apply(values.get(i)));
      several.put(node, all);
    }
    if (node.getId() >= first.length) {
      first = Arrays.copyOf(first, 2 * node.getId());
    }
    first[node.getId()] = result;
  }

  boolean has(SDNode node) {
    return node.getId() < first.length && first[node.getId()] != null;
  }

  SDValue get(SDValue value) {
    return value.resNo() == 0
        ? requireNonNull(first[value.node().getId()])
        : requireNonNull(several.get(value.node()))[value.resNo()];
  }
}
