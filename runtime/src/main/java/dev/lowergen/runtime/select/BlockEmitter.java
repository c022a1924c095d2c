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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns the nodes of one selected block into instructions, in the {@link BlockOrder}. */
final class BlockEmitter {
  private final Block block;
  private final MachineFunction function;
  private final MachineBlock emitted;
  private final Map<Attribute, Virtual> betweenBlocks;
  private final Map<SDValue, Virtual> held = new HashMap<>();

  private BlockEmitter(
      Block block, MachineFunction function, Map<Attribute, Virtual> betweenBlocks) {
    this.block = block;
    this.function = function;
    this.emitted = function.newBlock(block.name());
    this.betweenBlocks = betweenBlocks;
  }

  static MachineFunction emit(Function selected, EVT pointer) {
    MachineFunction function =
        new MachineFunction(selected.name(), selected.type(), pointer, selected.frame());
    Map<Attribute, Virtual> betweenBlocks = new HashMap<>();
    selected.blocks().forEach(block -> new BlockEmitter(block, function, betweenBlocks).emit());
    return function;
  }

  private void emit() {
    block
        .parameters()
        .forEach(each -> emitted.parameters().add(shared(each.register(), each.type())));
    List<SDNode> order = BlockOrder.of(block.graph());
    // A value that later blocks read is computed straight into their register.
    for (SDNode node : order) {
      if (node.getOpcode() == FunctionOpcode.LIVE_OUT
          && isEmitted(source(node.getOperand(0)).node())) {
        held.putIfAbsent(source(node.getOperand(0)), exported(node));
      }
    }
    for (SDNode node : order) {
      if (isEmitted(node)) {
        add(
            node,
            node.getOpcode(),
            node.getValues().stream()
                .filter(value -> value.getValueType() != MVT.Other)
                .map(this::registerOf)
                .toList());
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
    return node.getAccess()
        .map(Attribute.Access::memOperand)
        .filter(
            place ->
                place.flags().equals(Set.of(MemOperand.Flag.INVARIANT))
                    && place.ordering() == MemOperand.Ordering.NOT_ATOMIC)
        .isPresent();
  }

  private List<MachineOperand> operands(SDNode node, int first) {
    return IntStream.range(first, node.getNumOperands()).mapToObj(i -> operand(node, i)).toList();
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
    return held.computeIfAbsent(value, unknown -> function.newRegister(value.getValueType()));
  }
}
