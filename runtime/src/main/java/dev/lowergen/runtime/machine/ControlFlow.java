package dev.lowergen.runtime.machine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.function.Dominators;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The control-flow graph of a {@link MachineFunction}: its edges, dominators and loops, and an
 * estimate of how often each block runs. It is a snapshot, so make a new one after changing blocks
 * or edges. A block is identified by its index in {@link #blocks}.
 */
public final class ControlFlow {
  /** How much likelier a branch is to stay in its loop than to leave it. */
  private static final double STAYING_IN_LOOP = 12;

  private static final double REACHING_UNREACHABLE = 0.001;
  private static final double MOST_ITERATIONS = 100;
  private static final double RAREST = 1e-9;
  private static final double MOST_FREQUENT = 1e12;
  private static final int NO_LOOP = -1;

  private final MachineTarget target;
  private final List<MachineBlock> blocks;
  private Map<String, Integer> indices = Map.of();
  private final List<List<Integer>> successors;
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final Dominators dominators;

  private final NavigableMap<Integer, BlockSet> loops = new TreeMap<>();

  private final int[] innermostLoop;
  private final double[][] chances;
  private final double[] frequencies;

  /** Analyzes a function whose blocks all end in an instruction that leaves them. */
  public ControlFlow(MachineFunction function, MachineTarget target) {
    this.target = target;
    List<MachineBlock> all = function.blocks();
    List<List<Integer>> edges = successorsOf(all);
    List<Integer> order = Dominators.reversePostorder(edges);
    Integer[] places = new Integer[all.size()];
    for (int i = 0; i < order.size(); i++) {
      places[order.get(i)] = i;
    }
    blocks = List.copyOf(Lists.map(order, all::get));
    successors = Lists.map(order, block -> Lists.map(edges.get(block), next -> places[next]));
    blocks.forEach(block -> predecessors.add(new ArrayList<>()));
    for (int from = 0; from < blocks.size(); from++) {
      for (int to : successors.get(from)) {
        predecessors.get(to).add(from);
      }
    }
    dominators = new Dominators(successors);
    innermostLoop = findLoops();
    chances =
        IntStream.range(0, blocks.size()).mapToObj(this::guessChances).toArray(double[][]::new);
    frequencies = guessFrequencies();
  }

  /**
   * Returns the reachable blocks in reverse postorder, so that each comes after those that dominate
   * it.
   */
  public List<MachineBlock> blocks() {
    return blocks;
  }

  /** Returns the index of the block that an edge leads to. */
  public int indexOf(Edge edge) {
    indices = indices.isEmpty() ? indicesOf(blocks) : indices;
    return requireNonNull(indices.get(edge.block()));
  }

  /**
   * Returns the target of each edge that leaves a block, in the order of {@link
   * MachineBlock#edges}.
   */
  public List<Integer> successors(int block) {
    return successors.get(block);
  }

  /** Returns the source of each edge into a block, in ascending order. */
  public List<Integer> predecessors(int block) {
    return predecessors.get(block);
  }

  /**
   * Returns a map from the header of each loop to its blocks, which include those of inner loops.
   */
  public Map<Integer, BlockSet> loops() {
    return Collections.unmodifiableMap(loops);
  }

  /** Returns the dominators of its blocks. */
  public Dominators dominators() {
    return dominators;
  }

  /** Returns an estimate of how often a block runs in one call of the function. */
  public double frequency(int block) {
    return frequencies[block];
  }

  /** Like {@link #frequency(int)}, for one of the edges that leave a block. */
  public double frequency(int block, int edge) {
    return frequencies[block] * chances[block][edge];
  }

  private static Map<String, Integer> indicesOf(List<MachineBlock> blocks) {
    Map<String, Integer> indices = new HashMap<>();
    blocks.forEach(block -> indices.put(block.name(), indices.size()));
    return indices;
  }

  private static List<List<Integer>> successorsOf(List<MachineBlock> blocks) {
    Map<String, Integer> indices = indicesOf(blocks);
    return Lists.map(
        blocks, from -> Lists.map(from.edges(), edge -> requireNonNull(indices.get(edge.block()))));
  }

  /**
   * Finds the loops, and returns the header of the innermost one around each block. Outer headers
   * come first, so inner loops overwrite them.
   */
  private int[] findLoops() {
    int[] innermost = new int[blocks.size()];
    Arrays.fill(innermost, NO_LOOP);
    for (int i = 0; i < blocks.size(); i++) {
      int header = i;
      List<Integer> latches =
          Lists.filter(predecessors(header), latch -> dominators.dominates(header, latch));
      if (!latches.isEmpty()) {
        Deque<Integer> pending = new ArrayDeque<>(latches);
        IntStream.Builder body = IntStream.builder().add(header);
        innermost[header] = header;
        while (!pending.isEmpty()) {
          int block = pending.pop();
          if (innermost[block] != header) {
            innermost[block] = header;
            body.add(block);
            pending.addAll(predecessors(block));
          }
        }
        loops.put(header, new BlockSet(body.build()));
      }
    }
    return innermost;
  }

  private double[] guessChances(int block) {
    List<Integer> next = successors(block);
    if (next.size() == 1) {
      return new double[] {1};
    }
    double[] weights = new double[next.size()];
    Arrays.fill(weights, 1);
    MachineInstr first = blocks.get(block).exits().get(0);
    if (next.size() == 2 && !first.isIndirectBranch()) {
      weights[0] = target.chanceTaken(first);
      weights[1] = 1 - weights[0];
    }
    BlockSet loop = loops.get(innermostLoop[block]);
    for (int i = 0; i < weights.length; i++) {
      if (loop != null && loop.contains(next.get(i))) {
        weights[i] *= STAYING_IN_LOOP;
      }
      if (blocks.get(next.get(i)).exits().get(0).opcode() == FunctionOpcode.UNREACHABLE) {
        weights[i] *= REACHING_UNREACHABLE;
      }
    }
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  /** A loop that returns to its header with probability p iterates 1 / (1 - p) times. */
  private double[] guessFrequencies() {
    double[] iterations = new double[blocks.size()];
    Arrays.fill(iterations, 1);
    double[] found = new double[blocks.size()];
    loops
        .descendingMap()
        .forEach(
            (header, body) ->
                iterations[header] =
                    1 / Math.max(1 / MOST_ITERATIONS, 1 - flowThrough(body, iterations, found)));
    flowThrough(new BlockSet(IntStream.range(0, blocks.size())), iterations, found);
    return found;
  }

  /**
   * Spreads one entry into a region over its blocks, and returns the probability of returning to
   * its first block.
   */
  private double flowThrough(BlockSet region, double[] iterations, double[] found) {
    int[] members = region.stream().toArray();
    int first = members[0];
    for (int block : members) {
      found[block] = block == first ? 1 : 0;
    }
    double back = 0;
    for (int block : members) {
      found[block] = Math.min(MOST_FREQUENT, Math.max(RAREST, found[block] * iterations[block]));
      for (int edge = 0; edge < chances[block].length; edge++) {
        int to = successors(block).get(edge);
        if (to == first) {
          back += found[block] * chances[block][edge];
        } else if (to > block && region.contains(to)) {
          found[to] += found[block] * chances[block][edge];
        }
      }
    }
    return back;
  }
}
