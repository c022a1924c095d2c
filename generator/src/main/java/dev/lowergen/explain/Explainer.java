package dev.lowergen.explain;

import dev.lowergen.model.Target;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.model.table.Tables;
import java.util.List;

/** Explains one target's cells. */
public final class Explainer {
  private final Tables tables;
  private final OriginFinder origins;
  private final ConsequenceFinder consequences;

  public Explainer(Target target, HandlerNames handlers) {
    this.tables = target.tables();
    this.origins = new OriginFinder(target);
    this.consequences = new ConsequenceFinder(target, handlers);
  }

  public CellExplanation of(Cell.Action cell) {
    return isNode(cell.row())
        ? new CellExplanation("Custom", new OriginList(List.of(), false), consequences.ofNode(cell))
        : new CellExplanation(
            cell.valueIn(tables), origins.of(cell), consequences.of(cell, cell.in(tables)));
  }

  public CellExplanation of(SettingValue value) {
    return new CellExplanation(value.value(), origins.of(value), Consequence.end(""));
  }

  static boolean isNode(Row row) {
    return row.isOperation() && OperationTable.isNode(row.opcode());
  }

  Tables tables() {
    return tables;
  }
}
