package dev.lowergen.runtime.legalize.engine;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.cells.ActionMeanings;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicStrategies;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.tables.SwitchTables;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the tables for a node whose types are all legal. No other code decides what may stay. */
public final class Legality {
  private static final Set<ISD> PARTIAL_REDUCTIONS =
      EnumSet.copyOf(List.of(SwitchTables.partialReductions()));

  private Legality() {}

  /** The first cell that keeps the node from staying, or null if it may. */
  public static @Nullable Cell obstacle(SDNode node, TargetLoweringBase tables) {
    Opcode opcode = node.getOpcode();
    CellKey key = CellKey.of(opcode);
    if (key == CellKey.NO_CELL) {
      return opcode instanceof ISD standard && PARTIAL_REDUCTIONS.contains(standard)
          ? ofPartialReduction(node, tables)
          : null;
    } else if (node instanceof MemSDNode access) {
      return access.isIndexed() ? ofIndexed(access, tables) : ofAccess(access, tables);
    } else if (opcode == ISD.ATOMIC_LOAD && AtomicStrategies.covers(node)) {
      Cell cell = ofAtomicExtension(node, node.getAccess().orElseThrow(), tables);
      if (cell != null) {
        return cell;
      }
    } else if (node.getAttribute() instanceof Attribute.Condition condition) {
      EVT compared = (key == CellKey.RESULT ? CellKey.FIRST_OPERAND : key).typeOf(node);
      LegalizeAction action = tables.getCondCodeAction(condition.code(), compared);
      if (action != LEGAL) {
        return new Cell.Condition(condition.code(), compared, action);
      }
    }
    Cell cell = ofOperation(opcode, key.typeOf(node), tables);
    // A vector's SIGN_EXTEND_INREG has a cell on the vector as well as on its inner type.
    if (key == CellKey.INNER_TYPE
        && node.getValueType(0).isVector()
        && (cell == null || cell.action() != CUSTOM)) {
      Cell onResult = ofOperation(opcode, node.getValueType(0), tables);
      return onResult != null ? onResult : cell;
    }
    return cell;
  }

  private static @Nullable Cell ofOperation(Opcode opcode, EVT type, TargetLoweringBase tables) {
    LegalizeAction action =
        ActionMeanings.carriedOut(opcode, tables.getOperationAction(opcode, type));
    return action == LEGAL ? null : new Cell.Operation(opcode, type, action);
  }

  private static @Nullable Cell ofPartialReduction(SDNode node, TargetLoweringBase tables) {
    if (node.getNumOperands() != 3) {
      return new Cell.Other("a partial reduction takes a sum and two factors");
    }
    EVT sum = node.getValueType(0);
    EVT input = node.getOperand(1).getValueType();
    LegalizeAction action = tables.getPartialReduceMLAAction(node.getOpcode(), sum, input);
    return action == LEGAL ? null : new Cell.PartialReduction(node.getOpcode(), sum, input, action);
  }

  private static @Nullable Cell ofAtomicExtension(
      SDNode load, Attribute.Access access, TargetLoweringBase tables) {
    LoadExtType extension = access.extension();
    // The bits above an atomic load of a promoted type are junk, which needs no instruction.
    if (extension != LoadExtType.SEXTLOAD && extension != LoadExtType.ZEXTLOAD) {
      return null;
    }
    EVT value = load.getValueType(0);
    LegalizeAction action = tables.getAtomicLoadExtAction(extension, value, access.memoryType());
    return action == LEGAL
        ? null
        : new Cell.AtomicLoad(extension, value, access.memoryType(), action);
  }

  /**
   * An indexed access that is Legal stays only if the plain one would. So a handler of plain
   * accesses misses none, and is given no other kind.
   */
  private static @Nullable Cell ofIndexed(MemSDNode access, TargetLoweringBase tables) {
    Cell cell = Cell.Indexed.of(access, tables);
    if (cell.action() != LEGAL) {
      return cell;
    }
    Cell plain = ofAccess(access, tables);
    return plain == null ? null : new Cell.Other(plain + ", so it cannot be indexed");
  }

  private static @Nullable Cell ofAccess(MemSDNode access, TargetLoweringBase tables) {
    EVT value = CellKey.of(access.getOpcode()).typeOf(access);
    EVT memory = access.getMemoryVT();
    Cell cell = ofAccessKind(access, value, memory, tables);
    if (cell == null
        && !tables.allowsMemoryAccess(memory, access.getAddressSpace(), access.getAlignment())) {
      return new Cell.Misaligned(memory, access.getAlignment());
    }
    return cell;
  }

  private static @Nullable Cell ofAccessKind(
      MemSDNode access, EVT value, EVT memory, TargetLoweringBase tables) {
    if (value.equals(memory)) {
      return ofOperation(access.getOpcode(), value, tables);
    } else if (access instanceof LoadSDNode load) {
      LegalizeAction action = tables.getLoadExtAction(load.getExtensionType(), value, memory);
      return action == LEGAL
          ? null
          : new Cell.Access(load.getExtensionType(), value, memory, action);
    }
    // As in LLVM, part of a byte is rounded up to a whole one whatever the cell says.
    LegalizeAction action =
        memory.getSizeInBits() % 8 != 0 ? EXPAND : tables.getTruncStoreAction(value, memory);
    return action == LEGAL ? null : new Cell.Access(LoadExtType.NON_EXTLOAD, value, memory, action);
  }

  /** The first node that may not stay, with the reason. Each must come after its operands. */
  public static Optional<String> findIllegal(List<SDNode> nodes, TargetTypes types) {
    for (SDNode node : nodes) {
      EVT illegal = types.firstIllegalResult(node);
      Cell cell = illegal == null ? obstacle(node, types.tables()) : null;
      boolean mayStay =
          cell == null || cell.action() == LegalizeAction.CUSTOM || node.getOpcode() == ISD.FREEZE;
      if (illegal != null || !mayStay) {
        return Optional.of(
            node + ", where " + (illegal != null ? illegal + " is not legal" : cell));
      }
    }
    return Optional.empty();
  }
}
