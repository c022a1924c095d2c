package dev.lowergen.report;

import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.model.ActionTable;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.model.Spec;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The shape of one matrix. It is the same for all defs, so that they can be compared. */
record Grid(ActionTable table, List<Row> rows, List<MVT> columns) {
  static List<Grid> all(Spec spec) {
    Map<ActionTable, List<Row>> rows =
        spec.targets().stream()
            .flatMap(target -> target.tables().rows().stream())
            .distinct()
            .sorted(Comparator.comparing(Topic::of))
            .collect(groupingBy(ActionTable::of, TreeMap::new, Collectors.toList()));
    List<Grid> grids = new ArrayList<>();
    rows.forEach(
        (table, all) -> {
          List<MVT> columns =
              isMemory(all.get(0))
                  ? MVT.all().stream().filter(TypeClass.SCALAR::contains).toList()
                  : MVT.all();
          grids.add(
              new Grid(
                  table,
                  all.stream()
                      .filter(row -> columns.stream().anyMatch(c -> cell(row, c).isPresent()))
                      .toList(),
                  columns));
        });
    return grids;
  }

  static boolean isMemory(Row row) {
    return row instanceof Row.LoadExt || row instanceof Row.TruncStore;
  }

  /**
   * The cell under a column. A value has the same lanes in memory, so there a column stands for an
   * element type, and only a narrower one of the same class has a cell that a node could read.
   */
  static Optional<Cell.Action> cell(Row row, MVT column) {
    Cell.Action cell = new Cell.Action(row, column);
    if (!isMemory(row)) {
      return Optional.of(cell);
    }
    MVT value = cell.registerType();
    return value.isNumeric()
            && value.isInteger() == column.isInteger()
            && (value.isInteger()
                || !(row instanceof Row.LoadExt load)
                || load.extension() == LoadExtType.EXTLOAD)
            && column.bitsLT(value.getScalarType())
            && value.changeElementType(column) instanceof MVT memory
        ? Optional.of(new Cell.Action(row, memory))
        : Optional.empty();
  }
}
