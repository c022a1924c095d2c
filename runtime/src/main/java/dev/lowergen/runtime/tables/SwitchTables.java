package dev.lowergen.runtime.tables;

import static dev.lowergen.runtime.tables.AcceptedActions.CUSTOM;
import static dev.lowergen.runtime.tables.AcceptedActions.LEGAL;
import static dev.lowergen.runtime.tables.AcceptedActions.includes;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Answers every look-up from filled rows, with no branch on a cell and no allocation.
 *
 * <p>A generated class returns each table's rows from a static final field of a nested class. So
 * the JVM fills them once, when they are first asked for, on whichever thread, and the JIT sees
 * constants. The queries that {@link TargetLoweringBase} builds from several look-ups here ask
 * whether a cell is in a set of actions.
 */
public abstract class SwitchTables implements TargetLoweringBase {
  /** The index of an opcode that is not this target's. It is past the end of every table. */
  protected static final int NO_PLACE = Integer.MAX_VALUE / 2;

  private static final int STANDARD_OPCODES = ISD.values().length;

  /** From a compile-time constant, since counting the enum's values would load its class. */
  private static final int EXTENSIONS = Ordinals.ZEXTLOAD + 1;

  private static final ISD[] PARTIAL_REDUCTIONS = {
    ISD.PARTIAL_REDUCE_SMLA,
    ISD.PARTIAL_REDUCE_UMLA,
    ISD.PARTIAL_REDUCE_SUMLA,
    ISD.PARTIAL_REDUCE_FMLA
  };

  /** Threads may race to set it, as they all find the same. */
  private Optional<EVT> word = Optional.empty();

  /** For generated classes. */
  protected SwitchTables() {}

  /** Returns the register classes. */
  protected abstract RegisterClassSwitch.Rows registerClassRows();

  /** Returns the type actions. */
  protected abstract TypeActionSwitches.Rows typeActionRows();

  /** Returns the actions of operations. */
  protected abstract ActionSwitches.Rows operationActionRows();

  /** Returns the destinations of the Promote cells. */
  protected abstract PromotionSwitches.Rows promotionRows();

  /** Returns the opcodes that the target combines. */
  protected abstract CombineSwitch.Rows combineRows();

  /** Returns the actions of extending loads. */
  protected abstract ActionSwitches.Rows loadExtActionRows();

  /** Returns the actions of atomic extending loads. */
  protected abstract ActionSwitches.Rows atomicLoadExtActionRows();

  /** Returns the actions of truncating stores. */
  protected abstract ActionSwitches.Rows truncStoreActionRows();

  /** Returns the actions of indexed loads. */
  protected abstract ActionSwitches.Rows indexedLoadActionRows();

  /** Returns the actions of indexed stores. */
  protected abstract ActionSwitches.Rows indexedStoreActionRows();

  /** Returns the actions of indexed masked loads. */
  protected abstract ActionSwitches.Rows indexedMaskedLoadActionRows();

  /** Returns the actions of indexed masked stores. */
  protected abstract ActionSwitches.Rows indexedMaskedStoreActionRows();

  /** Returns the actions of condition codes. */
  protected abstract ActionSwitches.Rows condCodeActionRows();

  /** Returns the actions of partial reductions. */
  protected abstract ActionSwitches.Rows partialReduceMLAActionRows();

  /** Returns an opcode's place in {@link #getTargetOpcodes}, or {@link #NO_PLACE}. */
  protected int placeOf(TargetOpcode opcode) {
    return NO_PLACE;
  }

  /** Returns LLVM's opcodes and then the target's own, which is the order of their rows. */
  protected static Opcode[] opcodesOf(SwitchTables tables) {
    List<Opcode> opcodes = new ArrayList<>(Arrays.asList(ISD.values()));
    opcodes.addAll(tables.getTargetOpcodes());
    return opcodes.toArray(new Opcode[0]);
  }

  /** Returns the opcodes that select rows of partial reductions, in order. */
  public static ISD[] partialReductions() {
    return PARTIAL_REDUCTIONS.clone();
  }

  /** Returns the types in the order of their rows and columns. */
  protected static EVT[] typesOf(SwitchTables tables) {
    return tables.getRelease().typesByOrdinal().toArray(new EVT[0]);
  }

  /** Returns the label of a type in a switch. A class with types of its own hides this method. */
  protected static int ordinalOf(EVT type) {
    return type instanceof MVT constant ? constant.ordinal() : -1;
  }

  // Types

  @Override
  public final boolean isTypeLegal(MVT type) {
    return registerClassRows().legal()[column(type)];
  }

  @Override
  public final boolean isTypeLegal(EVT type) {
    return registerClassRows().legal()[column(type)];
  }

  @Override
  public final Optional<String> getRegClassFor(MVT type) {
    return registerClassRows().names()[type.ordinal()];
  }

  @Override
  public final Optional<String> getRegClassFor(EVT type) {
    return registerClassRows().names()[column(type)];
  }

  @Override
  public final Optional<EVT> getWordTy() {
    if (word.isEmpty()) {
      word = TargetLoweringBase.super.getWordTy();
    }
    return word;
  }

  @Override
  public final LegalizeTypeAction getTypeAction(MVT type) {
    return typeActions().actions()[type.ordinal()];
  }

  @Override
  public final EVT getTypeToTransformTo(MVT type) {
    return typeActions().types()[type.ordinal()];
  }

  @Override
  public final EVT getTypeToTransformTo(EVT type) {
    return type instanceof MVT simple
        ? getTypeToTransformTo(simple)
        : getTypeConversion(type).type();
  }

  @Override
  public final TypeConversion getTypeConversion(EVT type) {
    return type instanceof MVT || getRelease().hasCells(type)
        ? typeActions().conversions()[column(type)]
        : TypeConversion.ofExtended(type, this);
  }

  // Operations

  @Override
  public final LegalizeAction getOperationAction(ISD opcode, MVT type) {
    return operationActionRows().action(opcode.ordinal(), type.ordinal());
  }

  @Override
  public final LegalizeAction getOperationAction(TargetOpcode opcode, MVT type) {
    int row = rowOf(opcode);
    return operationActionRows().hasRow(row)
        ? operationActionRows().action(row, type.ordinal())
        : LegalizeAction.CUSTOM;
  }

  @Override
  public final LegalizeAction getOperationAction(Opcode opcode, EVT type) {
    return ActionSwitches.action(operation(opcode, type));
  }

  @Override
  public final Optional<EVT> getTypeToPromoteTo(ISD opcode, MVT type) {
    return promotionRows().cells()[opcode.ordinal()][type.ordinal()];
  }

  @Override
  public final Optional<EVT> getTypeToPromoteTo(TargetOpcode opcode, MVT type) {
    return getTypeToPromoteTo((Opcode) opcode, (EVT) type);
  }

  @Override
  public final Optional<EVT> getTypeToPromoteTo(Opcode opcode, EVT type) {
    int row = rowOf(opcode);
    Optional<EVT>[][] cells = promotionRows().cells();
    return row < cells.length ? cells[row][column(type)] : Optional.empty();
  }

  @Override
  public final boolean isOperationLegal(Opcode opcode, EVT type) {
    return includes(accepted().legal()[column(type)], operation(opcode, type));
  }

  @Override
  public final boolean isOperationLegalOrCustom(Opcode opcode, EVT type) {
    return includes(accepted().legalOrCustom()[column(type)], operation(opcode, type));
  }

  @Override
  public final boolean isOperationLegalOrPromote(Opcode opcode, EVT type) {
    return includes(accepted().legalOrPromote()[column(type)], operation(opcode, type));
  }

  @Override
  public final boolean isOperationLegalOrCustomOrPromote(Opcode opcode, EVT type) {
    return includes(accepted().legalOrCustomOrPromote()[column(type)], operation(opcode, type));
  }

  @Override
  public final boolean isOperationCustom(Opcode opcode, EVT type) {
    return includes(CUSTOM, operation(opcode, type));
  }

  @Override
  public final boolean isOperationExpand(Opcode opcode, EVT type) {
    return includes(accepted().expand()[column(type)], operation(opcode, type));
  }

  @Override
  public final boolean hasTargetDAGCombine(Opcode opcode) {
    int row = rowOf(opcode);
    boolean[] combined = combineRows().combined();
    if (row >= combined.length) {
      return false;
    }
    return combined[row];
  }

  // Memory

  @Override
  public final LegalizeAction getLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return loadExtActionRows().action(rowOf(extension, value), column(memory));
  }

  @Override
  public final LegalizeAction getLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
    return loadExtActionRows().action(rowOf(extension, value), column(memory));
  }

  @Override
  public final boolean isLoadExtLegal(LoadExtType extension, EVT value, EVT memory) {
    return includes(LEGAL, extendingLoad(extension, value, memory));
  }

  @Override
  public final boolean isLoadExtLegalOrCustom(LoadExtType extension, EVT value, EVT memory) {
    return includes(LEGAL | CUSTOM, extendingLoad(extension, value, memory));
  }

  @Override
  public final LegalizeAction getAtomicLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return atomicLoadExtActionRows().action(rowOf(extension, value), column(memory));
  }

  @Override
  public final LegalizeAction getAtomicLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
    return atomicLoadExtActionRows().action(rowOf(extension, value), column(memory));
  }

  @Override
  public final LegalizeAction getTruncStoreAction(MVT value, MVT memory) {
    return truncStoreActionRows().action(column(value), column(memory));
  }

  @Override
  public final LegalizeAction getTruncStoreAction(EVT value, EVT memory) {
    return truncStoreActionRows().action(column(value), column(memory));
  }

  @Override
  public final boolean isTruncStoreLegal(EVT value, EVT memory) {
    return includes(accepted().storeLegal()[column(value)], truncatingStore(value, memory));
  }

  @Override
  public final boolean isTruncStoreLegalOrCustom(EVT value, EVT memory) {
    return includes(accepted().storeLegalOrCustom()[column(value)], truncatingStore(value, memory));
  }

  @Override
  public final LegalizeAction getIndexedLoadAction(MemIndexedMode mode, MVT type) {
    return indexedLoadActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedLoadAction(MemIndexedMode mode, EVT type) {
    return indexedLoadActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedStoreAction(MemIndexedMode mode, MVT type) {
    return indexedStoreActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedStoreAction(MemIndexedMode mode, EVT type) {
    return indexedStoreActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, MVT type) {
    return indexedMaskedLoadActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, EVT type) {
    return indexedMaskedLoadActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, MVT type) {
    return indexedMaskedStoreActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, EVT type) {
    return indexedMaskedStoreActionRows().action(mode.ordinal(), column(type));
  }

  @Override
  public final boolean isIndexedLoadLegal(MemIndexedMode mode, EVT type) {
    return includes(LEGAL | CUSTOM, indexedLoadActionRows().cell(mode.ordinal(), column(type)));
  }

  @Override
  public final boolean isIndexedStoreLegal(MemIndexedMode mode, EVT type) {
    return includes(LEGAL | CUSTOM, indexedStoreActionRows().cell(mode.ordinal(), column(type)));
  }

  // Vectors

  @Override
  public final LegalizeAction getPartialReduceMLAAction(Opcode opcode, EVT sum, EVT input) {
    int place = rowOf(opcode) - ISD.PARTIAL_REDUCE_SMLA.ordinal();
    return place >= 0 && place < PARTIAL_REDUCTIONS.length
        ? partialReduceMLAActionRows()
            .action(column(sum) * PARTIAL_REDUCTIONS.length + place, column(input))
        : LegalizeAction.EXPAND;
  }

  // Comparisons

  @Override
  public final LegalizeAction getCondCodeAction(CondCode code, MVT type) {
    return condCodeActionRows().action(code.ordinal(), column(type));
  }

  @Override
  public final LegalizeAction getCondCodeAction(CondCode code, EVT type) {
    return condCodeActionRows().action(code.ordinal(), column(type));
  }

  @Override
  public final boolean isCondCodeLegal(CondCode code, EVT type) {
    return includes(LEGAL, condCodeActionRows().cell(code.ordinal(), column(type)));
  }

  @Override
  public final boolean isCondCodeLegalOrCustom(CondCode code, EVT type) {
    return includes(LEGAL | CUSTOM, condCodeActionRows().cell(code.ordinal(), column(type)));
  }

  private TypeActionSwitches.Rows typeActions() {
    TypeActionSwitches.Rows rows = typeActionRows();
    if (rows.actions().length == 0) {
      throw new IllegalStateException(getName() + " has no legal integer type");
    }
    return rows;
  }

  private AcceptedActions accepted() {
    return registerClassRows().accepted();
  }

  private int operation(Opcode opcode, EVT type) {
    if (opcode instanceof ISD standard) {
      return operationActionRows().cell(standard.ordinal(), column(type));
    }
    return operationActionRows().hasRow(rowOf(opcode))
        ? operationActionRows().cell(rowOf(opcode), column(type))
        : ActionSwitches.cell(TargetLoweringBase.super.getOperationAction(opcode, type));
  }

  private int extendingLoad(LoadExtType extension, EVT value, EVT memory) {
    return loadExtActionRows().cell(rowOf(extension, value), column(memory));
  }

  private int truncatingStore(EVT value, EVT memory) {
    return truncStoreActionRows().cell(column(value), column(memory));
  }

  /** An {@link MVT}'s column is its ordinal, and only other types need a look-up. */
  private int column(EVT type) {
    return type instanceof MVT constant ? constant.ordinal() : getRelease().ordinalOf(type);
  }

  /** A table has rows for the target's own opcodes only if it says something about them. */
  private int rowOf(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return standard.ordinal();
    }
    return STANDARD_OPCODES + (opcode instanceof TargetOpcode own ? placeOf(own) : NO_PLACE);
  }

  private int rowOf(LoadExtType extension, EVT value) {
    return column(value) * EXTENSIONS + extension.ordinal();
  }
}
