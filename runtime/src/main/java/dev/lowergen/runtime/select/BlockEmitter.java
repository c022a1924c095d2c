package dev.lowergen.runtime.select;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the nodes of one selected block into instructions, in the {@link BlockOrder}. */
final class BlockEmitter {
  private final Block block;
  private final SelectionDAG selected;
  private final MachineFunction function;
  private final MachineBlock emitted;
  private final Map<Attribute, Virtual> betweenBlocks;

  /** By the id of a node: the register for each of its results. */
  private final @Nullable Virtual[] @Nullable [] held;

  private BlockEmitter(
      Block block,
      SelectionDAG selected,
      MachineFunction function,
      Map<Attribute, Virtual> betweenBlocks) {
    this.selected = selected;
    this.held = new Virtual[selected.getIdLimit()][];
    this.block = block;
    this.function = function;
    this.emitted = function.newBlock(block.name());
    this.betweenBlocks = betweenBlocks;
  }

  /** Each block is emitted right after it is selected, while its nodes are in the cache. */
  static MachineFunction emit(Function legal, UnaryOperator<SelectionDAG> select, EVT pointer) {
    MachineFunction function =
        new MachineFunction(legal.name(), legal.type(), pointer, legal.frame());
    Map<Attribute, Virtual> betweenBlocks = new HashMap<>();
    for (Block block : legal.blocks()) {
      new BlockEmitter(block, select.apply(block.graph()), function, betweenBlocks).emit();
    }
    return function;
  }

  private void emit() {
    block
        .parameters()
        .forEach(each -> emitted.parameters().add(shared(each.register(), each.type())));
    List<SDNode> order = BlockOrder.of(selected);
    // A value that later blocks read is computed straight into their register.
    for (SDNode node : order) {
      if (node.getOpcode() == FunctionOpcode.LIVE_OUT
          && isEmitted(source(node.getOperand(0)).node())) {
        Virtual register = exported(node);
        registerOf(source(node.getOperand(0)), type -> register);
      }
    }
    for (SDNode node : order) {
      if (isEmitted(node)) {
        add(node, node.getOpcode(), results(node));
      } else if (node.getOpcode() == FunctionOpcode.LIVE_OUT
          && !operand(node, 0).equals(exported(node))) {
        add(node, ISD.FREEZE, List.of(exported(node)));
      }
    }
  }

  private static boolean isEmitted(SDNode node) {
    Opcode opcode = node.getOpcode();
    if (opcode instanceof Instruction instruction) {
      return !instruction.isOperand();
    }
    // All uses of a frozen value must see the same one.
    return (opcode == ISD.FREEZE && isUndefined(source(node.getOperand(0))))
        || opcode == PseudoOpcode.Argument
        || opcode == FunctionOpcode.CALL
        || Block.leaves(node);
  }

  private List<Virtual> results(SDNode node) {
    List<Virtual> results = new ArrayList<>(1);
    for (int i = 0; i < node.getNumValues(); i++) {
      if (node.getValueType(i) != MVT.Other) {
        results.add(registerOf(node.getValue(i)));
      }
    }
    return results;
  }

  private void add(SDNode node, Opcode opcode, List<Virtual> results) {
    boolean hasChain = Rewriting.takesChain(node);
    Attribute attribute = opcode == ISD.FREEZE ? Attribute.NONE : node.getAttribute();
    emitted
        .instructions()
        .add(
            new MachineInstr(
                opcode,
                List.copyOf(results),
                operands(node, hasChain ? 1 : 0),
                attribute,
                hasChain && !readsConstant(node),
                node.getLocation()));
  }

  /** A load from a place that never changes can go anywhere below its operands. */
  private static boolean readsConstant(SDNode node) {
    return node.getAttribute() instanceof Attribute.Access access
        && access.memOperand().flags().equals(Set.of(MemOperand.Flag.INVARIANT))
        && access.memOperand().ordering() == MemOperand.Ordering.NOT_ATOMIC;
  }

  private List<MachineOperand> operands(SDNode node, int first) {
    MachineOperand[] operands = new MachineOperand[node.getNumOperands() - first];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = operand(node, first + i);
    }
    return List.of(operands);
  }

  private MachineOperand operand(SDNode user, int index) {
    SDValue value = source(user.getOperand(index));
    SDNode node = value.node();
    if (isEmitted(node)) {
      return registerOf(value);
    } else if (node.getOpcode() instanceof Instruction form) {
      return new MachineOperand.Compound(form, operands(node, 0));
    } else if (node.getOpcode() == FunctionOpcode.LIVE_IN) {
      return shared(node.getAttribute(), value.getValueType());
    } else if (isUndefined(value)) {
      return new MachineOperand.Undefined(value.getValueType());
    } else if (Matching.isConstant(value)) {
      return new MachineOperand.Immediate(
          GenericNodes.kindOf(user, index) == Instruction.Kind.UNSIGNED_IMMEDIATE
              ? Matching.unsigned(value)
              : Matching.signed(value));
    }
    return address(node);
  }

  private MachineOperand address(SDNode leaf) {
    if (leaf.getOpcode() == FunctionOpcode.STACK_ARGUMENTS) {
      return new MachineOperand.StackArguments();
    } else if (leaf.getOpcode() instanceof ISD opcode) {
      return switch (opcode) {
        case GlobalAddress, ExternalSymbol -> new MachineOperand.Symbol(leaf.getSymbolName());
        case BlockAddress -> new MachineOperand.BlockAddress(leaf.getSymbolName());
        case BasicBlock -> new MachineOperand.Edge(leaf.getSymbolName(), operands(leaf, 0));
        case JumpTable ->
            new MachineOperand.JumpTable(
                leaf.getOperands().stream().map(edge -> edge.node().getSymbolName()).toList());
        case ConstantPool -> new MachineOperand.Pooled((Attribute.Pooled) leaf.getAttribute());
        case FrameIndex -> new MachineOperand.Slot((Attribute.Slot) leaf.getAttribute());
        default -> throw notSelected(leaf);
      };
    }
    throw notSelected(leaf);
  }

  private static IllegalArgumentException notSelected(SDNode node) {
    return new IllegalArgumentException(node + " is no instruction; select the function first");
  }

  /** Looks through the nodes that only pass a value on. */
  private static SDValue source(SDValue value) {
    SDValue at = value;
    while (at.getOpcode() == ISD.BITCAST
        || at.getOpcode().signature() == Signature.ASSERTION
        || (at.getOpcode() == ISD.FREEZE && !isEmitted(at.node()))) {
      at = at.getOperand(0);
    }
    return at;
  }

  private static boolean isUndefined(SDValue value) {
    return value.getOpcode().signature() == Signature.LEAF;
  }

  private Virtual exported(SDNode liveOut) {
    return shared(liveOut.getAttribute(), liveOut.getOperand(0).getValueType());
  }

  /** The register for a block's parameter, or for a value that one block gives to others. */
  private Virtual shared(Attribute register, EVT type) {
    return betweenBlocks.computeIfAbsent(register, unknown -> function.newRegister(type));
  }

  private Virtual registerOf(SDValue value) {
    return registerOf(value, function::newRegister);
  }

  private Virtual registerOf(SDValue value, java.util.function.Function<EVT, Virtual> ifNone) {
    int id = value.node().getId();
    @Nullable Virtual[] results = held[id];
    if (results == null) {
      results = new Virtual[value.node().getNumValues()];
      held[id] = results;
    }
    Virtual register = results[value.resNo()];
    if (register == null) {
      register = ifNone.apply(value.getValueType());
      results[value.resNo()] = register;
    }
    return register;
  }
}
