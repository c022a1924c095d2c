package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Program;
import java.util.List;

/**
 * Reads the text that {@link SelectionDAG#toString} and {@link Program#toString} write, and draws
 * graphs for Graphviz. Text is the quickest way to make a graph for a test:
 *
 * <pre>{@code
 * SelectionDAG graph = GraphText.parse("""
 *     t0: i32 = Argument<0>
 *     t1: i32 = Constant<3>
 *     t2: i32 = shl t0, t1
 *     return t2
 *     """);
 * }</pre>
 */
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
    return new GraphReader(new Lines(text, EVT::parse), own).read();
  }

  /**
   * Like {@link #parse(String, List)}, with the opcodes and the opaque types that a spec declares.
   */
  public static SelectionDAG parse(String text, TargetLoweringBase tables) {
    return new GraphReader(
            new Lines(text, tables.getRelease()::parseType), tables.getTargetOpcodes())
        .read();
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
    return new ProgramReader(new Lines(text, EVT::parse), List.of()).read();
  }

  /**
   * Like {@link #parseProgram(String)}, with the opcodes and the opaque types that a spec declares.
   */
  public static Program parseProgram(String text, TargetLoweringBase tables) {
    return new ProgramReader(
            new Lines(text, tables.getRelease()::parseType), tables.getTargetOpcodes())
        .read();
  }

  /** Returns the graph in Graphviz's language. Values flow downwards, and chains are dashed. */
  public static String toGraphviz(SelectionDAG dag) {
    return Graphviz.of(dag);
  }

  /** Returns a picture of each function: a box for each block, and a bold arrow for each edge. */
  public static String toGraphviz(Program program) {
    return Graphviz.of(program);
  }
}
