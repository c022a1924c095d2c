package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a {@link SelectionDAG}, which alone makes and changes nodes. Its opcode, types and
 * attribute are fixed; its operands change when a value is replaced.
 */
public sealed class SDNode permits MemSDNode, LibCallSDNode {
  // These two change only when the node is moved to a graph of live nodes.
  SelectionDAG dag;
  int id;

  private final Opcode opcode;
  private final List<EVT> types;
  private final Attribute attribute;
  final SDValue[] operands;

  // Most nodes have one result, and reaching it through the list would cost more than all else.
  private final @Nullable SDValue onlyResult;

  boolean deleted;
  short flags;
  @Nullable SourceLocation location;

  // The NodeTable's links: the nodes filed under this one, and the next beside this one.
  @Nullable SDNode firstFiled;
  byte everFiled;
  @Nullable SDNode nextInChain;

  SDNode(
      SelectionDAG dag,
      int id,
      Opcode opcode,
      List<EVT> types,
      SDValue[] operands,
      Attribute attribute) {
    this.dag = dag;
    this.id = id;
    this.opcode = opcode;
    this.types = types;
    this.attribute = attribute;
    this.operands = operands;
    this.onlyResult = types.size() == 1 ? new SDValue(this, 0, types.get(0)) : null;
  }

  final void moveTo(SelectionDAG other, int newId) {
    dag = other;
    id = newId;
    firstFiled = null;
    everFiled = 0;
    nextInChain = null;
  }

  /** Returns a small number that no other node of the graph has had, for indexing arrays. */
  public final int getId() {
    return id;
  }

  /** Returns the graph that the node is in. */
  public final SelectionDAG getGraph() {
    return dag;
  }

  /** Returns what the node does. */
  public final Opcode getOpcode() {
    return opcode;
  }

  /** Returns whether its opcode is a {@link dev.lowergen.runtime.TargetOpcode}. */
  public final boolean isTargetOpcode() {
    // HotSpot takes far longer to find that a class lacks an interface than to make these tests.
    return !(opcode instanceof ISD
        || opcode instanceof FunctionOpcode
        || opcode instanceof PseudoOpcode);
  }

  /** Returns the number of results. */
  public final int getNumValues() {
    return onlyResult != null ? 1 : types.size();
  }

  /** Returns the types of the results. A chain has the type {@code Other}. */
  public final List<EVT> getValueTypes() {
    return types;
  }

  /** Returns the type of one result. */
  public final EVT getValueType(int resNo) {
    return resNo == 0 && onlyResult != null ? onlyResult.getValueType() : types.get(resNo);
  }

  /** Returns one result. */
  public final SDValue getValue(int resNo) {
    return resNo == 0 && onlyResult != null ? onlyResult : new SDValue(this, resNo);
  }

  /** Returns all the results. */
  public final List<SDValue> getValues() {
    if (onlyResult != null) {
      return List.of(onlyResult);
    }
    SDValue[] values = new SDValue[types.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = getValue(i);
    }
    return List.of(values);
  }

  /** Returns the number of operands. */
  public final int getNumOperands() {
    return operands.length;
  }

  /** Returns one operand. */
  public final SDValue getOperand(int index) {
    return operands[index];
  }

  /** Returns the operands as they are now. */
  public final List<SDValue> getOperands() {
    return List.of(operands);
  }

  /** Returns the uses of all results as they are now, the latest first. */
  public final List<SDUse> getUses() {
    List<SDUse> uses = new ArrayList<>();
    for (SDUse use = dag.useLists().latest(this); use != null; use = use.next) {
      uses.add(use);
    }
    return uses;
  }

  /** Returns the first of {@link #getUses}, or null, to walk them without making a list. */
  @SuppressWarnings("exports") // Users need not have the nullness annotations.
  public final @Nullable SDUse getFirstUse() {
    return dag.useLists().latest(this);
  }

  /** Returns whether any result is used. */
  public final boolean hasUses() {
    return dag.useLists().latest(this) != null;
  }

  /** Returns whether there is exactly one use, of whichever result. */
  public final boolean hasOneUse() {
    SDUse use = dag.useLists().latest(this);
    return use != null && use.next == null;
  }

  /** Returns whether the node has left the graph, as dead or merged into an equal one. */
  public final boolean isDeleted() {
    return deleted;
  }

  /** Returns what the node holds besides its operands. */
  public final Attribute getAttribute() {
    return attribute;
  }

  /** Returns the node's flags as they are now. It loses one when it is asked for without that. */
  public final Set<NodeFlag> getFlags() {
    return NodeFlag.unpack(flags);
  }

  /** Returns whether {@link #getFlags} has this one. */
  public final boolean hasFlag(NodeFlag flag) {
    return (flags & flag.bit()) != 0;
  }

  /** Returns whether it has a flag that {@linkplain NodeFlag#makesPoison makes poison}. */
  public final boolean hasPoisonFlag() {
    return (flags & NodeFlag.POISON_BITS) != 0;
  }

  /** Returns the place in the user's program that the node was first made for. */
  public final Optional<SourceLocation> getLocation() {
    return Optional.ofNullable(location);
  }

  /** Returns how the node touches memory, be it a load, a store, an atomic or a target's node. */
  public final Optional<Attribute.Access> getAccess() {
    return attribute instanceof Attribute.Access access ? Optional.of(access) : Optional.empty();
  }

  /**
   * Returns the condition code of a comparison.
   *
   * @throws IllegalStateException for any other node
   */
  public final CondCode getCondCode() {
    return attribute(Attribute.Condition.class, "condition code").code();
  }

  /**
   * Returns the narrow type of a {@code SIGN_EXTEND_INREG} or the like.
   *
   * @throws IllegalStateException for any other node
   */
  public final EVT getInnerType() {
    return attribute(Attribute.InnerType.class, "inner type").type();
  }

  /**
   * Returns the name of a global, a block or the like.
   *
   * @throws IllegalStateException for any other node
   */
  public final String getSymbolName() {
    return attribute(Attribute.Symbol.class, "name").name();
  }

  /**
   * Returns the mask of a {@code VECTOR_SHUFFLE}.
   *
   * @throws IllegalStateException for any other node
   */
  public final List<Integer> getMask() {
    return attribute(Attribute.Mask.class, "mask").lanes();
  }

  final <T extends Attribute> T attribute(Class<T> kind, String noun) {
    if (!kind.isInstance(attribute)) {
      throw new IllegalStateException(this + " has no " + noun);
    }
    return kind.cast(attribute);
  }

  /** Returns the node's line in a graph's text, such as {@code t2: i32 = add t0, t1}. */
  @Override
  public final String toString() {
    return NodeText.line(this);
  }
}
