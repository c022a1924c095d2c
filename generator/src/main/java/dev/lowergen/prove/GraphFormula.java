package dev.lowergen.prove;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A small graph in one line, as in "(udiv (zero_extend:i32 argument 0), 0xa)". */
final class GraphFormula {
  private GraphFormula() {}

  static String of(SelectionDAG graph) {
    return of(graph.getRoot().getOperands().stream().map(SDValue::node).distinct().toList());
  }

  private static String of(List<SDNode> nodes) {
    return nodes.stream()
        .map(GraphFormula::of)
        .filter(text -> !text.isEmpty())
        .collect(joining(", "));
  }

  private static String of(SDNode node) {
    Attribute attribute = node.getAttribute();
    if (attribute instanceof Attribute.Input input) {
      return node.getValueType(0) == MVT.Other ? "" : "argument " + input.index();
    } else if (attribute instanceof Attribute.Bits bits) {
      return "0x" + bits.value().toString(16);
    }
    Stream<String> words =
        Stream.of(
                Stream.of(
                    node.getOpcode().name().toLowerCase(Locale.ROOT)
                        + (node.getValueType(0) == MVT.Other ? "" : ":" + node.getValueType(0))),
                node.getFlags().stream().map(flag -> flag.name().toLowerCase(Locale.ROOT)).sorted(),
                Stream.of(
                    of(node.getOperands().stream().map(SDValue::node).toList()), detail(attribute)))
            .flatMap(some -> some);
    return words.filter(word -> !word.isEmpty()).collect(joining(" ", "(", ")"));
  }

  private static String detail(Attribute attribute) {
    if (attribute instanceof Attribute.Condition condition) {
      return "by " + condition.code();
    } else if (attribute instanceof Attribute.InnerType inner) {
      return "of " + inner.type();
    } else if (attribute instanceof Attribute.Access access) {
      return "as " + access.extension() + " " + access.memoryType();
    }
    return attribute instanceof Attribute.Mask mask ? "by " + mask.lanes() : "";
  }
}
