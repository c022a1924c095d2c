package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Legalizes and runs graphs that tests give as text. */
final class Graphs {
  private Graphs() {}

  /** Goes through the text, as the commands do. */
  static SelectionDAG legalize(String graph, SISubtarget tables) {
    SelectionDAG legal = Legalizer.of(new SILowering(tables)).legalize(GraphText.parse(graph));
    return GraphText.parse(legal.toString(), tables.getTargetOpcodes());
  }

  /** The graph of one operation, whose operands are its arguments. */
  static String of(String operation, String result, String... operands) {
    StringBuilder text = new StringBuilder();
    StringJoiner names = new StringJoiner(", ");
    for (int i = 0; i < operands.length; i++) {
      text.append("t%d: %s = Argument<%d>\n".formatted(i, operands[i], i));
      names.add("t" + i);
    }
    return text + "t9: %s = %s %s\nreturn t9".formatted(result, operation, names);
  }

  /** The nodes that take an instruction, as "type opcode", without those that name registers. */
  static List<String> instructions(SelectionDAG graph) {
    String free = "Argument|Return|\\w*Constant\\w*|\\w*Token\\w*|BITCAST|\\w+_VECTOR(_ELT)?";
    return graph.getNodes().stream()
        .filter(node -> !node.getOpcode().name().matches(free))
        .map(node -> node.getValueType(0) + " " + node.getOpcode().name())
        .toList();
  }

  static Interpreter interpreter(SelectionDAG graph, SISubtarget tables) {
    SILowering lowering = new SILowering(tables);
    return new Interpreter(Meanings.inline(graph, lowering), lowering);
  }

  static List<BigInteger> row(String inputs) {
    return Pattern.compile(" ")
        .splitAsStream(inputs)
        .map(word -> new BigInteger(word.replace("0x", ""), 16))
        .toList();
  }
}
