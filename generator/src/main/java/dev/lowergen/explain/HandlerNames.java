package dev.lowergen.explain;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.family.Handlers;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.cells.CellKey;
import java.util.List;
import java.util.stream.Stream;

/** Names the methods that get the nodes of a Custom cell: Java stubs, or a backend's own C++. */
public final class HandlerNames {
  private final Spec spec;
  private final Handlers stubs;

  public HandlerNames(Spec spec) {
    this.spec = spec;
    this.stubs = new Handlers(spec);
  }

  /**
   * There may be several for a condition code, and there is none for a node without a handler.
   *
   * @param isTypeIllegal whether it is the type legalizer that reads the cell
   */
  List<String> of(Target target, Cell.Action cell, boolean isTypeIllegal) {
    if (!isReadFromCpp(target)) {
      return stubs.of(target, cell);
    } else if (Explainer.isNode(cell.row())) {
      return List.of();
    }
    boolean isResultIllegal =
        isTypeIllegal
            && List.of(CellKey.RESULT, CellKey.I64).contains(CellKey.of(cell.row().opcode()));
    return List.of(isResultIllegal ? "ReplaceNodeResults" : "LowerOperation");
  }

  /** An import that was written to a spec has left its C++ behind, and gets stubs like any def. */
  private boolean isReadFromCpp(Target target) {
    return spec.isImported(target)
        && Stream.concat(Stream.of(spec.source()), spec.included().stream())
            .anyMatch(file -> Source.isCpp(file.name()));
  }
}
