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

/** Gives each {@link LiveRange} a register, or splits it into shorter ranges that get one. */
final class RegisterAssigner {
  /** The store and the load that a callee-saved register costs, once for each call. */
  private static final double SAVING_COST = 2;

  private final Liveness liveness;
  private final RegisterFile registers;
  private final Queue<Request> waiting =
      new PriorityQueue<>((one, other) -> Long.compare(other.rank(), one.rank()));

  private final Map<String, RegisterOccupancy> byName = new HashMap<>();
  private final Map<EVT, List<RegisterOccupancy>> byType = new HashMap<>();

  RegisterAssigner(Liveness liveness, RegisterFile registers) {
    this.liveness = liveness;
    this.registers = registers;
  }

  void run() {
    for (LiveRange range : liveness.ranges()) {
      if (!range.isQueued) {
        range.isQueued = true;
        range.references.sort(Comparator.comparingInt(LiveRange.Reference::position));
        enqueue(range, range);
      }
    }
    // A range is evicted only by one with a greater spill weight, so this loop ends.
    while (!waiting.isEmpty()) {
      Request request = waiting.remove();
      List<RegisterOccupancy> candidates = candidates(request);
      RegisterOccupancy chosen = cheapestFree(candidates, request.range());
      chosen = chosen != null ? chosen : evictFor(candidates, request);
      if (chosen != null) {
        chosen.add(request);
      } else {
        split(request);
      }
    }
  }

  private void enqueue(LiveRange range, LiveRange whole) {
    int size = range.size();
    boolean isHinted = Lists.any(range.references, each -> each.partner() instanceof Physical);
    Request request =
        new Request(
            range, whole, gain(range, whole), size, (isHinted ? 1L << Integer.SIZE : 0) + size);
    if (request.gain() > 0) {
      waiting.add(request);
    } else {
      split(request);
    }
  }

  private double gain(LiveRange range, LiveRange whole) {
    int restore = liveness.costToRestore(whole);
    return switch (range.extent) {
      case ONE_INSTRUCTION -> Double.POSITIVE_INFINITY;
      case STRETCH -> restore * (range.references.size() - 1) * range.references.get(0).frequency();
      case WHOLE -> {
        double sum = 0;
        for (LiveRange.Reference each : range.references) {
          sum += each.frequency() * saved(each, whole);
        }
        yield sum;
      }
    };
  }

  /** How many instructions a reference saves if its value is in a register. */
  private int saved(LiveRange.Reference reference, LiveRange whole) {
    if (whole.constant != null) {
      int restore = liveness.costToRestore(whole);
      return reference.isWrite() ? -restore : reference.partner() == null ? restore : restore - 1;
    }
    return reference.partner() instanceof Virtual other && liveness.of(other) == whole ? 0 : 1;
  }

  /** The registers that would gain more than they cost. Also sets their hints for this request. */
  private List<RegisterOccupancy> candidates(Request request) {
    List<RegisterOccupancy> all =
        byType.computeIfAbsent(
            request.range().type,
            type -> Lists.map(registers.allocatable(type), this::occupancyOf));
    boolean crossesCall = liveness.crossesCall(request.range());
    List<RegisterOccupancy> candidates = new ArrayList<>(all.size());
    for (RegisterOccupancy each : all) {
      each.hint = 0;
      if ((!crossesCall || each.isCalleeSaved) && request.gain() > cost(each)) {
        candidates.add(each);
      }
    }
    for (LiveRange.Reference each : request.range().references) {
      String register =
          each.partner() instanceof Physical physical
              ? physical.name()
              : each.partner() instanceof Virtual other ? liveness.of(other).register : null;
      if (register != null) {
        occupancyOf(register).hint += each.frequency();
      }
    }
    return candidates;
  }

  private RegisterOccupancy occupancyOf(String register) {
    return byName.computeIfAbsent(
        register, name -> new RegisterOccupancy(name, registers.isCalleeSaved(name)));
  }

  private static double cost(RegisterOccupancy register) {
    return register.isCalleeSaved && !register.hasBeenUsed() ? SAVING_COST : 0;
  }

  /**
   * Lowest for a register that saves a copy, and next for one that needs no new save in the
   * prologue.
   */
  private static double netCost(RegisterOccupancy register) {
    return cost(register) - register.hint;
  }

  private static @Nullable RegisterOccupancy cheapestFree(
      List<RegisterOccupancy> candidates, LiveRange range) {
    RegisterOccupancy best = null;
    double least = Double.POSITIVE_INFINITY;
    for (RegisterOccupancy each : candidates) {
      if (netCost(each) < least && each.isFreeFor(range)) {
        best = each;
        least = netCost(each);
      }
    }
    return best;
  }

  /**
   * Picks the register whose heaviest interfering range is lightest, and evicts the ranges there.
   * Null if each register has one that is at least as heavy as the request.
   */
  private @Nullable RegisterOccupancy evictFor(
      List<RegisterOccupancy> candidates, Request request) {
    candidates.sort(Comparator.comparingDouble(RegisterAssigner::netCost));
    RegisterOccupancy best = null;
    double least = request.spillWeight();
    for (RegisterOccupancy each : candidates) {
      double heaviest = each.heaviestInterference(request.range(), least);
      if (heaviest < least) {
        best = each;
        least = heaviest;
      }
    }
    if (best != null) {
      for (Request interfering : Lists.distinct(best.interferences(request.range()))) {
        best.remove(interfering.range());
        waiting.add(interfering);
      }
    }
    return best;
  }

  /**
   * Splits a range into pieces that each lie in one stretch. A spilled value is stored after each
   * write, so a write starts a new piece.
   */
  private void split(Request request) {
    LiveRange range = request.range();
    if (range.extent == LiveRange.Extent.ONE_INSTRUCTION) {
      throw new IllegalArgumentException(
          "an instruction needs more registers for " + range.type + " than there are");
    }
    List<LiveRange.Reference> run = new ArrayList<>();
    for (LiveRange.Reference next : range.references) {
      if (!run.isEmpty()
          && (range.extent == LiveRange.Extent.STRETCH
              || next.isWrite()
              || next.stretch() != run.get(0).stretch())) {
        addPiece(request, run);
        run.clear();
      }
      if (next.partner() == null && !(next.isWrite() && request.whole().constant != null)) {
        run.add(next);
      }
    }
    if (!run.isEmpty()) {
      addPiece(request, run);
    }
  }

  private void addPiece(Request request, List<LiveRange.Reference> run) {
    LiveRange piece =
        new LiveRange(
            request.range().type,
            run.size() == 1 ? LiveRange.Extent.ONE_INSTRUCTION : LiveRange.Extent.STRETCH);
    LiveRange.Reference first = run.get(0);
    piece.references.addAll(run);
    piece.cover(
        first.isWrite() ? liveness.firstWrite(first.position()) : first.position(),
        run.get(run.size() - 1).position() + 1);
    request.range().pieces.put(first.position(), piece);
    enqueue(piece, request.whole());
  }
}
