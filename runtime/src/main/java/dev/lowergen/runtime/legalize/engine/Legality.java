package dev.lowergen.runtime.legalize.engine;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the tables for a node whose types are all legal. No other code decides what may stay. */
public final class Legality {
  private Legality() {}

  /** The first cell that keeps the node from staying, or null if it may. */
  public static @Nullable Cell obstacle(SDNode node, TargetLoweringBase tables) {
    Opcode opcode = node.getOpcode();
    CellKey key = CellKey.of(opcode);
    if (key == CellKey.NO_CELL) {
      return null;
    } else if (node instanceof MemSDNode access) {
      return ofAccess(access, tables);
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
    LegalizeAction action = tables.getOperationAction(opcode, type);
    if (action == LEGAL) {
      // As in LLVM, EXTRACT_ELEMENT is expanded even where its cell is Legal.
      return opcode == ISD.EXTRACT_ELEMENT ? new Cell.Operation(opcode, type, EXPAND) : null;
    }
    return action != CUSTOM && opcode.has(Property.STAYS_WHEN_EXPANDED)
        ? null
        : new Cell.Operation(opcode, type, action);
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
