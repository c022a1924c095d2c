package dev.lowergen.model.rewrite;

import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.ActionMeanings;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cells that the legalizer reads for the node at the root of a pattern. */
public final class RootCells {
  private RootCells() {}

  /** The operation's cell comes last, after that of its extension, truncation or condition code. */
  public static List<Cell.Action> of(Pattern source) {
    if (!(source instanceof Pattern.Node node)) {
      return source.opcodes().stream()
          .filter(ISD.class::isInstance)
          .map(leaf -> Cell.of(leaf, source.type()))
          .toList();
    } else if (CellKey.of(node.opcode()) == CellKey.NO_CELL) {
      return List.of();
    }
    List<Cell.Action> cells = new ArrayList<>();
    if (node.attribute() instanceof Attribute.Access access) {
      EVT memory = access.memoryType();
      LoadExtType extension = access.extension();
      if (node.opcode() == ISD.LOAD && extension != LoadExtType.NON_EXTLOAD) {
        cells.add(new Cell.Action(ActionTables.LOAD_EXT.row(extension, node.type()), memory));
      } else if (extension == LoadExtType.SEXTLOAD || extension == LoadExtType.ZEXTLOAD) {
        cells.add(
            new Cell.Action(ActionTables.ATOMIC_LOAD_EXT.row(extension, node.type()), memory));
      } else if (node.opcode() == ISD.STORE && !memory.equals(operandType(node, 1))) {
        cells.add(new Cell.Action(ActionTables.TRUNC_STORE.row(operandType(node, 1)), memory));
      }
    } else if (node.attribute() instanceof Attribute.Condition condition) {
      cells.add(
          new Cell.Action(
              ActionTables.COND_CODE.row(condition.code()), node.operands().get(0).type()));
    } else if (CellKey.of(node.opcode()) == CellKey.INNER_TYPE && node.type().isVector()) {
      cells.add(Cell.of(node.opcode(), node.type()));
    }
    // An access that extends or truncates reads no other cell.
    if (cells.isEmpty() || (node.opcode() != ISD.LOAD && node.opcode() != ISD.STORE)) {
      cells.add(new Cell.Action(Row.of(node.opcode()), keyOf(node)));
    }
    return cells;
  }

  /**
   * Like {@link #of}, unless the node has types that are not legal. Then those types key its cells,
   * and only Custom counts.
   */
  public static List<Cell.Action> readFor(Pattern source, Tables tables) {
    if (!(source instanceof Pattern.Node node)) {
      return of(source);
    }
    List<Cell.Action> ofIllegalTypes =
        Stream.concat(node.types().stream(), node.operands().stream().map(Pattern::type))
            .filter(type -> type.isNumeric() && !tables.isTypeLegal(type))
            .distinct()
            .map(type -> Cell.of(node.opcode(), type))
            .toList();
    return ofIllegalTypes.isEmpty() ? of(source) : ofIllegalTypes;
  }

  /** Whether the legalizer hands the node to the Lower rules and the handler. */
  public static boolean areCustom(Pattern source, Tables tables) {
    return readFor(source, tables).stream()
        .anyMatch(cell -> carriedOut(cell, tables) == LegalizeAction.CUSTOM);
  }

  /** What the legalizer does, which for a few opcodes is not what their cell says. */
  public static LegalizeAction carriedOut(Cell.Action cell, Tables tables) {
    if (!cell.row().isOperation()) {
      return cell.in(tables);
    }
    Opcode opcode = cell.row().opcode();
    return ActionMeanings.carriedOut(opcode, tables.getOperationAction(opcode, cell.type()));
  }

  private static EVT keyOf(Pattern.Node node) {
    return switch (CellKey.of(node.opcode())) {
      case RESULT -> node.type();
      case FIRST_OPERAND -> operandType(node, 0);
      case SECOND_OPERAND -> operandType(node, 1);
      case INNER_TYPE -> ((Attribute.InnerType) node.attribute()).type();
      case I64 -> MVT.i64;
      case OTHER, NO_CELL -> MVT.Other;
    };
  }

  /** By its number in the graph, where a chain counts. */
  private static EVT operandType(Pattern.Node node, int number) {
    int index = node.hasChain() ? number - 1 : number;
    return index >= 0 && index < node.operands().size()
        ? node.operands().get(index).type()
        : node.type();
  }
}
