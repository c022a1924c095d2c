package dev.lowergen.explain;

import dev.lowergen.emit.Handlers;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.TargetOpcode;
import java.util.List;

/** Gives accounts of one target's cells. */
public final class Explainer {
  private final Tables tables;
  private final Origins origins;
  private final Sequels sequels;

  public Explainer(Target target, Handlers handlers) {
    this.tables = target.tables();
    this.origins = new Origins(target);
    this.sequels = new Sequels(target, handlers);
  }

  public Account of(Cell.Action cell) {
    return isNode(cell.row())
        ? new Account("Custom", new Trail(List.of(), false), sequels.ofNode(cell))
        : new Account(cell.valueIn(tables), origins.of(cell), sequels.of(cell, cell.in(tables)));
  }

  public Account of(Fact fact) {
    return new Account(fact.value(), origins.of(fact), Sequel.end(""));
  }

  static boolean isNode(Row row) {
    return row instanceof Row.Operation operation
        && operation.opcode() instanceof TargetOpcode own
        && own.isNode();
  }

  Tables tables() {
    return tables;
  }
}
