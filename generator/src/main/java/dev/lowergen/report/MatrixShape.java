package dev.lowergen.report;

import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.model.action.NarrowAccessTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/**
 * The rows and columns of one matrix. They are the same for all defs, so that those can be
 * compared.
 *
 * @param byElement whether a column stands for an element type. A value keeps its lanes in memory,
 *     so a table of loads or stores needs no more columns than that
 */
record MatrixShape(String title, boolean byElement, List<Row> rows, List<EVT> columns) {

  static List<MatrixShape> all(List<Tables> defs) {
    List<EVT> types = Tables.typesOfAll(defs).types();
    Map<String, List<Row>> byTitle =
        defs.stream()
            .flatMap(def -> def.rows().stream())
            .distinct()
            .sorted(Comparator.comparing(OpcodeTopic::of))
            .collect(
                groupingBy(row -> row.table().title(), LinkedHashMap::new, Collectors.toList()));
    List<MatrixShape> shapes = new ArrayList<>();
    byTitle.forEach(
        (title, rows) -> {
          boolean byElement = rows.get(0).table() instanceof NarrowAccessTable;
          List<EVT> columns =
              byElement ? types.stream().filter(TypeClass.SCALAR::contains).toList() : types;
          List<Row> withCells = rows.stream().filter(row -> hasCell(defs, row, columns)).toList();
          MatrixShape shape = new MatrixShape(title, byElement, withCells, columns);
          shapes.add(rows.get(0).table().isSparse() ? shape.whereChanged(defs) : shape);
        });
    shapes.removeIf(shape -> shape.rows.isEmpty());
    return shapes;
  }

  private MatrixShape whereChanged(List<Tables> defs) {
    BiPredicate<Row, EVT> isChanged =
        (row, type) ->
            defs.stream().anyMatch(def -> def.action(row, type) != row.table().initialAction());
    List<Row> changed =
        rows.stream()
            .filter(row -> columns.stream().anyMatch(type -> isChanged.test(row, type)))
            .toList();
    return new MatrixShape(
        title,
        byElement,
        changed,
        columns.stream()
            .filter(type -> changed.stream().anyMatch(row -> isChanged.test(row, type)))
            .toList());
  }

  private static boolean hasCell(List<Tables> defs, Row row, List<EVT> columns) {
    return defs.stream()
        .map(Tables::getRelease)
        .distinct()
        .anyMatch(release -> columns.stream().anyMatch(c -> cell(release, row, c).isPresent()));
  }

  /** The cell under a column, if the release has it, and if it is one of a possible access. */
  static Optional<Cell.Action> cell(Release release, Row row, EVT column) {
    EVT type = column;
    if (row.table() instanceof NarrowAccessTable table) {
      EVT value = row.get(NarrowAccessTable.VALUE);
      if (!release.hasCells(value) || !column.bitsLT(value.getScalarType())) {
        return Optional.empty();
      }
      type = value.changeElementType(column);
      if (!table.isPossible(row, type)) {
        return Optional.empty();
      }
    }
    return release.hasCells(type) && row.hasCellsIn(release)
        ? Optional.of(new Cell.Action(row, type))
        : Optional.empty();
  }
}
