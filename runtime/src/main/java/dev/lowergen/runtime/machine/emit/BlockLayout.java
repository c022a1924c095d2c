package dev.lowergen.runtime.machine.emit;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Orders the blocks of a function so that few jumps run. */
public final class BlockLayout {
  private static final int MOST_INSTRUCTIONS_COPIED = 4;

  /**
   * Breaks ties in favour of a block with one successor, which has no other way to save its jump.
   */
  private static final double HAS_OTHER_WAY = 0.99;

  /**
   * Placing {@code to} right after {@code from} saves a jump that would run {@code saving} times.
   */
  private record Link(int from, int to, double saving, double frequency) {}

  private BlockLayout() {}

  /**
   * Reorders a function's blocks in place, and removes the jumps to the next block. Call it after
   * register allocation. Afterwards a block that ends in no jump or return falls through to the
   * next.
   */
  public static void arrange(MachineFunction function, MachineTarget target) {
    for (MachineBlock block : function.blocks()) {
      block
          .exits()
          .replaceAll(
              exit ->
                  exit.isIndirectBranch()
                      ? exit
                      : exit.mapEdges(edge -> pastJumps(edge, function, target)));
    }
    ControlFlow flow = new ControlFlow(function, target);
    List<MachineBlock> order = order(flow);
    for (int i = 0; i < order.size(); i++) {
      // If a jump must follow a branch, it should be on the rarer edge.
      if (flow.successors(i).size() == 2 && flow.frequency(i, 0) < flow.frequency(i, 1)) {
        exchangeWays(flow.blocks().get(i).exits(), target);
      }
    }
    function.setBlocks(order);
    for (int i = 1; i < order.size(); i++) {
      dropJump(order.get(i - 1), order.get(i).name(), target);
    }
    order.forEach(block -> copyShortReturn(block, function, target));
  }

  private static Edge pastJumps(Edge edge, MachineFunction function, MachineTarget target) {
    Set<Edge> seen = new HashSet<>();
    Edge at = edge;
    while (function.target(at).instructions().get(0).opcode() == target.jump() && seen.add(at)) {
      at = function.target(at).edges().get(0);
    }
    return at;
  }

  /** Joins blocks into chains along the links that save most. The entry's chain comes first. */
  private static List<MachineBlock> order(ControlFlow flow) {
    int count = flow.blocks().size();
    Map<Integer, Integer> next = new HashMap<>();
    BitSet isLinked = new BitSet();
    // For the first and the last block of each chain, its other end.
    int[] otherEnd = IntStream.range(0, count).toArray();
    for (Link link : links(flow)) {
      if (!next.containsKey(link.from)
          && !isLinked.get(link.to)
          && otherEnd[link.from] != link.to) {
        next.put(link.from, link.to);
        isLinked.set(link.to);
        int first = otherEnd[link.from];
        int last = otherEnd[link.to];
        otherEnd[first] = last;
        otherEnd[last] = first;
      }
    }
    return IntStream.range(0, count)
        .filter(block -> !isLinked.get(block))
        .boxed()
        .flatMap(first -> Stream.iterate(first, Objects::nonNull, next::get))
        .map(flow.blocks()::get)
        .toList();
  }

  /**
   * The edges by how much they save. A conditional branch saves only its rarer edge's frequency,
   * since that is where its jump would be.
   */
  private static List<Link> links(ControlFlow flow) {
    List<Link> links = new ArrayList<>();
    for (int from = 0; from < flow.blocks().size(); from++) {
      List<Integer> ways = flow.successors(from);
      if (!Lists.any(flow.blocks().get(from).exits(), MachineInstr::isIndirectBranch)) {
        double rarest = Double.POSITIVE_INFINITY;
        for (int way = 0; way < ways.size(); way++) {
          rarest = Math.min(rarest, flow.frequency(from, way));
        }
        for (int way = 0; way < ways.size(); way++) {
          links.add(
              new Link(
                  from,
                  ways.get(way),
                  ways.size() > 1 ? HAS_OTHER_WAY * rarest : rarest,
                  flow.frequency(from, way)));
        }
      }
    }
    links.sort(
        Comparator.comparingDouble(Link::saving).thenComparingDouble(Link::frequency).reversed());
    return links;
  }

  private static void dropJump(MachineBlock block, String following, MachineTarget target) {
    List<MachineInstr> exits = block.exits();
    if (block.edges().indexOf(new Edge(following, List.of())) == 0) {
      exchangeWays(exits, target);
    }
    MachineInstr last = exits.get(exits.size() - 1);
    if (last.opcode() == target.jump() && last.edges().get(0).block().equals(following)) {
      exits.remove(exits.size() - 1);
    }
  }

  /** Does nothing unless the exits are a branch that has an inverse, and a jump. */
  private static void exchangeWays(List<MachineInstr> exits, MachineTarget target) {
    if (exits.size() == 2 && exits.get(1).opcode() == target.jump()) {
      MachineInstr branch = exits.get(0);
      MachineInstr jump = exits.get(1);
      target
          .inverse(branch)
          .ifPresent(
              inverse -> {
                exits.set(0, inverse.mapEdges(edge -> jump.edges().get(0)));
                exits.set(1, jump.mapEdges(edge -> branch.edges().get(0)));
              });
    }
  }

  private static void copyShortReturn(
      MachineBlock block, MachineFunction function, MachineTarget target) {
    List<MachineInstr> code = block.instructions();
    if (!code.isEmpty() && code.get(code.size() - 1).opcode() == target.jump()) {
      List<MachineInstr> end =
          function.target(code.get(code.size() - 1).edges().get(0)).instructions();
      if (!end.isEmpty()
          && end.size() <= MOST_INSTRUCTIONS_COPIED
          && end.get(end.size() - 1).opcode() == FunctionOpcode.RETURN) {
        code.remove(code.size() - 1);
        code.addAll(end);
      }
    }
  }
}
