package dev.lowergen.report;

import dev.lowergen.diagnostic.Diagnostic;
import java.util.List;

/**
 * What the page's script is given, as JSON. Cells refer to explanations, those to origins, and
 * origins to rules and steps, each by its index here.
 *
 * @param opening the def to show first
 * @param runs rows of cells, as pairs of a count and an explanation; -1 where there is no cell
 */
record Page(
    String spec,
    String opening,
    List<Def> defs,
    List<Matrix> matrices,
    List<SettingList> lists,
    List<List<Integer>> runs,
    List<Explained> explanations,
    List<PooledOrigin> origins,
    List<Quote> rules,
    List<String> steps,
    List<Finding> messages) {
  /** For each matrix the runs of its rows, and for each list the explanations of its keys. */
  record Def(
      String name, List<String> legal, List<List<Integer>> matrices, List<List<Integer>> lists) {}

  /** With {@code byElement}, columns are the element types in memory. */
  record Matrix(String title, boolean byElement, List<RowHead> rows, List<String> columns) {}

  /** {@code type} is that of a memory access in its register, and else empty. */
  record RowHead(String name, String topic, String type) {}

  /** A table without actions. */
  record SettingList(String title, List<String> names) {}

  /**
   * An {@link dev.lowergen.explain.CellExplanation}.
   *
   * @param changed whether the value differs from LLVM's defaults
   * @param idle whether no node reads the cell
   * @param cut whether origins are left out
   * @param next the column that is read next, or empty
   */
  record Explained(
      String value,
      boolean changed,
      boolean idle,
      List<Integer> origins,
      boolean cut,
      List<String> steps,
      String meaning,
      List<String> rules,
      String next) {}

  /** An {@link dev.lowergen.explain.Origin}. */
  record PooledOrigin(int rule, String wrote, List<Integer> way, boolean overwritten) {}

  /** A place in the spec, and the text there. */
  record Quote(String place, String text) {}

  /** One of check's messages. */
  record Finding(
      String severity,
      String code,
      String text,
      Quote line,
      List<FindingNote> notes,
      List<Diagnostic.CellOfDef> cells) {}

  /** A note of a message. */
  record FindingNote(String text, Quote line) {}
}
