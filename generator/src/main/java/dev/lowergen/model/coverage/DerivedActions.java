package dev.lowergen.model.coverage;

import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.select.GenericNodes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries out {@code expandUnmatched()}: makes the cells that no rule has set follow the patterns.
 */
public final class DerivedActions {
  /** The operations whose one type is that of their values, so that another can stand in for it. */
  private static final Set<Signature> PROMOTED =
      EnumSet.of(
          Signature.INTEGER_UNARY,
          Signature.BYTE_SWAP,
          Signature.INTEGER_BINARY,
          Signature.SHIFT,
          Signature.FLOAT_UNARY,
          Signature.FLOAT_BINARY,
          Signature.FLOAT_TERNARY,
          Signature.SETCC,
          Signature.SELECT,
          Signature.LOAD,
          Signature.STORE);

  private final Tables tables;
  private final Rewrites rewrites;
  private final Selectable selectable;
  private final Consumer<Effect> write;

  /** For each row, the lists of types that the def's own rules have named. */
  private final Map<Row, List<List<EVT>>> named = new HashMap<>();

  /**
   * @param own the effects of the def's own rules
   * @param write applies an effect to the tables
   */
  public DerivedActions(
      Tables tables, Rewrites rewrites, List<Effect> own, Consumer<Effect> write) {
    this.tables = tables;
    this.rewrites = rewrites;
    this.selectable = new Selectable(tables, rewrites);
    this.write = write;
    for (Effect effect : own) {
      if (effect instanceof Effect.Actions set) {
        set.rows()
            .forEach(
                row -> named.computeIfAbsent(row, first -> new ArrayList<>()).add(set.types()));
      }
    }
  }

  /** False if the def has no patterns to follow. */
  public boolean derive() {
    if (!selectable.isDescribed()) {
      return false;
    }
    Stream.concat(
            rootCells(RewriteRule.Kind.SELECT),
            tables.patterns().stream().sorted(Comparator.comparing(Cell.Action::toString)))
        .filter(cell -> isOpen(cell) && cell.in(tables) != LegalizeAction.LEGAL)
        .filter(cell -> selectable.takes(cell))
        .forEachOrdered(cell -> set(cell, LegalizeAction.LEGAL));

    Set<Cell.Action> unmatched = gaps();
    rootCells(RewriteRule.Kind.LOWER)
        .filter(cell -> isOpen(cell) && (unmatched.contains(cell) || !isSelected(cell)))
        .forEachOrdered(cell -> set(cell, LegalizeAction.CUSTOM));

    Set<Cell.Action> left = gaps();
    left.stream()
        .filter(cell -> isOpen(cell) && canBeAvoided(cell, left))
        .forEachOrdered(cell -> avoid(cell, left));
    return true;
  }

  private Stream<Cell.Action> rootCells(RewriteRule.Kind kind) {
    return rewrites.of(kind).stream()
        .flatMap(rule -> RootCells.readFor(rule.source(), tables).stream())
        .filter(cell -> !cell.row().isOperation() || !OperationTable.isNode(cell.row().opcode()))
        .distinct();
  }

  private Set<Cell.Action> gaps() {
    return selectable.gaps().stream()
        .map(Selectable.Gap::cell)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private boolean isSelected(Cell.Action cell) {
    return cell.in(tables) == LegalizeAction.LEGAL && selectable.takes(cell);
  }

  private boolean isOpen(Cell.Action cell) {
    return tables.getRelease().hasCells(cell.type())
        && cell.row().hasCellsIn(tables.getRelease())
        && named.getOrDefault(cell.row(), List.of()).stream()
            .noneMatch(types -> types.contains(cell.type()));
  }

  /** A conditional branch can only become the other kind, and a jump nothing at all. */
  private boolean canBeAvoided(Cell.Action cell, Set<Cell.Action> unmatched) {
    if (cell.equals(Cell.of(ISD.BRCOND, MVT.Other))) {
      return tables.legalTypes().stream()
          .filter(
              type -> type.isScalarInteger() && tables.isOperationLegalOrCustom(ISD.BR_CC, type))
          .anyMatch(type -> !unmatched.contains(Cell.of(ISD.BR_CC, type)));
    }
    return !cell.equals(Cell.of(ISD.BR, MVT.Other)) && !Selectable.isUnavoidable(cell);
  }

  /** Expand also calls a routine where no rewrite applies, so LibCall is never needed. */
  private void avoid(Cell.Action cell, Set<Cell.Action> unmatched) {
    Optional<EVT> destination = destination(cell, unmatched);
    boolean loadsBit = cell.table() == ActionTables.LOAD_EXT && cell.type() == MVT.i1;
    set(cell, destination.isPresent() || loadsBit ? LegalizeAction.PROMOTE : LegalizeAction.EXPAND);
    if (destination.isPresent()) {
      write.accept(
          new Effect.Destinations(List.of(cell.row().opcode()), List.of(cell.type()), destination));
    }
  }

  /** The first type that has the operation, and in which it gives the same results. */
  private Optional<EVT> destination(Cell.Action cell, Set<Cell.Action> unmatched) {
    if (!cell.row().isOperation() || !PROMOTED.contains(cell.row().opcode().signature())) {
      return Optional.empty();
    }
    Opcode opcode = cell.row().opcode();
    return tables.legalTypes().stream()
        .filter(
            to -> !unmatched.contains(Cell.of(opcode, to)) && tables.isOperationLegal(opcode, to))
        .filter(to -> ReachableCells.contains(tables, Cell.of(opcode, to)))
        .filter(to -> keepsResults(opcode, cell.type(), to))
        .findFirst();
  }

  private boolean keepsResults(Opcode opcode, EVT from, EVT to) {
    Promotion how = Promotion.of(opcode, from, to);
    return how == Promotion.BITCAST
        ? GenericNodes.isFreeBitcast(from, to, tables)
        : how == Promotion.EXTEND
            && !from.isVector()
            && Promotion.exactness(opcode, from, to) == Promotion.Exactness.EXACT;
  }

  private void set(Cell.Action cell, LegalizeAction action) {
    write.accept(new Effect.Actions(List.of(cell.row()), List.of(cell.type()), action));
  }
}
