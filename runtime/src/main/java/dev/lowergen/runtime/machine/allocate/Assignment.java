package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gives each {@link Range} a register, or else pieces that have one. */
final class Assignment {
  /** The store and the load that a callee-saved register costs, once for each call. */
  private static final double SAVING_COST = 2;

  /**
   * A range that wants a register.
   *
   * @param gain how many instructions that saves for each call of the function
   * @param rank those with a higher one choose first
   */
  private record Claim(Range range, Range whole, double gain, int size, long rank) {
    double density() {
      return gain / size;
    }
  }

  private record Tenancy(int end, Claim claim) {}

  private final Liveness liveness;
  private final RegisterFile registers;
  private final Queue<Claim> waiting =
      new PriorityQueue<>(Comparator.comparingLong(Claim::rank).reversed());

  /** For each register that has been used, its tenants by their first positions. */
  private final Map<String, NavigableMap<Integer, Tenancy>> tenants = new HashMap<>();

  Assignment(Liveness liveness, RegisterFile registers) {
    this.liveness = liveness;
    this.registers = registers;
  }

  void run() {
    for (Range range : new LinkedHashSet<>(liveness.ranges().values())) {
      range.references.sort(Comparator.comparingInt(Range.Reference::position));
      claim(range, range);
    }
    // A range is evicted only by a denser one, so this ends.
    while (!waiting.isEmpty()) {
      Claim claim = waiting.remove();
      List<String> candidates = candidates(claim);
      candidates.stream()
          .filter(register -> rivals(register, claim.range).findAny().isEmpty())
          .findFirst()
          .or(() -> cheapestToEvict(candidates, claim))
          .ifPresentOrElse(register -> assign(register, claim), () -> split(claim));
    }
  }

  private void claim(Range range, Range whole) {
    int size = range.size();
    boolean isHinted =
        range.references.stream().anyMatch(each -> each.partner() instanceof Physical);
    Claim claim =
        new Claim(
            range, whole, gain(range, whole), size, (isHinted ? 1L << Integer.SIZE : 0) + size);
    if (claim.gain > 0) {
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
      case WHOLE ->
          range.references.stream()
              .mapToDouble(each -> each.frequency() * saved(each, whole))
              .sum();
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

  /** First those that would save a copy, then those that cost nothing more. */
  private List<String> candidates(Claim claim) {
    Map<String, Double> hints = new HashMap<>();
    for (Range.Reference each : claim.range.references) {
      String register =
          each.partner() instanceof Physical physical
              ? physical.name()
              : each.partner() instanceof Virtual other ? liveness.of(other).register : null;
      if (register != null) {
        hints.merge(register, each.frequency(), Double::sum);
      }
    }
    boolean crossesCall = liveness.crossesCall(claim.range);
    return registers.allocatable(claim.range.type).stream()
        .filter(register -> !crossesCall || registers.isCalleeSaved(register))
        .filter(register -> claim.gain > cost(register))
        .sorted(
            Comparator.comparingDouble(
                register -> cost(register) - hints.getOrDefault(register, 0.0)))
        .toList();
  }

  private double cost(String register) {
    return registers.isCalleeSaved(register) && !tenants.containsKey(register) ? SAVING_COST : 0;
  }

  private Stream<Claim> rivals(String register, Range range) {
    NavigableMap<Integer, Tenancy> held =
        tenants.getOrDefault(register, Collections.emptyNavigableMap());
    return range.segments.entrySet().stream()
        .flatMap(
            segment ->
                Stream.iterate(
                    held.lowerEntry(segment.getValue()),
                    tenant -> tenant != null && tenant.getValue().end > segment.getKey(),
                    tenant -> held.lowerEntry(tenant.getKey())))
        .map(tenant -> tenant.getValue().claim);
  }

  private Optional<String> cheapestToEvict(List<String> candidates, Claim claim) {
    return candidates.stream()
        .filter(
            register ->
                rivals(register, claim.range).allMatch(rival -> rival.density() < claim.density()))
        .min(
            Comparator.comparingDouble(
                register ->
                    rivals(register, claim.range).mapToDouble(Claim::density).max().orElse(0)));
  }

  private void assign(String register, Claim claim) {
    NavigableMap<Integer, Tenancy> held =
        tenants.computeIfAbsent(register, first -> new TreeMap<>());
    for (Claim rival : rivals(register, claim.range).distinct().toList()) {
      rival.range.segments.keySet().forEach(held::remove);
      rival.range.register = null;
      waiting.add(rival);
    }
    claim.range.segments.forEach((start, end) -> held.put(start, new Tenancy(end, claim)));
    claim.range.register = register;
  }

  /** Each write of a value that has no register goes to the stack too, so a piece ends there. */
  private void split(Claim claim) {
    Range range = claim.range;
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
      if (next.partner() == null && !(next.isWrite() && claim.whole.constant != null)) {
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
            claim.range.type,
            run.size() == 1 ? Range.Extent.ONE_INSTRUCTION : Range.Extent.STRETCH);
    Range.Reference first = run.get(0);
    piece.references.addAll(run);
    piece.cover(
        first.isWrite() ? liveness.firstWrite(first.position()) : first.position(),
        run.get(run.size() - 1).position() + 1);
    claim.range.pieces.put(first.position(), piece);
    claim(piece, claim.whole);
  }
}
