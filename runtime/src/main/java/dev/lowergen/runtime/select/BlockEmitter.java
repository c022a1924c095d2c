package dev.lowergen.runtime.select;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.Rewriting;
import dev.lowergen.runtime.select.MachineOperand.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns the nodes of one selected block into instructions, in the {@link BlockOrder}. */
final class BlockEmitter {
  private final Block block;
  private final VirtualRegisters registers;
  private final Map<SDValue, Register> held = new HashMap<>();
  private final List<MachineInstr> instructions = new ArrayList<>();

  BlockEmitter(Block block, VirtualRegisters registers) {
    this.block = block;
    this.registers = registers;
  }

  MachineBlock emit() {
    List<Register> parameters =
        block.parameters().stream().map(p -> registers.of(p.register(), p.type())).toList();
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
    return new MachineBlock(block.name(), parameters, List.copyOf(instructions));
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

  private void add(SDNode node, Opcode opcode, List<Register> results) {
    boolean hasEffect = Rewriting.takesChain(node);
    Attribute attribute = opcode == ISD.FREEZE ? Attribute.NONE : node.getAttribute();
    instructions.add(
        new MachineInstr(
            opcode,
            results,
            operands(node, hasEffect ? 1 : 0),
            attribute,
            hasEffect,
            node.getLocation()));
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
      return registers.of(node.getAttribute(), value.getValueType());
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

  private Register exported(SDNode liveOut) {
    return registers.of(liveOut.getAttribute(), liveOut.getOperand(0).getValueType());
  }

  private Register registerOf(SDValue value) {
    return held.computeIfAbsent(value, unknown -> registers.fresh(value.getValueType()));
  }
}
