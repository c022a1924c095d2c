package dev.lowergen.runtime.machine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.function.Dominators;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The edges, dominators and loops of a function at one moment, with a guess of how often each block
 * runs. Blocks go by their indices in {@link #blocks}.
 */
public final class ControlFlow {
  /** How much likelier a branch is to stay in its loop than to leave it. */
  private static final double STAYING_IN_LOOP = 12;

  private static final double REACHING_UNREACHABLE = 0.001;
  private static final double MOST_TURNS = 100;
  private static final double RAREST = 1e-9;
  private static final double MOST_FREQUENT = 1e12;
  private static final int NO_LOOP = -1;

  private final MachineTarget target;
  private final List<MachineBlock> blocks;
  private final Map<String, Integer> indices;
  private final List<List<Integer>> successors;
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final Dominators dominators;

  private final NavigableMap<Integer, BitSet> loops = new TreeMap<>();

  private final int[] innermostLoop;
  private final double[][] chances;
  private final double[] frequencies;

  /** Analyzes a function whose blocks all end in an instruction that leaves them. */
  public ControlFlow(MachineFunction function, MachineTarget target) {
    this.target = target;
    List<MachineBlock> all = function.blocks();
    blocks = Dominators.reversePostorder(successorsOf(all)).stream().map(all::get).toList();
    indices = indicesOf(blocks);
    successors = successorsOf(blocks);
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

  /** Returns the blocks that can be reached, each after those that dominate it. */
  public List<MachineBlock> blocks() {
    return blocks;
  }

  /** Returns the index of the block that an edge leads to. */
  public int indexOf(Edge edge) {
    return requireNonNull(indices.get(edge.block()));
  }

  /** Returns a block for each edge that leaves one, in the order of {@link MachineBlock#edges}. */
  public List<Integer> successors(int block) {
    return successors.get(block);
  }

  /** Returns a block for each edge into one, in the order of their indices. */
  public List<Integer> predecessors(int block) {
    return predecessors.get(block);
  }

  /**
   * Returns by its header the blocks of each loop, with those of inner loops. Don't change them.
   */
  public Map<Integer, BitSet> loops() {
    return Collections.unmodifiableMap(loops);
  }

  /** Returns the dominators of its blocks. */
  public Dominators dominators() {
    return dominators;
  }

  /** Returns how often a block runs for each call of the function. */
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
    return blocks.stream()
        .map(
            from ->
                from.edges().stream()
                    .map(edge -> requireNonNull(indices.get(edge.block())))
                    .toList())
        .toList();
  }

  /** An outer loop's header comes first, so an inner loop has the last word on its blocks. */
  private int[] findLoops() {
    int[] innermost = new int[blocks.size()];
    Arrays.fill(innermost, NO_LOOP);
    for (int i = 0; i < blocks.size(); i++) {
      int header = i;
      Deque<Integer> pending = new ArrayDeque<>(predecessors(header));
      pending.removeIf(latch -> !dominators.dominates(header, latch));
      if (!pending.isEmpty()) {
        BitSet body = new BitSet();
        body.set(header);
        while (!pending.isEmpty()) {
          int block = pending.pop();
          if (!body.get(block)) {
            body.set(block);
            pending.addAll(predecessors(block));
          }
        }
        loops.put(header, body);
        body.stream().forEach(block -> innermost[block] = header);
      }
    }
    return innermost;
  }

  private double[] guessChances(int block) {
    List<Integer> next = successors(block);
    double[] weights = new double[next.size()];
    Arrays.fill(weights, 1);
    MachineInstr first = blocks.get(block).exits().get(0);
    if (next.size() == 2 && !first.isIndirectBranch()) {
      weights[0] = target.chanceTaken(first);
      weights[1] = 1 - weights[0];
    }
    BitSet loop = loops.get(innermostLoop[block]);
    for (int i = 0; i < weights.length; i++) {
      if (loop != null && loop.get(next.get(i))) {
        weights[i] *= STAYING_IN_LOOP;
      }
      if (blocks.get(next.get(i)).exits().get(0).opcode() == FunctionOpcode.UNREACHABLE) {
        weights[i] *= REACHING_UNREACHABLE;
      }
    }
    double total = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }

  /** A loop that comes back to its header with the chance p turns 1 / (1 - p) times. */
  private double[] guessFrequencies() {
    double[] turns = new double[blocks.size()];
    Arrays.fill(turns, 1);
    double[] found = new double[blocks.size()];
    loops
        .descendingMap()
        .forEach(
            (header, body) ->
                turns[header] = 1 / Math.max(1 / MOST_TURNS, 1 - flowThrough(body, turns, found)));
    BitSet all = new BitSet();
    all.set(0, blocks.size());
    flowThrough(all, turns, found);
    return found;
  }

  /** Enters a region once at its first block, and returns how much comes back there. */
  private double flowThrough(BitSet region, double[] turns, double[] found) {
    int first = region.nextSetBit(0);
    region.stream().forEach(block -> found[block] = block == first ? 1 : 0);
    double back = 0;
    for (int block = first; block >= 0; block = region.nextSetBit(block + 1)) {
      found[block] = Math.min(MOST_FREQUENT, Math.max(RAREST, found[block] * turns[block]));
      for (int edge = 0; edge < chances[block].length; edge++) {
        int to = successors(block).get(edge);
        if (to == first) {
          back += found[block] * chances[block][edge];
        } else if (to > block && region.get(to)) {
          found[to] += found[block] * chances[block][edge];
        }
      }
    }
    return back;
  }
}
