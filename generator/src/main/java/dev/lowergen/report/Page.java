package dev.lowergen.report;

import java.util.List;

/**
 * What the page's script is given, as JSON. Cells refer to accounts, accounts to origins, and
 * origins to rules and steps, each by its index here.
 *
 * @param opening the def to show first
 * @param runs rows of cells, as pairs of a count and an account; -1 where there is no cell
 */
record Page(
    String spec,
    String opening,
    List<Def> defs,
    List<Matrix> matrices,
    List<FactList> lists,
    List<List<Integer>> runs,
    List<Told> accounts,
    List<Written> origins,
    List<Line> rules,
    List<String> steps,
    List<Message> messages) {
  /** For each matrix the runs of its rows, and for each list the accounts of its facts. */
  record Def(
      String name, List<String> legal, List<List<Integer>> matrices, List<List<Integer>> lists) {}

  /** With {@code byElement}, columns are the element types in memory. */
  record Matrix(String title, boolean byElement, List<RowHead> rows, List<String> columns) {}

  /** {@code type} is that of a memory access in its register, and else empty. */
  record RowHead(String name, String topic, String type) {}

  /** A table without actions. */
  record FactList(String title, List<String> names) {}

  /**
   * An {@link dev.lowergen.explain.Account}.
   *
   * @param changed whether the value differs from LLVM's defaults
   * @param idle whether no node reads the cell
   * @param cut whether origins are left out
   * @param next the column that is read next, or empty
   */
  record Told(
      String value,
      boolean changed,
      boolean idle,
      List<Integer> origins,
      boolean cut,
      List<String> steps,
      String meaning,
      String next) {}

  /** An {@link dev.lowergen.explain.Origin}. */
  record Written(int rule, String wrote, List<Integer> way, boolean overwritten) {}

  /** A place in the spec, and the text there. */
  record Line(String place, String text) {}

  /** One of check's messages. */
  record Message(String severity, String code, String text, Line line, List<Note> notes) {}

  /** A note of a message. */
  record Note(String text, Line line) {}
}
