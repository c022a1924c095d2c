package dev.lowergen.runtime.legalize.blocks;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.BlockBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicStrategies;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Replaces the nodes that need blocks of their own: switches, indirect branches on a machine that
 * has none, and atomics that need a loop. It builds such a block again, node by node.
 */
public final class BlockSplitter {
  private final BlockBuilder builder;
  private final TargetLoweringBase tables;
  private final Predicate<Cell> usable;
  private final AtomicStrategies atomics;

  /** Takes the test of whether a Custom cell can be counted on. */
  public BlockSplitter(BlockBuilder builder, TargetTypes types, Predicate<Cell> usable) {
    this.builder = builder;
    this.tables = types.tables();
    this.usable = usable;
    this.atomics = new AtomicStrategies(types, usable);
  }

  /** A quick look, which is false for most blocks whatever the target. */
  public static boolean maySplit(Block block) {
    for (SDNode node : block.graph().getStructuralNodes()) {
      Opcode opcode = node.getOpcode();
      if (opcode == FunctionOpcode.SWITCH
          || opcode == ISD.BR_JT
          || opcode == ISD.BRIND
          || AtomicStrategies.covers(node)) {
        return true;
      }
    }
    return false;
  }

  /** The blocks that take the place of one. The first has its name and its parameters. */
  public List<Block> split(Block block) {
    if (block.graph().getStructuralNodes().stream().noneMatch(this::needsBlocks)) {
      return List.of(block);
    }
    builder.enter(builder.blockLike(block));
    Map<SDNode, List<SDValue>> copies = new HashMap<>();
    List<SDValue> chains = new ArrayList<>();
    for (SDNode node : inBuildingOrder(block.graph().getLiveNodes())) {
      builder.setLocation(node.getLocation().orElse(null));
      List<SDValue> operands =
          node.getOperands().stream()
              .map(old -> requireNonNull(copies.get(old.node())).get(old.resNo()))
              .toList();
      if (node.getOpcode() == PseudoOpcode.Return) {
        // A branch that was replaced has ended its blocks by itself.
        operands.forEach(builder::waitFor);
      } else if (needsBlocks(node)) {
        builder.waitFor(builder.getTokenFactor(chains));
        chains.clear();
        copies.put(node, lower(node, operands));
      } else {
        SDNode copy =
            builder.getNode(
                node.getOpcode(),
                node.getValueTypes(),
                operands,
                node.getAttribute(),
                node.getFlags());
        copies.put(node, copy.getValues());
        if (node.getOpcode() != ISD.BasicBlock) {
          copy.getValues().stream()
              .filter(value -> value.getValueType() == MVT.Other)
              .forEach(chains::add);
        }
      }
    }
    return builder.takeBlocks();
  }

  /** Only the first block can have the arguments, and only the last can branch or return. */
  private static List<SDNode> inBuildingOrder(List<SDNode> nodes) {
    Map<SDNode, Integer> turns = new HashMap<>();
    for (SDNode node : nodes) {
      int turn = node.getOpcode() == PseudoOpcode.Argument ? 0 : Block.leaves(node) ? 2 : 1;
      turns.put(
          node,
          node.getOperands().stream()
              .map(operand -> turns.get(operand.node()))
              .reduce(turn, Math::max));
    }
    return nodes.stream().sorted(Comparator.comparing(turns::get)).toList();
  }

  private boolean needsBlocks(SDNode node) {
    Opcode opcode = node.getOpcode();
    return opcode == FunctionOpcode.SWITCH
        || (opcode == ISD.BR_JT && !hasTables())
        || (opcode == ISD.BRIND && !has(ISD.BRIND) && node.getNumOperands() > 2)
        || (AtomicStrategies.covers(node) && atomics.of(node) == AtomicStrategies.Strategy.LOOP);
  }

  private List<SDValue> lower(SDNode node, List<SDValue> operands) {
    Switches switches = new Switches(builder, tables, hasTables());
    if (node.getAttribute() instanceof Attribute.Cases cases) {
      List<Label.Edge> edges = edges(operands.subList(2, operands.size()));
      switches.lower(operands.get(1), cases.values(), edges.subList(1, edges.size()), edges.get(0));
    } else if (node.getOpcode() == ISD.BR_JT) {
      List<Label.Edge> edges = edges(operands.get(1).node().getOperands());
      List<BigInteger> indices =
          LongStream.range(0, edges.size()).mapToObj(BigInteger::valueOf).toList();
      switches.lower(operands.get(2), indices, edges, edges.get(edges.size() - 1));
    } else if (node.getOpcode() == ISD.BRIND) {
      SDValue address = operands.get(1);
      switches.firstThatHolds(
          edges(operands.subList(2, operands.size())),
          edge ->
              builder.getSetCC(
                  MVT.i1,
                  address,
                  builder.getNode(
                      ISD.BlockAddress,
                      address.getValueType(),
                      new Attribute.Symbol(edge.target())),
                  CondCode.SETEQ));
    } else {
      return new AtomicLoops(builder, atomics).lower(node, operands);
    }
    return List.of(builder.getEntryNode());
  }

  private static List<Label.Edge> edges(List<SDValue> blocks) {
    return blocks.stream()
        .map(SDValue::node)
        .map(edge -> new Label.Edge(edge.getSymbolName(), edge.getOperands()))
        .toList();
  }

  private boolean hasTables() {
    return has(ISD.BR_JT) || has(ISD.BRIND);
  }

  private boolean has(ISD branch) {
    LegalizeAction action = tables.getOperationAction(branch, MVT.Other);
    return action == LegalizeAction.LEGAL
        || (action == LegalizeAction.CUSTOM
            && usable.test(new Cell.Operation(branch, MVT.Other, action)));
  }
}
