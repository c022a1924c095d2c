package dev.lowergen.explain;

import dev.lowergen.model.Target;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.CondCodeTable;
import dev.lowergen.model.action.NarrowAccessTable;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.ActionMeanings;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.cells.Comparison;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out where the cells of one target lead. */
final class ConsequenceFinder {
  private static final String CANNOT_WORK = "cannot work";

  private final Target target;
  private final Tables tables;
  private final TargetTypes types;
  private final HandlerNames handlers;
  private final RuleFinder rules;

  ConsequenceFinder(Target target, HandlerNames handlers) {
    this.target = target;
    this.tables = target.tables();
    this.types = new TargetTypes(tables);
    this.handlers = handlers;
    this.rules = new RuleFinder(target);
  }

  Consequence of(Cell.Action cell, LegalizeAction action) {
    if (cell.row().isOperation()) {
      return ofOperation(cell, action);
    } else if (hasTypeAction(cell.registerType())) {
      return illegal(cell.registerType(), cell.registerType().equals(cell.type()));
    }
    return unread(cell).orElseGet(() -> ofAction(cell, action));
  }

  /** On an illegal type most cells are never read, but the type legalizer obeys a Custom one. */
  private Consequence ofOperation(Cell.Action cell, LegalizeAction action) {
    Opcode opcode = cell.row().opcode();
    EVT type = cell.type();
    CellKey key = CellKey.of(opcode);
    boolean isIllegal = hasTypeAction(type) && key != CellKey.INNER_TYPE && key != CellKey.I64;
    if (action == LegalizeAction.CUSTOM && hasTypeAction(type)) {
      String declined =
          refusal(type)
              .map(why -> " If the handler declines, " + why)
              .orElse(
                  " %s is not legal: if the handler declines, %s applies."
                      .formatted(type, tables.describeTypeAction(type)));
      return custom(cell, isIllegal ? declined : "");
    }
    return unread(cell)
        .filter(reason -> !(opcode == ISD.VAARG && action == LegalizeAction.PROMOTE))
        .orElseGet(() -> isIllegal ? illegal(type, true) : ofAction(cell, action));
  }

  private Consequence ofAction(Cell.Action cell, LegalizeAction action) {
    return switch (action) {
      case LEGAL -> rules.ofLegal(cell).orElseGet(() -> legal(cell));
      case PROMOTE -> cell.table().onlyPermits() ? expand(cell) : promote(cell);
      case EXPAND -> expand(cell);
      case LIB_CALL -> cell.row().isOperation() ? generic(cell).libCall() : expand(cell);
      case CUSTOM -> custom(cell, "");
    };
  }

  Consequence ofNode(Cell.Action cell) {
    return rules.ofNode(cell.row().opcode()).orElseGet(() -> custom(cell, ""));
  }

  private static Optional<Consequence> unread(Cell.Action cell) {
    return cell.table()
        .whyUnread(cell.row(), cell.type())
        .map(
            why ->
                Consequence.end("No node reads this cell: " + why + ".", Consequence.NEVER_READ));
  }

  /** Whether the type legalizer gets rid of a type. */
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
        refusal(type)
            .map(why -> "LLVM does not read this cell, and " + why)
            .orElse("The type legalizer gets rid of " + type + " before this cell is read."),
        Optional.of(tables.getTypeToTransformTo(type))
            .filter(to -> keepsOperation && tables.getRelease().hasCells(to)));
  }

  /** The end of a sentence, if the legalizer cannot get rid of a type that is not legal. */
  private Optional<String> refusal(EVT type) {
    try {
      types.action(type);
      return Optional.empty();
    } catch (UnsupportedOperationException reason) {
      return Optional.of("lowergen refuses the node: " + reason.getMessage() + ".");
    }
  }

  private Consequence legal(Cell.Action cell) {
    if (cell.table() == ActionTables.COND_CODE) {
      return Consequence.end("The cell of the comparison's own opcode decides.");
    }
    LegalizeAction meant =
        cell.row().isOperation()
            ? ActionMeanings.carriedOut(cell.row().opcode(), LegalizeAction.LEGAL)
            : LegalizeAction.LEGAL;
    if (meant != LegalizeAction.LEGAL) {
      Consequence then = ofAction(cell, meant);
      return new Consequence(
          Stream.concat(Stream.of("taken for " + meant), then.steps().stream()).toList(),
          "As in LLVM, Legal means " + meant + " for this opcode. " + then.meaning(),
          then.next());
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
              Consequence.end("Only an operation or a load from i1 can be promoted.", CANNOT_WORK));
    }
    Opcode opcode = cell.row().opcode();
    Optional<EVT> to = tables.destination(opcode, from);
    if (Promotion.searchesUpwards(opcode, from)
        && opcode.signature() != Signature.UNCHECKED
        && to.isPresent()) {
      Optional<EVT> found = Promotion.searchUpwards(tables, (ISD) opcode, from);
      String rule =
          "Whatever the destination, the first wider legal integer with a conversion that serves is used";
      return found.isEmpty()
          ? unpromoted(cell, rule + ", and there is none.", CANNOT_WORK)
          : new Consequence(
              List.of(),
              rule + ": " + found.get() + ".",
              found.filter(t -> tables.isOperationLegalOrCustom(opcode, t)));
    } else if (to.isEmpty()) {
      return unpromoted(cell, "There is no type to promote to.", CANNOT_WORK);
    }
    Promotion how = Promotion.of(opcode, from, to.get());
    if (!how.works()) {
      return unpromoted(cell, "The operation does not work in " + to.get() + ".", CANNOT_WORK);
    } else if (!generic(cell).promotes(how, to.get())) {
      return unpromoted(cell, "lowergen has no rule for this promotion.", "taken for Expand");
    }
    return new Consequence(
        List.of(),
        how == Promotion.BITCAST
            ? "The same bits are treated as " + to.get() + "."
            : "It is done in "
                + to.get()
                + ", and the result is narrowed"
                + (from.isScalableVector()
                    ? ", but only if that needs no illegal scalable type."
                    : "."),
        to);
  }

  private Consequence unpromoted(Cell.Action cell, String why, String step) {
    return Consequence.end(
        why + " So Promote is taken for Expand. " + generic(cell).expansion(), step);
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
                      + (type.isScalableVector()
                          ? ", so lowergen refuses the node."
                          : type.isVector() ? ", so it is done lane by lane." : ".")));
    } else if (cell.table() instanceof NarrowAccessTable && refusal(type).isPresent()) {
      return Consequence.end(meaning + " But " + refusal(type).get());
    }
    return Consequence.end(cell.row().isOperation() ? generic(cell).expansion() : meaning);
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

  private GenericRules generic(Cell.Action cell) {
    return new GenericRules(tables, cell.row().opcode(), cell.type());
  }

  private Consequence custom(Cell.Action cell, String more) {
    return rules.ofCustom(cell, handler(cell, more));
  }

  private Consequence handler(Cell.Action cell, String more) {
    List<String> methods =
        handlers.of(target, cell, cell.row().isOperation() && hasTypeAction(cell.type()));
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
