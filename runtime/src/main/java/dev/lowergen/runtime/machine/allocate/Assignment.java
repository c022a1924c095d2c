package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Gives each {@link Range} a register, or else pieces that have one. */
final class Assignment {
  /** The store and the load that a callee-saved register costs, once for each call. */
  private static final double SAVING_COST = 2;

  private final Liveness liveness;
  private final RegisterFile registers;
  private final Queue<Claim> waiting =
      new PriorityQueue<>((one, other) -> Long.compare(other.rank(), one.rank()));

  private final Map<String, Tenants> byName = new HashMap<>();
  private final Map<EVT, List<Tenants>> byType = new HashMap<>();

  Assignment(Liveness liveness, RegisterFile registers) {
    this.liveness = liveness;
    this.registers = registers;
  }

  void run() {
    for (Range range : liveness.ranges()) {
      if (!range.hasClaimed) {
        range.hasClaimed = true;
        range.references.sort(Comparator.comparingInt(Range.Reference::position));
        claim(range, range);
      }
    }
    // A range is evicted only by a denser one, so this ends.
    while (!waiting.isEmpty()) {
      Claim claim = waiting.remove();
      List<Tenants> candidates = candidates(claim);
      Tenants chosen = cheapestFree(candidates, claim.range());
      chosen = chosen != null ? chosen : evictForIt(candidates, claim);
      if (chosen != null) {
        chosen.add(claim);
      } else {
        split(claim);
      }
    }
  }

  private void claim(Range range, Range whole) {
    int size = range.size();
    boolean isHinted = Lists.any(range.references, each -> each.partner() instanceof Physical);
    Claim claim =
        new Claim(
            range, whole, gain(range, whole), size, (isHinted ? 1L << Integer.SIZE : 0) + size);
    if (claim.gain() > 0) {
      waiting.add(claim);
    } else {
      split(claim);
    }
  }

  private double gain(Range range, Range whole) {
    int restore = liveness.costToRestore(whole);
    return switch (range.extent) {
      case ONE_INSTRUCTION -> Double.POSITIVE_INFINITY;
      case STRETCH -> restore * (range.references.size() - 1) * range.references.get(0).frequency();
      case WHOLE -> {
        double sum = 0;
        for (Range.Reference each : range.references) {
          sum += each.frequency() * saved(each, whole);
        }
        yield sum;
      }
    };
  }

  /** How many instructions fewer a reference takes if its value has a register. */
  private int saved(Range.Reference reference, Range whole) {
    if (whole.constant != null) {
      int restore = liveness.costToRestore(whole);
      return reference.isWrite() ? -restore : reference.partner() == null ? restore : restore - 1;
    }
    return reference.partner() instanceof Virtual other && liveness.of(other) == whole ? 0 : 1;
  }

  /** The registers that would be worth their cost, each with its hint for this claim. */
  private List<Tenants> candidates(Claim claim) {
    List<Tenants> all =
        byType.computeIfAbsent(
            claim.range().type, type -> Lists.map(registers.allocatable(type), this::tenantsOf));
    boolean crossesCall = liveness.crossesCall(claim.range());
    List<Tenants> candidates = new ArrayList<>(all.size());
    for (Tenants each : all) {
      each.hint = 0;
      if ((!crossesCall || each.isCalleeSaved) && claim.gain() > cost(each)) {
        candidates.add(each);
      }
    }
    for (Range.Reference each : claim.range().references) {
      String register =
          each.partner() instanceof Physical physical
              ? physical.name()
              : each.partner() instanceof Virtual other ? liveness.of(other).register : null;
      if (register != null) {
        tenantsOf(register).hint += each.frequency();
      }
    }
    return candidates;
  }

  private Tenants tenantsOf(String register) {
    return byName.computeIfAbsent(
        register, name -> new Tenants(name, registers.isCalleeSaved(name)));
  }

  private static double cost(Tenants register) {
    return register.isCalleeSaved && !register.hasBeenUsed() ? SAVING_COST : 0;
  }

  /** It is least for those that would save a copy, and then for those that cost nothing more. */
  private static double netCost(Tenants register) {
    return cost(register) - register.hint;
  }

  private static @Nullable Tenants cheapestFree(List<Tenants> candidates, Range range) {
    Tenants best = null;
    double least = Double.POSITIVE_INFINITY;
    for (Tenants each : candidates) {
      if (netCost(each) < least && each.isFreeFor(range)) {
        best = each;
        least = netCost(each);
      }
    }
    return best;
  }

  /**
   * Makes room in the register whose densest rival is least dense, if that is less so than the
   * claim.
   */
  private @Nullable Tenants evictForIt(List<Tenants> candidates, Claim claim) {
    candidates.sort(Comparator.comparingDouble(Assignment::netCost));
    Tenants best = null;
    double least = claim.density();
    for (Tenants each : candidates) {
      double densest = each.densestRival(claim.range(), least);
      if (densest < least) {
        best = each;
        least = densest;
      }
    }
    if (best != null) {
      for (Claim rival : Lists.distinct(best.rivalsOf(claim.range()))) {
        best.remove(rival.range());
        waiting.add(rival);
      }
    }
    return best;
  }

  /** Each write of a value that has no register goes to the stack too, so a piece ends there. */
  private void split(Claim claim) {
    Range range = claim.range();
    if (range.extent == Range.Extent.ONE_INSTRUCTION) {
      throw new IllegalArgumentException(
          "an instruction needs more registers for " + range.type + " than there are");
    }
    List<Range.Reference> run = new ArrayList<>();
    for (Range.Reference next : range.references) {
      if (!run.isEmpty()
          && (range.extent == Range.Extent.STRETCH
              || next.isWrite()
              || next.stretch() != run.get(0).stretch())) {
        addPiece(claim, run);
        run.clear();
      }
      if (next.partner() == null && !(next.isWrite() && claim.whole().constant != null)) {
        run.add(next);
      }
    }
    if (!run.isEmpty()) {
      addPiece(claim, run);
    }
  }

  private void addPiece(Claim claim, List<Range.Reference> run) {
    Range piece =
        new Range(
            claim.range().type,
            run.size() == 1 ? Range.Extent.ONE_INSTRUCTION : Range.Extent.STRETCH);
    Range.Reference first = run.get(0);
    piece.references.addAll(run);
    piece.cover(
        first.isWrite() ? liveness.firstWrite(first.position()) : first.position(),
        run.get(run.size() - 1).position() + 1);
    claim.range().pieces.put(first.position(), piece);
    claim(piece, claim.whole());
  }
}
