package dev.lowergen.model.action;

import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists the action tables, and ties each to its method of {@link TargetLoweringBase}. */
public final class ActionTables {
  private static final List<ActionTable> LISTED = new ArrayList<>();

  public static final ActionTable OPERATIONS = add(new OperationTable());
  public static final ActionTable LOAD_EXT = add(new LoadExtTable(/* isAtomic= */ false));
  public static final ActionTable ATOMIC_LOAD_EXT = add(new LoadExtTable(/* isAtomic= */ true));
  public static final ActionTable TRUNC_STORE = add(new TruncStoreTable());
  public static final ActionTable INDEXED_LOAD = add(new IndexedTable("Load", ISD.LOAD));
  public static final ActionTable INDEXED_STORE = add(new IndexedTable("Store", ISD.STORE));
  public static final ActionTable INDEXED_MASKED_LOAD =
      add(new IndexedTable("MaskedLoad", ISD.MLOAD));
  public static final ActionTable INDEXED_MASKED_STORE =
      add(new IndexedTable("MaskedStore", ISD.MSTORE));
  public static final ActionTable COND_CODE = add(new CondCodeTable());
  public static final ActionTable PARTIAL_REDUCE = add(new PartialReduceTable());

  /** In the order of a dump. */
  public static final List<ActionTable> ALL = List.copyOf(LISTED);

  private ActionTables() {}

  private static ActionTable add(ActionTable table) {
    LISTED.add(table);
    return table;
  }

  /** The rows that a dump shows, in its order. Tables that share a title take turns. */
  public static List<Row> shownRows(TargetLoweringBase tables) {
    Map<String, List<List<Row>>> byTitle = new LinkedHashMap<>();
    for (ActionTable table : ALL) {
      byTitle.computeIfAbsent(table.title(), t -> new ArrayList<>()).add(table.shownRows(tables));
    }
    List<Row> rows = new ArrayList<>();
    for (List<List<Row>> group : byTitle.values()) {
      for (int i = 0; i < group.get(0).size(); i++) {
        for (List<Row> member : group) {
          rows.add(member.get(i));
        }
      }
    }
    return rows;
  }

  /** Answers the look-ups of all these tables from one method. */
  public interface ActionLookUps extends TargetLoweringBase {
    /** A cell; or Expand, as in LLVM, if one of its types has no cells. */
    LegalizeAction action(Row row, EVT type);

    @Override
    default LegalizeAction getOperationAction(ISD opcode, MVT type) {
      return action(Row.of(opcode), type);
    }

    @Override
    default LegalizeAction getOperationAction(TargetOpcode opcode, MVT type) {
      return getOperationAction((Opcode) opcode, (EVT) type);
    }

    @Override
    default LegalizeAction getOperationAction(Opcode opcode, EVT type) {
      if (opcode instanceof PseudoOpcode || opcode instanceof FunctionOpcode) {
        return LegalizeAction.LEGAL;
      }
      return OperationTable.isNode(opcode)
          ? LegalizeAction.CUSTOM
          : action(Row.of(DeclaredOpcode.standingFor(opcode)), type);
    }

    @Override
    default LegalizeAction getLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
      return action(LOAD_EXT.row(extension, value), memory);
    }

    @Override
    default LegalizeAction getLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
      return action(LOAD_EXT.row(extension, value), memory);
    }

    @Override
    default LegalizeAction getAtomicLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
      return action(ATOMIC_LOAD_EXT.row(extension, value), memory);
    }

    @Override
    default LegalizeAction getAtomicLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
      return action(ATOMIC_LOAD_EXT.row(extension, value), memory);
    }

    @Override
    default LegalizeAction getTruncStoreAction(MVT value, MVT memory) {
      return action(TRUNC_STORE.row(value), memory);
    }

    @Override
    default LegalizeAction getTruncStoreAction(EVT value, EVT memory) {
      return action(TRUNC_STORE.row(value), memory);
    }

    @Override
    default LegalizeAction getIndexedLoadAction(MemIndexedMode mode, MVT type) {
      return action(INDEXED_LOAD.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedLoadAction(MemIndexedMode mode, EVT type) {
      return action(INDEXED_LOAD.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedStoreAction(MemIndexedMode mode, MVT type) {
      return action(INDEXED_STORE.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedStoreAction(MemIndexedMode mode, EVT type) {
      return action(INDEXED_STORE.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, MVT type) {
      return action(INDEXED_MASKED_LOAD.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, EVT type) {
      return action(INDEXED_MASKED_LOAD.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, MVT type) {
      return action(INDEXED_MASKED_STORE.row(mode), type);
    }

    @Override
    default LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, EVT type) {
      return action(INDEXED_MASKED_STORE.row(mode), type);
    }

    @Override
    default LegalizeAction getCondCodeAction(CondCode code, MVT type) {
      return action(COND_CODE.row(code), type);
    }

    @Override
    default LegalizeAction getCondCodeAction(CondCode code, EVT type) {
      return action(COND_CODE.row(code), type);
    }

    @Override
    default LegalizeAction getPartialReduceMLAAction(Opcode opcode, EVT sum, EVT input) {
      return action(PARTIAL_REDUCE.row(opcode, sum), input);
    }
  }
}
