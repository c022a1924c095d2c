package dev.lowergen.model.coverage;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.CondCodeTable;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.select.GenericNodes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which nodes a def's selector has patterns for, and which others reach it. A def gives its
 * patterns with instructions, with {@code addPattern} and its kin, or with both.
 */
public final class Selectable {
  /**
   * A cell that lets a node through to a selector that may have no pattern for it.
   *
   * @param example such a node, if other nodes of the cell do have patterns
   */
  public record Gap(Cell.Action cell, Optional<Pattern> example) {}

  private final Tables tables;
  private final Rewrites rewrites;
  private final RuleIndex patterns;

  public Selectable(Tables tables, Rewrites rewrites) {
    this.tables = tables;
    this.rewrites = rewrites;
    this.patterns = new RuleIndex(rewrites, RewriteRule.Kind.SELECT);
  }

  public boolean isDescribed() {
    return hasInstructions() || !tables.patterns().isEmpty();
  }

  public boolean hasInstructions() {
    return !rewrites.instructions().isEmpty();
  }

  public RuleIndex patterns() {
    return patterns;
  }

  /** Whether the selector takes each node that a pattern stands for. */
  public boolean takes(Pattern node) {
    return needsNoPattern(node) || patterns.covers(node);
  }

  /** Whether it takes each node that reads a cell. For a condition code, one opcode is enough. */
  public boolean takes(Cell.Action cell) {
    if (tables.patterns().contains(cell) || !hasInstructions()) {
      return tables.patterns().contains(cell);
    }
    List<Pattern> forms = NodeForms.reading(tables, cell);
    return cell.table() == ActionTables.COND_CODE
        ? forms.stream().anyMatch(this::takes)
        : !forms.isEmpty()
            && forms.stream().filter(form -> passesOthers(form, cell)).allMatch(this::takes);
  }

  /** Whether the selector passes a node by. */
  public boolean needsNoPattern(Pattern pattern) {
    return pattern instanceof Pattern.Node node
        && (GenericNodes.stays(node.opcode())
            || (node.opcode() == ISD.BITCAST
                && GenericNodes.isFreeBitcast(node.operands().get(0).type(), node.type(), tables)));
  }

  /** The gaps in the tables as they stand. */
  public List<Gap> gaps() {
    if (hasInstructions()) {
      return Stream.concat(gapsInRules().stream(), indexedAccesses()).toList();
    } else if (!isDescribed()) {
      return List.of();
    }
    // A pattern for SETCC takes every code, unless the def goes into which.
    boolean namesCodes = tables.patterns().stream().anyMatch(Selectable::isCode);
    return ReachableCells.needingPatterns(tables).stream()
        .filter(cell -> passes(cell) && !takes(cell))
        .filter(cell -> namesCodes || !isCode(cell))
        .map(cell -> new Gap(cell, Optional.empty()))
        .toList();
  }

  /** Whether no action keeps the nodes of a cell from the selector, as for an address. */
  public static boolean isUnavoidable(Cell.Action cell) {
    return cell.row().isOperation()
        && (Matching.SYMBOLS.contains(cell.row().opcode())
            || Matching.SLOTS.contains(cell.row().opcode()));
  }

  private List<Gap> gapsInRules() {
    Map<Cell.Action, Pattern> missed = new LinkedHashMap<>();
    Set<Cell.Action> partlyTaken = new HashSet<>();
    // The first comparison with a pattern on a type says which codes the machine has for it.
    Map<EVT, Opcode> comparers = new HashMap<>();
    for (Opcode opcode : ReachableCells.reachingSelector(tables, CondCodeTable.COMPARISONS)) {
      Map<Boolean, List<Pattern>> byTaken =
          NodeForms.of(tables, opcode).stream()
              .filter(form -> RootCells.of(form).stream().allMatch(this::passes))
              .collect(Collectors.partitioningBy(this::takes));
      for (Pattern form : requireNonNull(byTaken.get(true))) {
        codeOf(form).ifPresent(code -> comparers.putIfAbsent(code.type(), opcode));
        partlyTaken.add(lastCell(form));
      }
      for (Pattern form : requireNonNull(byTaken.get(false))) {
        Cell.Action blamed =
            codeOf(form)
                .filter(code -> partlyTaken.contains(lastCell(form)))
                .filter(
                    code -> missed.containsKey(code) || opcode.equals(comparers.get(code.type())))
                .or(() -> cellIn(ActionTables.ATOMIC_LOAD_EXT, form))
                .orElse(lastCell(form));
        if (!tables.patterns().contains(blamed) && !tables.patterns().contains(lastCell(form))) {
          missed.putIfAbsent(blamed, form);
        }
      }
    }
    return missed.entrySet().stream()
        .map(
            gap ->
                new Gap(
                    gap.getKey(),
                    Optional.of(gap.getValue())
                        .filter(
                            form -> partlyTaken.contains(gap.getKey()) || hasSpecialCases(form))))
        .toList();
  }

  /** The indexed accesses that are Legal. Each is a gap, since no pattern can match one. */
  private Stream<Gap> indexedAccesses() {
    return Stream.of(ActionTables.INDEXED_LOAD, ActionTables.INDEXED_STORE)
        .flatMap(table -> table.shownRows(tables).stream())
        .flatMap(row -> tables.types().stream().map(type -> new Cell.Action(row, type)))
        .filter(cell -> cell.type().isNumeric() && passes(cell))
        .filter(cell -> cell.table().whyUnread(cell.row(), cell.type()).isEmpty())
        .map(cell -> new Gap(cell, Optional.empty()));
  }

  private boolean hasSpecialCases(Pattern form) {
    return patterns.waysFor(form).stream()
        .anyMatch(way -> RootCells.of(way.rule().source()).equals(RootCells.of(form)));
  }

  private boolean passesOthers(Pattern form, Cell.Action cell) {
    return RootCells.of(form).stream().allMatch(other -> other.equals(cell) || passes(other));
  }

  private boolean passes(Cell.Action cell) {
    return RootCells.carriedOut(cell, tables) == LegalizeAction.LEGAL
        && (cell.in(tables) == LegalizeAction.LEGAL || isUnavoidable(cell));
  }

  private static boolean isCode(Cell.Action cell) {
    return cell.table() == ActionTables.COND_CODE;
  }

  private static Optional<Cell.Action> codeOf(Pattern form) {
    return cellIn(ActionTables.COND_CODE, form);
  }

  private static Optional<Cell.Action> cellIn(ActionTable table, Pattern form) {
    return RootCells.of(form).stream().filter(cell -> cell.table() == table).findFirst();
  }

  private static Cell.Action lastCell(Pattern form) {
    List<Cell.Action> cells = RootCells.of(form);
    return cells.get(cells.size() - 1);
  }
}
