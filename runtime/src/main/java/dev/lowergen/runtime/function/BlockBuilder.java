package dev.lowergen.runtime.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.typing.TypeLists;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds blocks, and carries values between them. A front end uses it through its subclass {@link
 * FunctionBuilder}, and a pass uses it directly to replace some blocks of a function.
 *
 * <p>Nodes go into the block that was last {@linkplain #enter entered}. A value may be used in any
 * block that its own block dominates, and the builder adds the nodes that carry it there. Side
 * effects keep the order in which they are added.
 */
public sealed class BlockBuilder implements NodeFactory permits FunctionBuilder {
  private final Conventions conventions;
  private final IdentityHashMap<SelectionDAG, Label> labels = new IdentityHashMap<>();
  private final Set<Label> entered = new LinkedHashSet<>();
  private final Map<String, Integer> names = new HashMap<>();
  private final IdentityHashMap<SDNode, Attribute.Register[]> exported = new IdentityHashMap<>();
  private int registers;
  private Label current;
  private @Nullable SourceLocation location;

  BlockBuilder(Conventions conventions) {
    this.conventions = conventions;
    this.current = label(freshName("entry"), List.of());
    entered.add(current);
  }

  /**
   * Prepares to build blocks for an existing function. New names and registers will not clash with
   * the function's. Enter a block before adding nodes, and collect the result with {@link
   * #takeBlocks}.
   */
  public BlockBuilder(Function function) {
    this(function.blocks().get(0).graph().getConventions());
    entered.clear();
    function.blocks().forEach(block -> names.put(block.name(), 0));
    registers = function.registerLimit();
  }

  /**
   * Returns a new block with parameters of these types. If the name is taken, a number is added to
   * it. The block becomes part of the function when it is {@linkplain #enter entered}.
   */
  public final Label newBlock(String name, EVT... parameters) {
    return label(
        freshName(name),
        Stream.of(parameters).map(type -> new Block.Parameter(newRegister(), type)).toList());
  }

  /** Returns an empty block with the name and the parameters of one that it is to replace. */
  public final Label blockLike(Block block) {
    return label(block.name(), block.parameters());
  }

  /**
   * Makes later nodes go into a block. The function lists its blocks in the order in which they
   * were first entered.
   */
  public final void enter(Label block) {
    current = block;
    entered.add(block);
    block.graph.setLocation(location);
  }

  /** Returns the block that nodes go into. */
  public final Label current() {
    return current;
  }

  /** Gives the nodes that are made from now on a place in the user's program, or none. */
  @SuppressWarnings("exports") // Users need not have the nullness annotations.
  public final void setLocation(@Nullable SourceLocation place) {
    location = place;
    current.graph.setLocation(place);
  }

  // Nodes

  @Override
  public final SDNode getNode(
      Opcode opcode, List<EVT> types, List<SDValue> operands, Attribute attribute) {
    return getNode(opcode, types, operands, attribute, Set.of());
  }

  @Override
  public final SDValue getNode(Opcode opcode, EVT type, Attribute attribute, SDValue... operands) {
    SDValue[] here = new SDValue[operands.length];
    for (int i = 0; i < here.length; i++) {
      here[i] = use(operands[i]);
    }
    return current.graph.getNode(opcode, type, attribute, here);
  }

  @Override
  public final SDNode getNode(
      Opcode opcode,
      List<EVT> types,
      List<SDValue> operands,
      Attribute attribute,
      Set<NodeFlag> flags) {
    return current.graph.getNode(opcode, types, Lists.map(operands, this::use), attribute, flags);
  }

  /**
   * Adds a node with a side effect, ordered after all earlier ones, and returns its results. The
   * builder adds the chain that is its first operand and the one that is its last result, so leave
   * those out of the lists.
   *
   * @throws IllegalStateException if the current block has ended
   */
  public final List<SDValue> effect(
      Opcode opcode, List<EVT> results, Attribute attribute, List<SDValue> operands) {
    if (current.isEnded) {
      throw new IllegalStateException(
          "the block " + current.name + " has ended already; enter another");
    }
    List<SDValue> all = new ArrayList<>(operands);
    all.add(
        0, current.loads.isEmpty() ? current.chain : current.graph.getTokenFactor(current.loads));
    SDNode node = getNode(opcode, TypeLists.withChain(results), all, attribute);
    current.loads.clear();
    current.chain = node.getValue(results.size());
    return node.getValues().subList(0, results.size());
  }

  /**
   * Loads a value, after all earlier stores and before later ones. The load is atomic if {@code
   * place} has an ordering.
   */
  public final SDValue load(EVT type, SDValue address, MemOperand place) {
    Attribute access = new Attribute.Access(LoadExtType.NON_EXTLOAD, type, place);
    boolean isAtomic = place.ordering() != MemOperand.Ordering.NOT_ATOMIC;
    if (isAtomic || place.flags().contains(MemOperand.Flag.VOLATILE) || current.isEnded) {
      return effect(isAtomic ? ISD.ATOMIC_LOAD : ISD.LOAD, List.of(type), access, List.of(address))
          .get(0);
    }
    SDNode load = getLoad(type, current.chain, address, place);
    current.loads.add(load.getValue(1));
    return load.getValue(0);
  }

  /** Makes the next side effect, and the end of the block, wait for a chain that you have built. */
  public final void waitFor(SDValue chain) {
    current.chain = current.graph.getTokenFactor(List.of(current.chain, use(chain)));
    current.loads.replaceAll(load -> current.graph.getTokenFactor(List.of(load, current.chain)));
  }

  // The ends of blocks

  /** Ends the block with a jump. */
  public final void jump(Label.Edge edge) {
    end(ISD.BR, Attribute.NONE, List.of(node(edge)));
  }

  /** Ends the block with a branch on a condition, such as the result of a comparison. */
  public final void branch(SDValue condition, Label.Edge ifTrue, Label.Edge ifFalse) {
    current.loads.clear();
    effect(ISD.BRCOND, List.of(), Attribute.NONE, List.of(condition, node(ifTrue)));
    jump(ifFalse);
  }

  /**
   * Ends the block with a node that leaves it, such as a target's own branch. The operands are as
   * for {@link #effect}.
   */
  public final void end(Opcode opcode, Attribute attribute, List<SDValue> operands) {
    // The end need not wait for loads: one whose value is used is kept by that use, and any other
    // is dead.
    current.loads.clear();
    effect(opcode, List.of(), attribute, operands);
    current.isEnded = true;
  }

  /** Returns the {@code BasicBlock} node of an edge. */
  public final SDValue node(Label.Edge edge) {
    return getNode(
        ISD.BasicBlock, MVT.Other, new Attribute.Symbol(edge.target()), edge.arguments());
  }

  /**
   * Returns the blocks that have been entered since the last call, which can then change no more.
   */
  public final List<Block> takeBlocks() {
    List<Block> blocks = entered.stream().map(Label::finish).toList();
    entered.forEach(label -> labels.remove(label.graph));
    entered.clear();
    return blocks;
  }

  /**
   * Returns a value in a form that the current block can use. A constant or an address is rebuilt
   * here, and any other value of an earlier block is passed in a register. The builder's other
   * methods do this for their operands.
   *
   * @throws IllegalArgumentException if this builder did not make the value
   */
  public final SDValue use(SDValue value) {
    SDNode node = value.node();
    if (node.getGraph() == current.graph) {
      return value;
    }
    Label home = labels.get(node.getGraph());
    if (home == null) {
      throw new IllegalArgumentException(node + " is not a node of this function");
    } else if (isMadeAgain(node)) {
      return getNode(
              node.getOpcode(), node.getValueTypes(), node.getOperands(), node.getAttribute())
          .getValue(value.resNo());
    } else if (value.getValueType() == MVT.Other) {
      // The effects of an earlier block are complete when this one starts.
      return current.graph.getEntryNode();
    }
    Attribute.Register[] known =
        exported.computeIfAbsent(node, fresh -> new Attribute.Register[node.getNumValues()]);
    if (known[value.resNo()] == null) {
      known[value.resNo()] = newRegister();
      home.graph.setLocationOf(node);
      home.exports.add(
          home.graph.getNode(FunctionOpcode.LIVE_OUT, MVT.Other, known[value.resNo()], value));
    }
    return current.graph.getNode(
        FunctionOpcode.LIVE_IN, value.getValueType(), known[value.resNo()]);
  }

  /**
   * Constants and simple addresses are rebuilt in each block, so that rules and patterns can see
   * them.
   */
  private static boolean isMadeAgain(SDNode node) {
    if (node.getOpcode() == ISD.BUILD_VECTOR
        || (node.getOpcode() == ISD.ADD && node.getOperand(1).asConstant().isPresent())) {
      return !Lists.any(
          node.getOperands(),
          operand -> !isLeaf(operand.node()) || operand.getOpcode() == FunctionOpcode.LIVE_IN);
    }
    return node.getOpcode() == ISD.BasicBlock || node.getOpcode() == ISD.JumpTable || isLeaf(node);
  }

  private static boolean isLeaf(SDNode node) {
    return node.getNumOperands() == 0
        && node.getOpcode() != PseudoOpcode.Argument
        && !node.isTargetOpcode();
  }

  private Label label(String name, List<Block.Parameter> parameters) {
    Label label = new Label(name, parameters, conventions);
    labels.put(label.graph, label);
    return label;
  }

  /** Returns a register that nothing uses yet. */
  public final Attribute.Register newRegister() {
    return new Attribute.Register(registers++, Attribute.Input.WHOLE);
  }

  private String freshName(String wanted) {
    String name = wanted;
    while (names.putIfAbsent(name, 0) != null) {
      name = wanted + "." + names.merge(wanted, 1, Integer::sum);
    }
    return name;
  }
}
