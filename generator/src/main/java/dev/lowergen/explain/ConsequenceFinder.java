package dev.lowergen.explain;

import dev.lowergen.emit.family.Handlers;
import dev.lowergen.model.Target;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.CondCodeTable;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.cells.Comparison;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.libcall.Routine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Works out where the cells of one target lead. */
final class ConsequenceFinder {
  private final Target target;
  private final Tables tables;
  private final Handlers handlers;

  ConsequenceFinder(Target target, Handlers handlers) {
    this.target = target;
    this.tables = target.tables();
    this.handlers = handlers;
  }

  Consequence of(Cell.Action cell, LegalizeAction action) {
    if (cell.row().isOperation()) {
      return ofOperation(cell, action);
    } else if (hasTypeAction(cell.registerType())) {
      return illegal(cell.registerType(), cell.registerType().equals(cell.type()));
    }
    return unread(cell).orElseGet(() -> ofAction(cell, action));
  }

  /** The type legalizer reads some of these cells too, so an illegal type does not settle it. */
  private Consequence ofOperation(Cell.Action cell, LegalizeAction action) {
    Opcode opcode = cell.row().opcode();
    EVT type = cell.type();
    CellKey key = CellKey.of(opcode);
    boolean isIllegal = hasTypeAction(type) && key != CellKey.INNER_TYPE && key != CellKey.I64;
    if (action == LegalizeAction.CUSTOM && hasTypeAction(type)) {
      String declined =
          " %s is not legal: if the handler declines, %s applies."
              .formatted(type, tables.describeTypeAction(type));
      return custom(cell, isIllegal ? declined : "");
    }
    return unread(cell)
        .filter(reason -> !(opcode == ISD.VAARG && action == LegalizeAction.PROMOTE))
        .orElseGet(() -> isIllegal ? illegal(type, true) : ofAction(cell, action));
  }

  private Consequence ofAction(Cell.Action cell, LegalizeAction action) {
    return switch (action) {
      case LEGAL -> legal(cell);
      case PROMOTE -> cell.table().onlyPermits() ? expand(cell) : promote(cell);
      case EXPAND -> expand(cell);
      case LIB_CALL -> cell.table().onlyPermits() ? expand(cell) : libCall(cell);
      case CUSTOM -> custom(cell, "");
    };
  }

  Consequence ofNode(Cell.Action cell) {
    return custom(cell, "");
  }

  private static Optional<Consequence> unread(Cell.Action cell) {
    return cell.table()
        .whyUnread(cell.row(), cell.type())
        .map(
            why ->
                Consequence.end("No node reads this cell: " + why + ".", Consequence.NEVER_READ));
  }

  private boolean hasTypeAction(EVT type) {
    return !tables.isTypeLegal(type)
        && tables.hasTypeActions()
        && tables.getTypeAction(type) != LegalizeTypeAction.TYPE_LEGAL;
  }

  private Consequence illegal(EVT type, boolean isLastKey) {
    String action = tables.describeTypeAction(type);
    boolean keepsOperation =
        switch (tables.getTypeAction(type)) {
          case TYPE_PROMOTE_INTEGER,
              TYPE_PROMOTE_FLOAT,
              TYPE_WIDEN_VECTOR,
              TYPE_SPLIT_VECTOR,
              TYPE_SCALARIZE_VECTOR ->
              isLastKey;
          default -> false;
        };
    return new Consequence(
        List.of("but " + type + " is not legal: " + action),
        "The type legalizer gets rid of " + type + " before this cell is read.",
        Optional.of(tables.getTypeToTransformTo(type))
            .filter(to -> keepsOperation && tables.getRelease().hasCells(to)));
  }

  private Consequence legal(Cell.Action cell) {
    if (cell.table() == ActionTables.COND_CODE) {
      return Consequence.end("The cell of the comparison's own opcode decides.");
    }
    Set<Cell.Action> matched = tables.patterns();
    return Consequence.end(
        "It is left for instruction selection"
            + (matched.isEmpty()
                ? "."
                : matched.contains(cell)
                    ? ", which has a pattern."
                    : ", which declares no pattern for it."));
  }

  private Consequence promote(Cell.Action cell) {
    EVT from = cell.type();
    if (!cell.row().isOperation()) {
      return cell.table()
          .fixedPromotion(from)
          .map(
              fixed ->
                  new Consequence(
                      List.of(),
                      fixed.meaning(),
                      fixed.next().filter(tables.getRelease()::hasCells)))
          .orElse(
              Consequence.end(
                  "Only an operation or a load from i1 can be promoted.", "cannot work"));
    }
    Opcode opcode = cell.row().opcode();
    Optional<EVT> to = tables.destination(opcode, from);
    if (to.isEmpty()) {
      return Consequence.end("There is no type to promote to.", "cannot work");
    } else if (Promotion.searchesUpwards(opcode, from)) {
      Optional<EVT> found = Promotion.searchUpwards(tables, (ISD) opcode, from);
      String rule =
          "Whatever the destination, the first wider legal integer with a conversion that serves is used";
      return found.isEmpty()
          ? Consequence.end(rule + ", and there is none.", "cannot work")
          : new Consequence(
              List.of(),
              rule + ": " + found.get() + ".",
              found.filter(t -> tables.isOperationLegalOrCustom(opcode, t)));
    }
    Promotion how = Promotion.of(opcode, from, to.get());
    if (!how.works()) {
      return Consequence.end("The operation cannot be done in " + to.get() + ".", "cannot work");
    }
    return new Consequence(
        List.of(),
        how == Promotion.BITCAST
            ? "The same bits are treated as " + to.get() + "."
            : "It is done in " + to.get() + ", and the result is narrowed.",
        to);
  }

  private Consequence expand(Cell.Action cell) {
    EVT type = cell.type();
    String meaning = cell.table().expansion(type);
    if (cell.table() == ActionTables.COND_CODE) {
      return Comparison.find(
              cell.row().get(CondCodeTable.CODE),
              type.isFloatingPoint(),
              code -> CondCodeTable.isAvailable(tables, code, type))
          .map(way -> Consequence.end(meaning, spell(way, true)))
          .orElse(
              Consequence.end(
                  "No other codes give this answer"
                      + (type.isVector() ? ", so it is done lane by lane." : ".")));
    }
    return Consequence.end(
        symbol(cell)
            .filter(name -> !type.isVector())
            .map(
                name ->
                    "It is rewritten into other operations or, failing that, calls " + name + ".")
            .orElse(meaning));
  }

  private static String spell(Comparison way, boolean isWhole) {
    if (way instanceof Comparison.Test test) {
      String operands = test.operands().name().toLowerCase(Locale.ROOT).replace("_", ", ");
      return test.code() + "(" + operands + ")";
    } else if (way instanceof Comparison.Not not) {
      return "not " + spell(not.inner(), false);
    }
    Comparison.Both both = (Comparison.Both) way;
    String text =
        spell(both.left(), false)
            + (both.opcode() == ISD.AND ? " and " : " or ")
            + spell(both.right(), false);
    return isWhole ? text : "(" + text + ")";
  }

  private Consequence libCall(Cell.Action cell) {
    return symbol(cell)
        .map(name -> Consequence.end("The library routine " + name + " is called.", name))
        .orElse(
            Consequence.end("A library routine is called, if there is one for the node's types."));
  }

  /** The routine, where the cell's one type is enough to choose it. */
  private Optional<String> symbol(Cell.Action cell) {
    if (!(cell.row().isOperation() && cell.row().opcode() instanceof ISD opcode)) {
      return Optional.empty();
    }
    return Routine.find(opcode, cell.type(), cell.type())
        .flatMap(routine -> tables.getLibcallName(routine.call()));
  }

  private Consequence custom(Cell.Action cell, String more) {
    List<String> methods = handlers.of(target, cell);
    String names = String.join(" or ", methods);
    return methods.isEmpty()
        ? Consequence.end("No handler names this node, so it stays as it is.")
        : Consequence.end(
            "The target's "
                + names
                + " replaces the node, keeps it, or asks for the generic rule."
                + more,
            names);
  }
}
