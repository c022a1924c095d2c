package dev.lowergen.runtime.text;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Draws graphs and programs in Graphviz's language. */
final class Graphviz {
  /** Graphviz refuses a very wide box, and the arrows show all of a node's operands anyway. */
  private static final int LONGEST_LABEL = 200;

  private final StringBuilder out = new StringBuilder();

  private Graphviz(String name) {
    out.append("digraph ").append(name).append(" {\n  node [shape=box, fontname=monospace];\n");
  }

  static String of(SelectionDAG dag) {
    Graphviz picture = new Graphviz("dag");
    picture.draw(dag.getNodes(), "  ", "");
    return picture.out + "}\n";
  }

  static String of(Program program) {
    Graphviz picture = new Graphviz("program");
    for (int i = 0; i < program.functions().size(); i++) {
      picture.draw(program.functions().get(i), "f" + i);
    }
    return picture.out + "}\n";
  }

  private void draw(Function function, String id) {
    Map<String, String> ids = new HashMap<>();
    function.blocks().forEach(block -> ids.put(block.name(), id + "b" + ids.size()));
    out.append(
        "  subgraph cluster_%s {\n    label=%s;\n"
            .formatted(id, quoted(function.name() + function.type())));
    for (Block block : function.blocks()) {
      String own = Objects.requireNonNull(ids.get(block.name()));
      String parameters =
          block.parameters().stream()
              .map(each -> each.register() + ": " + each.type())
              .collect(Collectors.joining(", ", "(", ")"));
      out.append(
          "    subgraph cluster_%s {\n      label=\"\";\n      %<s [shape=oval, label=%s];\n"
              .formatted(own, quoted(block.name() + parameters)));
      draw(block.graph().getLiveNodes(), "      ", own);
      out.append("    }\n");
    }
    // A node belongs to the box in which it is first named, so these come after all boxes.
    for (Block block : function.blocks()) {
      for (SDNode edge : block.edges()) {
        out.append(
            "    %s -> %s [style=bold];\n"
                .formatted(
                    ids.get(block.name()) + "t" + edge.getId(), ids.get(edge.getSymbolName())));
      }
    }
    out.append("  }\n");
  }

  private void draw(List<SDNode> nodes, String indent, String block) {
    for (SDNode node : nodes) {
      String id = block + "t" + node.getId();
      out.append(indent)
          .append(id)
          .append(" [label=")
          .append(quoted(node.toString()))
          .append("];\n");
      for (SDValue operand : node.getOperands()) {
        out.append(indent)
            .append(block)
            .append('t')
            .append(operand.node().getId())
            .append(" -> ")
            .append(id);
        out.append(operand.getValueType() == MVT.Other ? " [style=dashed];\n" : ";\n");
      }
    }
  }

  private static String quoted(String label) {
    String text =
        label.codePointCount(0, label.length()) <= LONGEST_LABEL
            ? label
            : label.substring(0, label.offsetByCodePoints(0, LONGEST_LABEL)) + "...";
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;") + '"';
  }
}
