package dev.lowergen.runtime.legalize.context;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a rule builds nodes with, and what it may ask about the target.
 *
 * <p>A cell that is being lowered further up the chain of rules counts as unsupported. If {@code
 * SUB} is being expanded into {@code ADD}, that {@code ADD} is not expanded into {@code SUB} again.
 * So rules cannot send a node in a circle, whatever the tables say.
 */
public final class RuleContext extends Terms {
  /** The chain of rules that made a node. */
  public interface Causes {
    /** Whether one of them carries out the cell. */
    boolean involves(Cell cell);
  }

  public static final List<ISD> EXTENSIONS =
      List.of(ISD.ANY_EXTEND, ISD.ZERO_EXTEND, ISD.SIGN_EXTEND);

  private final TargetLoweringBase tables;
  private final TargetTypes types;
  private final Set<Cell> avoided;
  private final Poison poison = new Poison();
  private final KnownBits knownBits = new KnownBits(this);
  private final Optional<EnclosingFunction> function;
  private final Map<SDValue, Term> spills = new HashMap<>();
  private final IntSupplier firstFreeSlot;
  private int slots;
  private @Nullable Causes causes;
  private @Nullable Cell current;

  /**
   * The {@code avoided} cells count as unsupported too, since an earlier attempt failed on them.
   */
  public RuleContext(
      SelectionDAG dag,
      TargetTypes types,
      Set<Cell> avoided,
      IntSupplier firstFreeSlot,
      Optional<EnclosingFunction> function) {
    super(dag, types);
    this.tables = types.tables();
    this.types = types;
    this.avoided = avoided;
    this.function = function;
    this.firstFreeSlot = firstFreeSlot;
  }

  /** For work that legalizes nothing, and so avoids no cell and makes no stack object. */
  public RuleContext(SelectionDAG dag, TargetTypes types) {
    this(dag, types, Set.of(), () -> 0, Optional.empty());
  }

  /** The context that built a term. Rules see no other terms. */
  public static RuleContext of(Term term) {
    return (RuleContext) term.terms();
  }

  public TargetTypes types() {
    return types;
  }

  /** Empty for a graph by itself. */
  public Optional<EnclosingFunction> function() {
    return function;
  }

  KnownBits knownBits() {
    return knownBits;
  }

  Poison poison() {
    return poison;
  }

  public boolean isLittleEndian() {
    return dag().getConventions().littleEndian();
  }

  /** A node with all of these as its results. */
  public Term merge(Term... results) {
    EVT[] types = new EVT[results.length];
    for (int i = 0; i < types.length; i++) {
      types[i] = results[i].type();
    }
    return node(ISD.MERGE_VALUES, List.of(types), Attribute.NONE, results);
  }

  /** Begins work on a node. One of the graph's own has no causes. */
  public void startNode(@Nullable Causes nodeCauses) {
    causes = nodeCauses;
    current = null;
  }

  /** Says which of the node's cells the next rule carries out. */
  public void startLowering(Cell cell) {
    current = cell;
  }

  /** Whether this rule, or one that led to it, carries out the cell. */
  public boolean isLowering(Cell cell) {
    return cell.equals(current) || (causes != null && causes.involves(cell));
  }

  /** Whether a rule may count on a cell that is not Legal. */
  public boolean isUsable(Cell cell) {
    return (avoided.isEmpty() || !avoided.contains(cell)) && !isLowering(cell);
  }

  /** Whether the type is legal, and the cell is Legal or else a usable Custom or Promote one. */
  public boolean targetSupports(ISD opcode, EVT type) {
    if (!types().isLegal(type)) {
      return false;
    }
    LegalizeAction action = tables.getOperationAction(opcode, type);
    return action == LEGAL
        || ((action == CUSTOM || action == PROMOTE)
            && isUsable(new Cell.Operation(opcode, type, action)));
  }

  public boolean targetSupports(CondCode code, EVT type) {
    LegalizeAction action = tables.getCondCodeAction(code, type);
    return action == LEGAL
        || (action == CUSTOM && isUsable(new Cell.Condition(code, type, action)));
  }

  /** Whether there is such an access; a plain one if the types are the same. */
  public boolean targetSupportsAccess(ISD opcode, LoadExtType extension, EVT value, EVT memory) {
    if (value.equals(memory) || !types().isLegal(value)) {
      return targetSupports(opcode, value);
    }
    LegalizeAction action =
        opcode == ISD.LOAD
            ? tables.getLoadExtAction(extension, value, memory)
            : tables.getTruncStoreAction(value, memory);
    return action == LEGAL
        || (action == CUSTOM && isUsable(new Cell.Access(extension, value, memory, action)));
  }

  /** Whether one legal integer type becomes another without going through memory. */
  public boolean canResize(EVT from, EVT to) {
    return from.equals(to)
        || (from.bitsLT(to)
            ? EXTENSIONS.stream().anyMatch(extension -> targetSupports(extension, to))
            : targetSupports(ISD.TRUNCATE, to));
  }

  /** The address of a stack object for this value alone, which is the same each time. */
  public Term slotOf(Term value) {
    EVT type = value.type();
    return spills.computeIfAbsent(
        value.value(), first -> newSlot(type.getStoreSize(), type.getNaturalAlignment()));
  }

  /** The address of a new stack object. */
  public Term newSlot(int size, int alignment) {
    int index = firstFreeSlot.getAsInt() + slots++;
    return node(ISD.FrameIndex, types().pointer(0), new Attribute.Slot(index, size, alignment));
  }
}
