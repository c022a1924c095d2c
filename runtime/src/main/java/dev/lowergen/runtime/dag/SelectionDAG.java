package dev.lowergen.runtime.dag;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.typing.TypeLists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A graph of operations, such as one basic block. Build it from the arguments upwards with the
 * methods of {@link NodeFactory}, and end by naming its results:
 *
 * <pre>{@code
 * SelectionDAG graph = new SelectionDAG();
 * SDValue x = graph.getArgument(0, MVT.i32);
 * SDValue square = graph.getNode(ISD.MUL, MVT.i32, x, x);
 * graph.setRoot(List.of(square));
 * assert graph.getNode(ISD.MUL, MVT.i32, x, x).equals(square);
 * }</pre>
 *
 * <p>Asking twice for the same node gives the same node. Asking for one whose types do not fit its
 * {@linkplain ISD opcode}, or with an operand from another graph, throws {@link
 * IllegalArgumentException}. Unlike LLVM's, {@code getNode} never folds or simplifies.
 *
 * <p>A graph is not safe to share between threads. No method recurses over it, so a chain of any
 * length fits the stack.
 */
public final class SelectionDAG implements NodeFactory {
  private static final SDValue[] NO_OPERANDS = {};

  /** Indexed by id; null where a node was deleted. */
  private List<@Nullable SDNode> nodes = new ArrayList<>();

  private List<SDNode> arguments = new ArrayList<>();
  private boolean hasDeletedNodes;

  private @Nullable SDNode root;

  // Each of these is built when it is first needed: many graphs are only ever read.
  private @Nullable NodeTable table;
  private @Nullable UseLists useLists;
  private @Nullable List<SDNode> structure;

  /** Until a value is replaced, every node is younger than its operands. */
  private boolean isInOrder = true;

  /** Whether the root is known to depend on every node, as it mostly does in a fresh copy. */
  private boolean isAllLive;

  private Conventions conventions;
  private Optional<Prototype> prototype = Optional.empty();
  private @Nullable SourceLocation location;
  private UpdateListener listener = UpdateListener.NONE;
  private CombineLevel combineLevel = CombineLevel.BEFORE_LEGALIZING;

  /** Makes an empty graph with {@link Conventions#DEFAULT}. */
  public SelectionDAG() {
    this(Conventions.DEFAULT);
  }

  /** Makes an empty graph with room for so many nodes. */
  public SelectionDAG(Conventions conventions, int expectedNodes) {
    this(conventions);
    nodes = new ArrayList<>(expectedNodes);
  }

  /** Makes an empty graph. */
  public SelectionDAG(Conventions conventions) {
    this.conventions = conventions;
  }

  /** Returns the byte order and boolean contents under which the graph has its meaning. */
  public Conventions getConventions() {
    return conventions;
  }

  /** Changes the conventions and no node, so the caller must convert those that depend on them. */
  public void setConventions(Conventions other) {
    conventions = other;
  }

  /** Returns whether a combine hook that is given this graph runs before or after legalizing. */
  public CombineLevel getCombineLevel() {
    return combineLevel;
  }

  /** Sets {@link #getCombineLevel}. The combiner does so. */
  public void setCombineLevel(CombineLevel level) {
    combineLevel = level;
  }

  /** Says who is to hear of each change from now on. The combiner and the legalizer do so. */
  public void setListener(UpdateListener other) {
    listener = other;
  }

  /** Says that the graph means the same in both byte orders, and so suits any target. */
  public void leaveByteOrderOpen() {
    conventions =
        new Conventions(
            Optional.empty(), conventions.integers(), conventions.floats(), conventions.vectors());
  }

  /** Returns the original arguments and results, if the graph holds them in parts. */
  public Optional<Prototype> getPrototype() {
    return prototype;
  }

  /** Says how the graph's arguments and results are parts of the original ones. */
  public void setPrototype(Prototype original) {
    prototype = Optional.of(original);
  }

  /** Gives the nodes that are made from now on a place in the user's program, or none. */
  @SuppressWarnings("exports") // Users need not have the nullness annotations.
  public void setLocation(@Nullable SourceLocation place) {
    location = place;
  }

  /** Gives the nodes that are made from now on the place of a node that they replace. */
  public void setLocationOf(SDNode replaced) {
    location = replaced.location;
  }

  @Override
  public SDNode getNode(
      Opcode opcode, List<EVT> types, List<SDValue> operands, Attribute attribute) {
    return intern(opcode, types, toArray(operands), attribute, 0, location, true);
  }

  @Override
  public SDNode getNode(
      Opcode opcode,
      List<EVT> types,
      List<SDValue> operands,
      Attribute attribute,
      Set<NodeFlag> flags) {
    if (flags.isEmpty()) {
      return getNode(opcode, types, operands, attribute);
    }
    for (NodeFlag flag : flags) {
      if (!flag.suits(opcode)) {
        throw new IllegalArgumentException(opcode.name() + " cannot have the flag " + flag);
      }
    }
    return intern(
        opcode, types, toArray(operands), attribute, NodeFlag.pack(flags), location, true);
  }

  private static SDValue[] toArray(List<SDValue> operands) {
    SDValue[] values = new SDValue[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = operands.get(i);
    }
    return values;
  }

  /** Clones the commonest lengths by hand, which the JIT does in half the time. */
  private static SDValue[] copyOf(SDValue[] operands) {
    return operands.length == 2
        ? new SDValue[] {operands[0], operands[1]}
        : operands.length == 1
            ? new SDValue[] {operands[0]}
            : operands.length == 0 ? NO_OPERANDS : operands.clone();
  }

  @Override
  public SDValue getNode(Opcode opcode, EVT type, Attribute attribute, SDValue... operands) {
    return intern(opcode, TypeLists.of(type), copyOf(operands), attribute, 0, location, true)
        .getValue(0);
  }

  /**
   * Returns the node that is like one of this or any other graph, but has these operands. If it is
   * new, it gets the flags and the location of that one.
   *
   * @throws IllegalArgumentException if their types do not fit
   */
  public SDNode getNodeLike(SDNode model, SDValue... operands) {
    // Nothing needs checking again, unless a type has changed or an operand must be a constant.
    boolean same = operands.length == model.operands.length;
    for (int i = 0; same && i < operands.length; i++) {
      SDValue old = model.operands[i];
      same =
          operands[i].getValueType().equals(old.getValueType())
              && (!(old.node().getAttribute() instanceof Attribute.Bits)
                  || operands[i].node().getAttribute().equals(old.node().getAttribute()));
    }
    return intern(
        model.getOpcode(),
        model.getValueTypes(),
        copyOf(operands),
        model.getAttribute(),
        model.flags,
        model.location,
        !same);
  }

  private SDNode intern(
      Opcode opcode,
      List<EVT> types,
      SDValue[] operands,
      Attribute attribute,
      int flags,
      @Nullable SourceLocation place,
      boolean check) {
    for (SDValue operand : operands) {
      requireOwn(operand.node());
    }
    NodeTable table = table();
    SDNode home = NodeTable.youngest(operands);
    SDNode node =
        (flags & NodeFlag.UNIQUE.bit()) != 0
            ? null
            : table.find(home, opcode, types, operands, attribute);
    if (node != null) {
      node.flags &= (short) flags;
    } else {
      if (check) {
        TypeChecker.check(opcode, types, operands, attribute);
      }
      node = append(opcode, List.copyOf(types), operands, attribute);
      node.flags = (short) flags;
      node.location = place;
      isAllLive = false;
      table.add(home, node);
      if (useLists != null) {
        useLists.add(node);
      }
      listener.created(node);
    }
    return node;
  }

  private NodeTable table() {
    if (table == null) {
      table = new NodeTable();
      for (SDNode node : nodes) {
        if (node != null) {
          table.add(NodeTable.youngest(node.operands), node);
        }
      }
    }
    return table;
  }

  UseLists useLists() {
    if (useLists == null) {
      useLists = new UseLists(nodes.size());
      for (SDNode node : nodes) {
        if (node != null) {
          useLists.add(node);
        }
      }
    }
    return useLists;
  }

  /** Sets what the graph computes: its results, and the chains of its side effects. */
  public void setRoot(List<SDValue> results) {
    SDNode old = root;
    isAllLive = false;
    structure = null;
    root = getNode(PseudoOpcode.Return, List.of(), results, Attribute.NONE);
    if (old != null && old != root) {
      delete(old);
    }
  }

  /**
   * Returns the {@code Return} node, whose operands follow replacements like any other's.
   *
   * @throws IllegalStateException before {@link #setRoot}
   */
  public SDNode getRoot() {
    if (root == null) {
      throw new IllegalStateException("the graph has no root: call setRoot first");
    }
    return root;
  }

  /** Returns the {@code Argument} nodes in the order they were made, whether used or not. */
  public List<SDNode> getArguments() {
    return Collections.unmodifiableList(arguments);
  }

  /** Returns a number greater than every node's id. */
  public int getIdLimit() {
    return nodes.size();
  }

  /**
   * Returns all nodes, each after its operands and otherwise in the order they were made.
   *
   * @throws IllegalStateException if a replacement has made a cycle
   */
  public List<SDNode> getNodes() {
    if (isInOrder) {
      return inOrderMade();
    }
    NodeOrder order = new NodeOrder(nodes.size());
    inOrderMade().forEach(order::add);
    return order.nodes();
  }

  private List<SDNode> inOrderMade() {
    List<SDNode> present = new ArrayList<>(nodes);
    if (hasDeletedNodes) {
      present.removeIf(Objects::isNull);
    }
    return present;
  }

  /**
   * Makes every user of one value use another. A user that becomes equal to some node is merged
   * into it, and so on upwards.
   *
   * <p>The replacement's own node keeps its operands, so {@code x} can be replaced by {@code f(x)}.
   * It must not depend on {@code from} in any other way, or the graph gets a cycle.
   *
   * @throws IllegalArgumentException if the types differ
   */
  public void replaceAllUsesWith(SDValue from, SDValue to) {
    List<SDValue> results = new ArrayList<>(from.node().getValues());
    results.set(from.resNo(), to);
    replaceAllUsesWith(from.node(), results);
  }

  /** Like {@link #replaceAllUsesWith(SDValue, SDValue)}, for all results of a node at once. */
  public void replaceAllUsesWith(SDNode from, List<SDValue> to) {
    requireOwn(from);
    boolean fits = to.size() == from.getNumValues();
    for (int i = 0; fits && i < to.size(); i++) {
      requireOwn(to.get(i).node());
      fits = to.get(i).getValueType().equals(from.getValueType(i));
    }
    if (!fits) {
      List<EVT> types = to.stream().map(SDValue::getValueType).toList();
      throw new IllegalArgumentException("cannot replace " + from + " by values of " + types);
    }
    listener.replacing(from, to);
    isInOrder = false;
    isAllLive = false;
    structure = null;
    NodeTable table = table();
    Deque<SDNode> changed = new ArrayDeque<>();
    redirect(from, to, changed);
    while (!changed.isEmpty()) {
      SDNode node = changed.remove();
      table.remove(node);
      SDNode twin = node.deleted ? node : table.restore(node);
      if (twin != node) {
        twin.flags &= node.flags;
        redirect(node, twin.getValues(), changed);
        root = node == root ? twin : root;
        delete(node);
      }
    }
  }

  /**
   * Orders a new access as a load is ordered, for a combine that folds the load into it. Whatever
   * waited for the load now waits for the access, and for the load as well if that has other users.
   *
   * @param access a node that takes the load's own chain, and whose last result is a chain
   * @throws IllegalArgumentException if it is no such node, the load is indexed, or a volatile load
   *     has other users
   */
  public void foldLoad(LoadSDNode load, SDNode access) {
    SDValue chain = access.getValue(access.getNumValues() - 1);
    boolean isShared = !load.getValue(0).hasOneUse();
    if (load.isIndexed()) {
      throw new IllegalArgumentException(load + " is indexed, and cannot be folded");
    } else if (chain.getValueType() != MVT.Other
        || !access.getOperands().contains(load.getChain())) {
      throw new IllegalArgumentException(
          access + " must take the chain that " + load + " takes, and give a chain last");
    } else if (isShared && load.isVolatile()) {
      throw new IllegalArgumentException(load + " has other users, and must happen only once");
    }
    replaceAllUsesWith(
        load.getValue(1), isShared ? getTokenFactor(List.of(load.getValue(1), chain)) : chain);
  }

  /** Returns the root and the nodes that it depends on, in the order of {@link #getNodes}. */
  public List<SDNode> getLiveNodes() {
    List<SDNode> order = getNodes();
    if (!isAllLive) {
      Liveness.retainLive(order, getRoot(), nodes.size());
    }
    return order;
  }

  /**
   * Returns the {@linkplain #getLiveNodes live nodes} that tie the graph to its function or its
   * target: arguments, registers, stack objects, symbols, calls, atomics, branches and the like. It
   * leaves out constants, arithmetic, loads and stores, and so is short. The graph remembers it.
   */
  public List<SDNode> getStructuralNodes() {
    List<SDNode> known = structure;
    if (known == null) {
      List<SDNode> found = new ArrayList<>();
      for (SDNode node : getLiveNodes()) {
        if (!(node.getOpcode() instanceof ISD opcode) || isStructural(opcode)) {
          found.add(node);
        }
      }
      known = List.copyOf(found);
      structure = known;
    }
    return known;
  }

  private static boolean isStructural(ISD opcode) {
    return opcode.signature() == Signature.UNCHECKED
        || opcode == ISD.FrameIndex
        || opcode.has(Property.BRANCHES);
  }

  /** Deletes every node that the root does not depend on, but for the arguments. */
  public void removeDeadNodes() {
    SDNode live = getRoot();
    List<SDNode> order = getNodes();
    for (int i = order.size() - 1; i >= 0; i--) {
      if (order.get(i) != live) {
        removeIfDead(order.get(i));
      }
    }
  }

  /** Deletes a node that has no use and is neither the root nor an argument; false if it stays. */
  public boolean removeIfDead(SDNode node) {
    requireOwn(node);
    boolean isDead = node != root && !node.hasUses() && node.getOpcode() != PseudoOpcode.Argument;
    if (isDead) {
      delete(node);
    }
    return isDead;
  }

  /**
   * Returns a new graph of the arguments and of all that the root depends on, numbered afresh.
   *
   * @throws IllegalStateException before {@link #setRoot}
   */
  public SelectionDAG copyLiveNodes() {
    List<SDNode> order = isAllLive ? inOrderMade() : argumentsAndLiveNodes();
    SelectionDAG copy = new SelectionDAG(conventions, order.size());
    // The nodes are distinct and well typed, so their copies need no look-up and no check.
    SDNode[] copies = new SDNode[nodes.size()];

    for (SDNode node : order) {
      SDValue[] operands = copyOf(node.operands);
      for (int i = 0; i < operands.length; i++) {
        operands[i] = copies[operands[i].node().id].getValue(operands[i].resNo());
      }
      SDNode made =
          copy.append(node.getOpcode(), node.getValueTypes(), operands, node.getAttribute());
      made.flags = node.flags;
      made.location = node.location;
      copies[node.id] = made;
    }
    copy.root = copies[getRoot().id];
    copy.prototype = prototype;
    copy.isAllLive = isAllLive || Liveness.usesEveryArgument(copy.nodes, arguments.size());
    return copy;
  }

  /**
   * Like {@link #copyLiveNodes}, but moves the nodes themselves, which changes their ids. This
   * graph is left empty, and its other nodes are of no more use.
   */
  public SelectionDAG takeLiveNodes() {
    SelectionDAG taker = new SelectionDAG(conventions);
    taker.nodes = new ArrayList<>(argumentsAndLiveNodes());
    for (int id = 0; id < taker.nodes.size(); id++) {
      requireNonNull(taker.nodes.get(id)).moveTo(taker, id);
    }
    taker.arguments = arguments;
    taker.root = root;
    taker.prototype = prototype;
    taker.isAllLive = Liveness.usesEveryArgument(taker.nodes, arguments.size());
    nodes = new ArrayList<>();
    arguments = new ArrayList<>();
    root = null;
    table = null;
    useLists = null;
    structure = null;
    isAllLive = false;
    return taker;
  }

  /** The arguments, and then the live nodes in post-order from the root. */
  private List<SDNode> argumentsAndLiveNodes() {
    NodeOrder order = new NodeOrder(nodes.size());
    for (SDNode argument : arguments) {
      order.add(argument);
    }
    order.add(getRoot());
    return order.nodes();
  }

  /** Returns the graph as text, a node to a line. */
  @Override
  public String toString() {
    return NodeText.graph(this, root);
  }

  private SDNode append(Opcode opcode, List<EVT> types, SDValue[] operands, Attribute attribute) {
    int id = nodes.size();
    SDNode node;
    if (attribute instanceof Attribute.Access access
        && (opcode == ISD.LOAD || opcode == ISD.STORE)) {
      node =
          opcode == ISD.LOAD
              ? new LoadSDNode(this, id, types, operands, access)
              : new StoreSDNode(this, id, types, operands, access);
    } else if (attribute instanceof Attribute.Call call) {
      node = new LibCallSDNode(this, id, types, operands, call);
    } else {
      node = new SDNode(this, id, opcode, types, operands, attribute);
    }
    nodes.add(node);
    if (opcode == PseudoOpcode.Argument) {
      arguments.add(node);
    }
    return node;
  }

  /** Moves the uses, and leaves each changed user out of the table and in the queue. */
  private void redirect(SDNode from, List<SDValue> to, Deque<SDNode> changed) {
    for (SDUse use = from.getFirstUse(), next; use != null; use = next) {
      next = use.next;
      SDValue replacement = to.get(use.get().resNo());
      if (!replacement.equals(use.get()) && !isAmong(use.getUser(), to)) {
        table().remove(use.getUser());
        useLists().move(use, replacement);
        changed.add(use.getUser());
        listener.updated(use.getUser());
      }
    }
  }

  private static boolean isAmong(SDNode node, List<SDValue> values) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).node() == node) {
        return true;
      }
    }
    return false;
  }

  private void delete(SDNode node) {
    table().remove(node);
    if (useLists != null) {
      useLists.remove(node);
    }
    node.deleted = true;
    hasDeletedNodes = true;
    nodes.set(node.getId(), null);
  }

  private void requireOwn(SDNode node) {
    if (node.dag != this || node.deleted) {
      throw new IllegalArgumentException(
          node + (node.deleted ? " has been deleted" : " belongs to another graph"));
    }
  }
}
