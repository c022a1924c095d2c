package dev.lowergen.runtime.verify.judge;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.util.List;
import java.util.Optional;

/**
 * Checks what one thread cannot tell from the results: that an atomic access stays one, with its
 * ordering.
 */
final class AtomicityCheck {
  /** Whether a node may give the ordering that the access has lost. */
  private final boolean hasFence;

  /** Whether a node may keep other threads out, as by turning interrupts off. */
  private final boolean hasOwnEffect;

  AtomicityCheck(SelectionDAG lowered) {
    List<Opcode> effects =
        lowered.getLiveNodes().stream()
            .filter(node -> node.getValueTypes().contains(MVT.Other))
            .filter(node -> node.getOpcode() == ISD.ATOMIC_FENCE || node.getAccess().isEmpty())
            .map(SDNode::getOpcode)
            .toList();
    hasOwnEffect =
        effects.stream()
            .anyMatch(opcode -> opcode instanceof TargetOpcode || opcode == FunctionOpcode.CALL);
    hasFence = effects.contains(ISD.ATOMIC_FENCE);
  }

  Optional<String> objection(TestCase.Region region, Observation actual) {
    List<SDNode> nodes =
        actual.accesses().stream()
            .filter(seen -> seen.region().equals(region))
            .map(Observation.MemoryAccess::node)
            .distinct()
            .toList();
    if (hasOwnEffect || nodes.isEmpty()) {
      return Optional.empty();
    } else if (nodes.size() > 1) {
      return Optional.of(
          "another thread could come between " + nodes.get(0) + " and " + nodes.get(1));
    }
    MemOperand.Ordering wanted = region.place().ordering();
    return nodes
        .get(0)
        .getAccess()
        .map(access -> access.memOperand().ordering())
        .filter(found -> !hasFence && !implies(found, wanted))
        .map(found -> nodes.get(0) + " has lost the ordering " + wanted);
  }

  /** A single plain access is as good as a relaxed one. */
  private static boolean implies(MemOperand.Ordering found, MemOperand.Ordering wanted) {
    return wanted == MemOperand.Ordering.MONOTONIC
        || found == wanted
        || (found.compareTo(wanted) > 0 && found.compareTo(MemOperand.Ordering.ACQ_REL) >= 0);
  }
}
