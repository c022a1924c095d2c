package dev.lowergen.model.action;

import dev.lowergen.model.key.Key;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes one kind of action table. Rules, reads, dumps, diff, explain, the report, the checks
 * and the emitter all work from this.
 *
 * <p>The last key is always a type. The keys before it pick a {@link Row}.
 */
public abstract class ActionTable {
  /**
   * What a Promote cell does outside the table of operations.
   *
   * @param meaning a sentence
   * @param next the type whose cell in the same row is read next, if one is
   */
  public record FixedPromotion(String meaning, Optional<EVT> next) {}

  /** The usual preposition, which the name of a single cell leaves out. */
  public static final String ON = "on";

  private final String stem;
  private final String title;
  private final String dumpWords;
  private final LookUp lookUp;

  /**
   * @param stem what stands between {@code get} or {@code set} and {@code Action} in LLVM's names
   * @param title the heading in a diff or a report. Neighbours with one title are shown as one
   * @param dumpWords how the table's lines in a dump start
   */
  ActionTable(String stem, String title, String dumpWords, Key<?>... keys) {
    this.stem = stem;
    this.title = title;
    this.dumpWords = dumpWords;
    this.lookUp = LookUp.of("get" + stem + "Action", keys);
  }

  // Keys and cells

  public final List<Key<?>> keys() {
    return lookUp.parameters();
  }

  /** All keys but the last. */
  public final List<Key<?>> rowKeys() {
    return keys().subList(0, keys().size() - 1);
  }

  /** The row with one value for each of the {@link #rowKeys}. */
  public final Row row(Object... keys) {
    return new Row(this, keys.clone());
  }

  /** The rows that have one of some values for each of the {@link #rowKeys}. */
  public final List<Row> rows(List<? extends List<?>> values) {
    List<Row> rows = new ArrayList<>();
    for (List<Object> keys : Key.combinations(values)) {
      rows.add(new Row(this, keys.toArray()));
    }
    return List.copyOf(rows);
  }

  /** The rows that a dump or a report shows. */
  public final List<Row> shownRows(TargetLoweringBase tables) {
    return rows(rowKeys().stream().map(key -> key.domain().shown(tables)).toList());
  }

  /** What a cell holds before any rule, the release's defaults included. Dumps leave it out. */
  public LegalizeAction initialAction() {
    return LegalizeAction.LEGAL;
  }

  /**
   * Whether rules change so few cells that dumps and reports show each by itself, and no others.
   */
  public boolean isSparse() {
    return false;
  }

  // Rules and look-ups

  /** Such as "TruncStore". */
  public final String stem() {
    return stem;
  }

  /** The rule that takes a list for each key, and then an action. */
  public final String rule() {
    return "set" + stem + "Action";
  }

  /** The rule that says which cells the instruction selector has a pattern for, if any does. */
  public Optional<String> patternRule() {
    return Optional.empty();
  }

  /** The method that gives a cell. */
  public final LookUp lookUp() {
    return lookUp;
  }

  /** The names of further methods that take the same keys, and that a spec can call. */
  public List<String> queries() {
    return List.of();
  }

  /** Likewise, for those whose answer also depends on whether the register type is legal. */
  public List<String> queriesOfLegalTypes() {
    return List.of();
  }

  // Names

  public final String title() {
    return title;
  }

  public final String dumpWords() {
    return dumpWords;
  }

  /** How a sentence names a row, such as "TRUNCSTORE i32". */
  public abstract String name(Row row);

  /** The word between a row's name and a type: "to" in "TRUNCSTORE i32 to i8". */
  public String preposition() {
    return ON;
  }

  /** How a sentence starts that speaks of any node of a row, such as "A truncating store". */
  public abstract String subject(Row row);

  /** A cell as {@code explain} takes it, for its help. */
  public abstract String example();

  // What the cells mean

  /** The opcodes of the nodes that read a cell, and so get to a handler if it is Custom. */
  public abstract List<? extends Opcode> readers(TargetLoweringBase tables, Row row, EVT type);

  /** The type that must be legal for a node to read a cell. */
  public EVT registerType(Row row, EVT type) {
    return type;
  }

  /** Why no node reads a cell, whatever types are legal; empty if one may. */
  public abstract Optional<String> whyUnread(Row row, EVT type);

  /**
   * Whether the cells only say if such a node may be made at all. Then no node is sure to reach
   * them, and Promote and LibCall mean the same as Expand.
   */
  public boolean onlyPermits() {
    return false;
  }

  /** What Promote does to a node, where the table and not a rule decides; empty if nothing. */
  public Optional<FixedPromotion> fixedPromotion(EVT type) {
    return Optional.empty();
  }

  /** What Expand does to a node, in a sentence. */
  public abstract String expansion(EVT type);

  @Override
  public final String toString() {
    return stem;
  }
}
