package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Program;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The text of a graph, as {@link SelectionDAG#toString} writes it, and its picture. */
public final class GraphText {
  private GraphText() {}

  /** Like {@link #parse(String, List)}, for a graph with none of a target's own opcodes. */
  public static SelectionDAG parse(String text) {
    return parse(text, List.of());
  }

  /**
   * Reads a graph.
   *
   * @param own the target's opcodes that it may use
   * @throws GraphSyntaxException with the mistakes in the text, up to a hundred
   */
  public static SelectionDAG parse(String text, List<? extends Opcode> own) {
    return new GraphReader(own, EVT::parse).read(text);
  }

  /**
   * Like {@link #parse(String, List)}, with the opcodes and the opaque types that a spec declares.
   */
  public static SelectionDAG parse(String text, TargetLoweringBase tables) {
    return new GraphReader(tables.getTargetOpcodes(), tables.getRelease()::parseType).read(text);
  }

  /** Returns whether a text is that of a program, and not of one graph. */
  public static boolean isProgram(String text) {
    return text.lines()
        .map(content -> new Line(0, content, EVT::parse))
        .filter(line -> !line.atEnd())
        .limit(1)
        .anyMatch(line -> line.skip("pointer") && !line.skip(":"));
  }

  /**
   * Reads a program, as {@link Program#toString} writes it.
   *
   * @throws GraphSyntaxException with the mistakes in the text, up to a hundred
   */
  public static Program parseProgram(String text) {
    return new ProgramReader(new GraphReader(List.of(), EVT::parse)).read(text);
  }

  /**
   * Like {@link #parseProgram(String)}, with the opcodes and the opaque types that a spec declares.
   */
  public static Program parseProgram(String text, TargetLoweringBase tables) {
    return new ProgramReader(
            new GraphReader(tables.getTargetOpcodes(), tables.getRelease()::parseType))
        .read(text);
  }

  /** Returns the graph in Graphviz's language. Values flow downwards, and chains are dashed. */
  public static String toGraphviz(SelectionDAG dag) {
    return Graphviz.of(dag);
  }

  /** Returns a picture of each function: a box for each block, and a bold arrow for each edge. */
  public static String toGraphviz(Program program) {
    return Graphviz.of(program);
  }

  /** Keyed in lower case. */
  static <T> Map<String, T> byName(List<T> choices) {
    Map<String, T> names = new LinkedHashMap<>();
    choices.forEach(
        c ->
            names.put(
                (c instanceof Opcode op && !(c instanceof FunctionOpcode)
                        ? op.name()
                        : c.toString())
                    .toLowerCase(Locale.ROOT),
                c));
    return names;
  }
}
