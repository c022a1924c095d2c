package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Where the Promote cells lead, as switches like those of {@link ActionSwitches}. A cell inherits
 * the type that LLVM's defaults name for it, or else the one that {@link PromotionSearch} finds.
 *
 * @param <K> the opcodes that select a row
 */
public abstract class PromotionSwitches<K extends Opcode> {
  /** The row that changes nothing. */
  protected static final int INHERITED = ActionSwitches.INHERITED;

  private static final MVT[] TYPES = MVT.values();

  /** One instance for each type, so that answers take little memory. */
  private static final Optional<MVT>[] PRESENT = nowhere();

  private static final Optional<MVT>[] NOWHERE = nowhere();

  static {
    for (MVT type : TYPES) {
      PRESENT[type.ordinal()] = Optional.of(type);
    }
  }

  /**
   * A filled table.
   *
   * @param cells by the places of the opcode and of the type; equal rows are one array
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(Optional<MVT>[][] cells) {
    /** Stands under LLVM's defaults. */
    public static final Rows NONE = new Rows(newRows(0));
  }

  /** For generated classes. */
  protected PromotionSwitches() {}

  /** Returns the number of an opcode's row. */
  protected int row(K opcode) {
    return INHERITED;
  }

  /** Returns where one cell of a row leads, given where it would if the spec named no type. */
  protected Optional<MVT> destination(int row, MVT type, Optional<MVT> inherited) {
    return inherited;
  }

  /** Runs the switches for the Promote cells of some tables. */
  public final Rows fill(SwitchTables tables, K[] opcodes, Rows inherited) {
    byte[][] actions = tables.operationActionRows().cells();
    IdentityHashMap<byte[], List<MVT>> promoted = new IdentityHashMap<>();
    List<Optional<MVT>[]> distinct = new ArrayList<>();
    Optional<MVT>[][] cells = newRows(opcodes.length);
    for (int key = 0; key < opcodes.length; key++) {
      List<MVT> types = promoted.get(actions[key]);
      if (types == null) {
        types = promotedIn(actions[key]);
        promoted.put(actions[key], types);
      }
      Optional<MVT>[] named = key < inherited.cells.length ? inherited.cells[key] : NOWHERE;
      cells[key] =
          types.isEmpty() ? NOWHERE : shared(run(tables, opcodes[key], types, named), distinct);
    }
    return new Rows(cells);
  }

  private Optional<MVT>[] run(
      SwitchTables tables, K opcode, List<MVT> types, Optional<MVT>[] named) {
    Optional<MVT>[] cells = NOWHERE.clone();
    for (MVT type : types) {
      Optional<MVT> inherited = named[type.ordinal()];
      if (inherited.isEmpty()) {
        inherited = interned(PromotionSearch.find(tables, opcode, type));
      }
      cells[type.ordinal()] = interned(destination(row(opcode), type, inherited));
    }
    return cells;
  }

  private static List<MVT> promotedIn(byte[] actions) {
    byte promote = ActionSwitches.bit(LegalizeAction.PROMOTE);
    List<MVT> types = new ArrayList<>();
    for (int type = 0; type < actions.length; type++) {
      if (actions[type] == promote) {
        types.add(TYPES[type]);
      }
    }
    return types;
  }

  private static Optional<MVT> interned(Optional<? extends EVT> type) {
    return type.isPresent() ? PRESENT[((MVT) type.get()).ordinal()] : Optional.empty();
  }

  private static Optional<MVT>[] shared(Optional<MVT>[] row, List<Optional<MVT>[]> distinct) {
    for (Optional<MVT>[] known : distinct) {
      if (Arrays.equals(known, row)) {
        return known;
      }
    }
    distinct.add(row);
    return row;
  }

  @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
  private static Optional<MVT>[] nowhere() {
    Optional<?>[] row = new Optional<?>[TYPES.length];
    Arrays.fill(row, Optional.empty());
    return (Optional<MVT>[]) row;
  }

  @SuppressWarnings("unchecked") // As above.
  private static Optional<MVT>[][] newRows(int count) {
    return (Optional<MVT>[][]) new Optional<?>[count][];
  }
}
