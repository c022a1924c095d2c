package dev.lowergen.explain;

import dev.lowergen.check.Keys;
import dev.lowergen.emit.Handlers;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Facts;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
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
final class Sequels {
  private final Target target;
  private final Tables tables;
  private final Handlers handlers;

  Sequels(Target target, Handlers handlers) {
    this.target = target;
    this.tables = target.tables();
    this.handlers = handlers;
  }

  Sequel of(Cell.Action cell, LegalizeAction action) {
    MVT type = cell.type();
    if (cell.row() instanceof Row.Operation row) {
      Opcode opcode = row.opcode();
      boolean isIllegal =
          hasTypeAction(type)
              && CellKey.of(opcode) != CellKey.INNER_TYPE
              && CellKey.of(opcode) != CellKey.I64;
      if (action == LegalizeAction.CUSTOM && hasTypeAction(type)) {
        return custom(
            cell,
            isIllegal
                ? " "
                    + type
                    + " is not legal: if the handler declines, "
                    + Facts.typeAction(tables, type)
                    + " applies."
                : "");
      } else if (!CellKey.typesOf(opcode).contains(type)
          && !(opcode == ISD.VAARG && action == LegalizeAction.PROMOTE)) {
        return Sequel.end(
            "No node reads this cell: " + Keys.describe(opcode) + ".", Sequel.NEVER_READ);
      } else if (isIllegal) {
        return illegal(type, true);
      }
    } else if (hasTypeAction(cell.registerType())) {
      return illegal(cell.registerType(), cell.registerType() == type);
    }
    return switch (action) {
      case LEGAL -> legal(cell);
      case PROMOTE -> promote(cell);
      case EXPAND -> expand(cell);
      case LIB_CALL -> libCall(cell);
      case CUSTOM -> custom(cell, "");
    };
  }

  Sequel ofNode(Cell.Action cell) {
    return custom(cell, "");
  }

  private boolean hasTypeAction(MVT type) {
    return !tables.isTypeLegal(type)
        && tables.hasTypeActions()
        && tables.getTypeAction(type) != LegalizeTypeAction.TYPE_LEGAL;
  }

  private Sequel illegal(MVT type, boolean isLastKey) {
    String action = Facts.typeAction(tables, type);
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
    return new Sequel(
        List.of("but " + type + " is not legal: " + action),
        "The type legalizer gets rid of " + type + " before this cell is read.",
        keepsOperation && tables.getTypeToTransformTo(type) instanceof MVT to
            ? Optional.of(to)
            : Optional.empty());
  }

  private Sequel legal(Cell.Action cell) {
    if (cell.row() instanceof Row.Condition) {
      return Sequel.end("The cell of the comparison's own opcode decides.");
    }
    Set<Cell.Action> matched = tables.setting(Setting.MATCHED).keySet();
    return Sequel.end(
        "It is left for instruction selection"
            + (matched.isEmpty()
                ? "."
                : matched.contains(cell)
                    ? ", which has a pattern."
                    : ", which declares no pattern for it."));
  }

  private Sequel promote(Cell.Action cell) {
    MVT from = cell.type();
    if (cell.row() instanceof Row.LoadExt && from == MVT.i1) {
      return new Sequel(List.of(), "A whole byte is loaded instead.", Optional.of(MVT.i8));
    }
    if (!(cell.row() instanceof Row.Operation row)) {
      return Sequel.end("Only an operation or a load from i1 can be promoted.", "cannot work");
    }
    Opcode opcode = row.opcode();
    Optional<MVT> to = tables.getTypeToPromoteTo(opcode, from);
    if (to.isEmpty()) {
      return Sequel.end("There is no type to promote to.", "cannot work");
    } else if (Promotion.searchesUpwards(opcode, from)) {
      Optional<MVT> found = Promotion.searchUpwards(tables, (ISD) opcode, from);
      String rule =
          "Whatever the destination, the first wider legal integer with a conversion that serves is used";
      return found.isEmpty()
          ? Sequel.end(rule + ", and there is none.", "cannot work")
          : new Sequel(
              List.of(),
              rule + ": " + found.get() + ".",
              found.filter(t -> tables.isOperationLegalOrCustom(opcode, t)));
    }
    Promotion how = Promotion.of(opcode, from, to.get());
    if (!how.works()) {
      return Sequel.end("The operation cannot be done in " + to.get() + ".", "cannot work");
    }
    return new Sequel(
        List.of(),
        how == Promotion.BITCAST
            ? "The same bits are treated as " + to.get() + "."
            : "It is done in " + to.get() + ", and the result is narrowed.",
        to);
  }

  private Sequel expand(Cell.Action cell) {
    MVT type = cell.type();
    if (cell.row() instanceof Row.Condition row) {
      return Comparison.find(
              row.code(), type.isFloatingPoint(), c -> tables.isCondCodeLegalOrCustom(c, type))
          .map(way -> Sequel.end("Other codes compare a with b.", spell(way, true)))
          .orElse(
              Sequel.end(
                  "No other codes give this answer"
                      + (type.isVector() ? ", so it is done lane by lane." : ".")));
    } else if (cell.row() instanceof Row.Indexed) {
      return Sequel.end("No such access is formed.");
    } else if (!(cell.row() instanceof Row.Operation)) {
      return Sequel.end("The access and the conversion are done apart.");
    } else if (type.isVector()) {
      return Sequel.end("It is rewritten into other operations, or done lane by lane.");
    }
    return Sequel.end(
        "It is rewritten into other operations"
            + symbol(cell).map(name -> " or, failing that, calls " + name + ".").orElse("."));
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

  private Sequel libCall(Cell.Action cell) {
    return symbol(cell)
        .map(name -> Sequel.end("The library routine " + name + " is called.", name))
        .orElse(Sequel.end("A library routine is called, if there is one for the node's types."));
  }

  /** The routine, where the cell's one type is enough to choose it. */
  private Optional<String> symbol(Cell.Action cell) {
    if (!(cell.row() instanceof Row.Operation row && row.opcode() instanceof ISD opcode)) {
      return Optional.empty();
    }
    return Routine.find(opcode, cell.type(), cell.type())
        .flatMap(routine -> tables.getLibcallName(routine.call()));
  }

  private Sequel custom(Cell.Action cell, String more) {
    List<String> methods = handlers.of(target, cell);
    String names = String.join(" or ", methods);
    return methods.isEmpty()
        ? Sequel.end("No handler names this node, so it stays as it is.")
        : Sequel.end(
            "The target's "
                + names
                + " replaces the node, keeps it, or asks for the generic rule."
                + more,
            names);
  }
}
