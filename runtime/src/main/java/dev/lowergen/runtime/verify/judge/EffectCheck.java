package dev.lowergen.runtime.verify.judge;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Dependence;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.verify.cases.TestCase;
import dev.lowergen.runtime.verify.judge.Observation.MemoryAccess;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Checks what the results of a lowered graph do not show: that its effects keep their place in the
 * chain, and that it accesses memory as the original does.
 */
final class EffectCheck {
  private final TestCase testCase;
  private final SelectionDAG lowered;

  /** The nodes that wait for all that happened before the graph. */
  private final BitSet afterStart = new BitSet();

  /** Those that whatever comes after the graph waits for. */
  private final BitSet beforeEnd = new BitSet();

  private final Optional<String> brokenChain;

  EffectCheck(TestCase testCase, SelectionDAG lowered) {
    this.testCase = testCase;
    this.lowered = lowered;
    boolean hasChain = testCase.arguments().stream().anyMatch(one -> one.type() == MVT.Other);
    this.brokenChain = hasChain ? followChains() : Optional.empty();
  }

  /** What is wrong in a run of the lowered graph, if anything, given one of the original. */
  Optional<String> objection(Observation expected, Observation actual) {
    for (MemoryAccess seen : actual.accesses()) {
      Optional<String> objection = misplaced(seen).or(() -> changedFlag(seen));
      if (objection.isPresent()) {
        return objection;
      }
    }
    // A node with no MemOperand may touch more than it must, on a machine that has only words.
    if (actual.accesses().stream().anyMatch(seen -> seen.node().getAccess().isEmpty())) {
      return brokenChain;
    }
    for (TestCase.Region region : testCase.regions()) {
      Optional<String> objection =
          region.isAtomic()
              ? new AtomicityCheck(lowered).objection(region, actual)
              : miscounted(region, true, expected, actual)
                  .or(() -> miscounted(region, false, expected, actual));
      if (objection.isPresent()) {
        return objection;
      }
    }
    return brokenChain.or(() -> reordered(expected, actual));
  }

  private Optional<String> followChains() {
    List<SDNode> nodes = lowered.getLiveNodes();
    for (SDNode node : nodes) {
      afterStart.set(
          node.getId(),
          (node.getOpcode() == PseudoOpcode.Argument && node.getValueType(0) == MVT.Other)
              || node.getOperands().stream().anyMatch(in -> afterStart.get(in.node().getId())));
    }
    lowered.getRoot().getOperands().stream()
        .filter(result -> result.getValueType() == MVT.Other)
        .forEach(chain -> beforeEnd.set(chain.node().getId()));
    for (int i = nodes.size() - 1; i >= 0; i--) {
      if (beforeEnd.get(nodes.get(i).getId())) {
        nodes.get(i).getOperands().forEach(operand -> beforeEnd.set(operand.node().getId()));
      }
    }
    return nodes.stream()
        .filter(this::mustStayInChain)
        .flatMap(node -> outOfChain(node).stream())
        .findFirst()
        .or(
            () ->
                afterStart.intersects(beforeEnd)
                    ? Optional.empty()
                    : Optional.of(
                        "the chain that comes out does not wait for the one that came in"));
  }

  private boolean mustStayInChain(SDNode node) {
    return node.getOpcode().has(Property.BRANCHES)
        || node.getOpcode() == ISD.ATOMIC_FENCE
        || (node.getOpcode().has(Property.STRICT) && testCase.opcode().has(Property.STRICT));
  }

  private Optional<String> misplaced(MemoryAccess seen) {
    return !seen.writes() && has(seen.region(), MemOperand.Flag.INVARIANT)
        ? Optional.empty()
        : outOfChain(seen.node());
  }

  private Optional<String> outOfChain(SDNode node) {
    return !afterStart.get(node.getId())
        ? Optional.of(node + " does not wait for the chain that came in")
        : !beforeEnd.get(node.getId())
            ? Optional.of("the chain that comes out does not wait for " + node)
            : Optional.empty();
  }

  /** A node with no {@link MemOperand}, such as a call, has no flags to lose. */
  private static Optional<String> changedFlag(MemoryAccess seen) {
    Set<MemOperand.Flag> wanted = seen.region().place().flags();
    Set<MemOperand.Flag> found =
        seen.node().getAccess().map(access -> access.memOperand().flags()).orElse(wanted);
    for (MemOperand.Flag flag : MemOperand.Flag.values()) {
      if (wanted.contains(flag) && !found.contains(flag)) {
        return Optional.of(seen.node() + " has lost the flag " + flag);
      } else if (flag == MemOperand.Flag.INVARIANT
          && found.contains(flag)
          && !wanted.contains(flag)) {
        return Optional.of(seen.node() + " has gained the flag " + flag);
      }
    }
    return Optional.empty();
  }

  /**
   * Objects to a write of a byte that the original leaves alone, which another thread may own. Also
   * objects to a different number of volatile accesses.
   */
  private static Optional<String> miscounted(
      TestCase.Region region, boolean writes, Observation expected, Observation actual) {
    int[] wanted = counts(region, writes, expected);
    int[] found = counts(region, writes, actual);
    for (int i = 0; i < wanted.length; i++) {
      if (has(region, MemOperand.Flag.VOLATILE) && wanted[i] != found[i]) {
        return Optional.of(
            "the volatile byte at 0x%x has %s %s in place of %s"
                .formatted(region.address() + i, found[i], writes ? "stores" : "loads", wanted[i]));
      } else if (writes && wanted[i] == 0 && found[i] > 0) {
        return Optional.of(
            "the byte at 0x%x is written, which the original leaves alone"
                .formatted(region.address() + i));
      }
    }
    return Optional.empty();
  }

  private static int[] counts(TestCase.Region region, boolean writes, Observation run) {
    int[] counts = new int[region.type().getStoreSize()];
    for (MemoryAccess seen : run.accesses()) {
      if (seen.region().equals(region) && seen.writes() == writes) {
        IntStream.range(seen.offset(), Math.min(counts.length, seen.offset() + seen.size()))
            .forEach(i -> counts[i]++);
      }
    }
    return counts;
  }

  /** The pieces of one volatile access may come in any order, but two accesses may not. */
  private static Optional<String> reordered(Observation expected, Observation actual) {
    List<MemoryAccess> wanted = volatileAccesses(expected);
    List<MemoryAccess> found = volatileAccesses(actual);
    for (int i = 0; i < found.size(); i++) {
      SDNode node = found.get(i).node();
      if (i >= wanted.size()
          || !areAlike(wanted.get(i), found.get(i))
          || (i > 0 && !follows(node, found.get(i - 1).node()))) {
        return Optional.of(node + " is out of order with another volatile access");
      }
    }
    return Optional.empty();
  }

  /** The first piece of each. */
  private static List<MemoryAccess> volatileAccesses(Observation run) {
    List<MemoryAccess> firsts = new ArrayList<>();
    for (MemoryAccess seen : run.accesses()) {
      if (has(seen.region(), MemOperand.Flag.VOLATILE)
          && !seen.region().isAtomic()
          && (firsts.isEmpty() || !areAlike(firsts.get(firsts.size() - 1), seen))) {
        firsts.add(seen);
      }
    }
    return firsts;
  }

  private static boolean areAlike(MemoryAccess one, MemoryAccess other) {
    return one.region().equals(other.region()) && one.writes() == other.writes();
  }

  private static boolean follows(SDNode node, SDNode earlier) {
    return Dependence.of(node.getValues(), earlier, Integer.MAX_VALUE) == Dependence.YES;
  }

  private static boolean has(TestCase.Region region, MemOperand.Flag flag) {
    return region.place().flags().contains(flag);
  }
}
