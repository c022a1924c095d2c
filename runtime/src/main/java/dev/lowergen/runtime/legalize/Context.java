package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a rule may ask while it runs. Above all, whether the machine has an operation: a cell that
 * is being lowered further up the chain of rules counts as missing, so rules cannot send a node in
 * a circle, whatever the tables say.
 */
final class Context extends Terms {
  private final TargetLoweringBase tables;
  private final Set<Cell> hollow;
  private int nextSlot;
  private @Nullable Step cause;
  private @Nullable Cell current;

  /** The {@code hollow} cells count as missing too: an earlier attempt failed by way of them. */
  Context(SelectionDAG dag, TargetLoweringBase tables, Set<Cell> hollow, int firstFreeSlot) {
    super(dag, tables);
    this.hollow = hollow;
    this.tables = tables;
    this.nextSlot = firstFreeSlot;
  }

  TargetLoweringBase tables() {
    return tables;
  }

  void enter(@Nullable Step step) {
    cause = step;
    current = null;
  }

  void lowering(Cell cell) {
    current = cell;
  }

  boolean isLowering(Cell cell) {
    for (Step step = cause; step != null; step = step.cause().orElse(null)) {
      if (step.cell().equals(cell)) {
        return true;
      }
    }
    return cell.equals(current);
  }

  /** Whether a rule may count on a cell that is not Legal. */
  boolean isOpen(Cell cell) {
    return !hollow.contains(cell) && !isLowering(cell);
  }

  /** Whether the type is legal and the target has some way of its own to do the operation. */
  boolean has(ISD opcode, EVT type) {
    if (!types().isLegal(type)) {
      return false;
    }
    LegalizeAction action = tables.getOperationAction(opcode, type);
    return action == LEGAL
        || ((action == CUSTOM || action == PROMOTE)
            && isOpen(new Cell.Operation(opcode, type, action)));
  }

  boolean has(CondCode code, EVT type) {
    LegalizeAction action =
        type instanceof MVT simple ? tables.getCondCodeAction(code, simple) : LegalizeAction.EXPAND;
    return action == LEGAL || (action == CUSTOM && isOpen(new Cell.Condition(code, type, action)));
  }

  /** Whether there is such an access; a plain one if the types are the same. */
  boolean hasAccess(ISD opcode, LoadExtType extension, EVT value, EVT memory) {
    if (value.equals(memory) || !types().isLegal(value)) {
      return has(opcode, value);
    }
    LegalizeAction action =
        opcode == ISD.LOAD
            ? tables.getLoadExtAction(extension, value, memory)
            : tables.getTruncStoreAction(value, memory);
    return action == LEGAL
        || (action == CUSTOM && isOpen(new Cell.Access(extension, value, memory, action)));
  }

  /** Whether one legal integer type becomes another without going through memory. */
  boolean canResize(EVT from, EVT to) {
    return from.equals(to)
        || (from.bitsLT(to)
            ? Resizes.EXTENSIONS.stream().anyMatch(extension -> has(extension, to))
            : has(ISD.TRUNCATE, to));
  }

  /** The address of a new stack object. */
  Term newSlot(int size, int alignment) {
    return node(
        ISD.FrameIndex, types().pointer(0), new Attribute.Slot(nextSlot++, size, alignment));
  }
}
