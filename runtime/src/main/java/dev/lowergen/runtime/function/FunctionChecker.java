package dev.lowergen.runtime.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks that some blocks form a function, and throws at the first fault. */
final class FunctionChecker {
  /** Where a register is written. Only a parameter may be read in the block that defines it. */
  private record Definition(int block, EVT type, boolean isParameter) {}

  private final String name;
  private final FunctionType type;
  private final List<Block> blocks;
  private final Map<String, Integer> indices = new HashMap<>();
  private final Map<Attribute, Definition> definitions = new HashMap<>();
  private final Map<Integer, Attribute.Slot> slots = new HashMap<>();
  private final List<List<Integer>> successors = new ArrayList<>();
  private final List<List<SDNode>> reads = new ArrayList<>();
  private int at;

  FunctionChecker(String name, FunctionType type, List<Block> blocks) {
    this.name = name;
    this.type = type;
    this.blocks = blocks;
  }

  void check() {
    if (blocks.isEmpty()) {
      throw new MalformedFunctionException(name + " has no block", null);
    }
    for (at = 0; at < blocks.size(); at++) {
      require(
          indices.put(blocks.get(at).name(), at) == null, null, "an earlier block has this name");
      require(
          at > 0 || blocks.get(at).parameters().isEmpty(),
          null,
          "the entry cannot have parameters");
      blocks
          .get(at)
          .parameters()
          .forEach(p -> define(p.register(), new Definition(at, p.type(), true), null));
    }
    for (at = 0; at < blocks.size(); at++) {
      checkBlock(blocks.get(at).graph());
    }
    Dominators dominators = new Dominators(successors);
    for (at = 0; at < blocks.size(); at++) {
      reads.get(at).forEach(read -> checkRead(read, dominators));
    }
  }

  private void checkBlock(SelectionDAG graph) {
    successors.add(new ArrayList<>());
    reads.add(new ArrayList<>());
    int ends = 0;
    boolean hasOwnNodes = false;
    for (SDNode node : graph.getStructuralNodes()) {
      Optional<String> shape = NodeShapes.objection(node);
      if (shape.isPresent()) {
        throw wrong(node, "it takes " + shape.get());
      }
      checkNode(node);
      ends +=
          Block.leaves(node) && node.getOpcode() != ISD.BRCOND && node.getOpcode() != ISD.BR_CC
              ? 1
              : 0;
      hasOwnNodes |= node.isTargetOpcode();
    }
    SDNode root = graph.getRoot();
    require(
        !Lists.any(root.getOperands(), chain -> chain.getValueType() != MVT.Other),
        root,
        "a block gives only chains");
    if (ends > 1 || (ends == 0 && !hasOwnNodes)) {
      throw wrong(
          root, "a block has one jump, switch or return at its end, and this one has " + ends);
    }
  }

  private void checkNode(SDNode node) {
    Opcode opcode = node.getOpcode();
    if (opcode == ISD.BasicBlock) {
      int target = indices.getOrDefault(node.getSymbolName(), -1);
      require(
          target > 0,
          node,
          target == 0 ? "no edge may lead to the entry" : "there is no such block");
      requireTypes(node, 0, Lists.map(blocks.get(target).parameters(), Block.Parameter::type));
      successors.get(at).add(target);
    } else if (opcode == ISD.BlockAddress) {
      require(indices.containsKey(node.getSymbolName()), node, "there is no such block");
    } else if (opcode == ISD.BR || opcode == ISD.BRCOND || opcode == ISD.BR_CC) {
      require(
          node.getOperand(node.getNumOperands() - 1).getOpcode() == ISD.BasicBlock,
          node,
          "its last operand must be a BasicBlock");
    } else if (opcode == FunctionOpcode.RETURN) {
      requireTypes(node, 1, FunctionType.partTypes(type.outputs()));
    } else if (opcode == FunctionOpcode.LIVE_OUT) {
      define(
          node.getAttribute(), new Definition(at, node.getOperand(0).getValueType(), false), node);
    } else if (opcode == FunctionOpcode.LIVE_IN) {
      reads.get(at).add(node);
    } else if (opcode == FunctionOpcode.VARIADIC_ARGUMENTS) {
      require(type.variadicFrom().isPresent(), node, "the function is not variadic");
    } else if (node.getAttribute() instanceof Attribute.Input input) {
      require(at == 0, node, "only the entry can read an argument");
      require(
          node.getValueType(0).equals(typeOf(input)), node, "the function has no such argument");
    } else if (node.getAttribute() instanceof Attribute.Slot slot) {
      require(
          slots.computeIfAbsent(slot.index(), index -> slot).equals(slot),
          node,
          "this object has another size or alignment elsewhere");
    }
  }

  private @Nullable EVT typeOf(Attribute.Input input) {
    List<FunctionType.Parameter> inputs = type.inputs();
    if (input.index() >= inputs.size()) {
      return null;
    }
    FunctionType.Parameter parameter = inputs.get(input.index());
    if (input.part() == Attribute.Input.WHOLE) {
      return parameter.pieces().isEmpty() ? parameter.type() : null;
    }
    return input.part() < parameter.pieces().size()
        ? parameter.pieces().get(input.part()).type()
        : null;
  }

  private void checkRead(SDNode read, Dominators dominators) {
    Definition written = definitions.get(read.getAttribute());
    if (written == null) {
      throw wrong(read, "nothing writes this register");
    }
    if (!written.type.equals(read.getValueType(0))) {
      throw wrong(read, "the register has the type " + written.type);
    } else if ((written.block == at && !written.isParameter)
        || !dominators.dominates(written.block, at)) {
      throw wrong(
          read,
          "it can be reached before "
              + blocks.get(written.block).name()
              + " has written this register");
    }
  }

  private void define(Attribute register, Definition definition, @Nullable SDNode node) {
    if (definitions.put(register, definition) != null) {
      throw wrong(node, register + " is written twice");
    }
  }

  private void requireTypes(SDNode node, int first, List<EVT> wanted) {
    if (!NodeShapes.takes(node, first, wanted)) {
      throw wrong(node, "it must pass values of the types " + wanted);
    }
  }

  private void require(boolean holds, @Nullable SDNode node, String otherwise) {
    if (!holds) {
      throw wrong(node, otherwise);
    }
  }

  private MalformedFunctionException wrong(@Nullable SDNode node, String reason) {
    String shown = node == null || node.getOpcode() == PseudoOpcode.Return ? "" : ", " + node;
    return new MalformedFunctionException(
        "in block " + blocks.get(at).name() + " of " + name + shown + ": " + reason, node);
  }
}
