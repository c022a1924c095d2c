package dev.lowergen.runtime.machine.optimize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives an induction variable of its own to each value that grows in step with a loop's counter,
 * such as the address of {@code a[i]}, if that takes fewer instructions. If the old counter is then
 * needed only for the exit test, the test uses a new one instead.
 */
final class StrengthReduction {
  /** Each new counter occupies a register throughout the loop. */
  private static final int MOST_NEW_COUNTERS = 6;

  /**
   * A value that is a multiple of the counter, plus something that the loop does not change.
   *
   * @param root the value that it is a constant away from, which may be itself
   */
  private record Derived(MachineInstr instruction, int block, long slope, Virtual root) {}

  private final MachineFunction function;
  private final LinearInstructions linear;
  private final InductionVariable counter;
  private final Loop loop;
  private final Set<Register> variant = new HashSet<>();
  private final Map<Virtual, Derived> derived = new LinkedHashMap<>();

  StrengthReduction(
      MachineFunction function, LinearInstructions linear, InductionVariable counter) {
    this.function = function;
    this.linear = linear;
    this.counter = counter;
    this.loop = counter.loop();
    loop.body().stream().forEach(block -> variant.addAll(loop.block(block).parameters()));
    loop.instructions().forEach(each -> variant.addAll(each.results()));
    loop.body().stream()
        .forEach(block -> loop.block(block).instructions().forEach(each -> derive(each, block)));
  }

  void run(ReadingBlocks readers) {
    List<Virtual> used = usedValues(readers);
    List<Virtual> roots =
        used.stream()
            .map(this::rootOf)
            .filter(root -> !root.equals(counter.now()))
            .distinct()
            .toList();
    // Two uses of the counter are its own back edge and the exit test. With no others, it can be
    // replaced.
    boolean onlyCountsIterations =
        used.stream().filter(value -> rootOf(value).equals(counter.now())).count() == 2;
    Optional<Virtual> ending =
        onlyCountsIterations
            ? roots.stream().filter(this::canEndLoop).findFirst()
            : Optional.empty();
    int added = roots.size() - (ending.isPresent() ? 1 : 0);
    double saved =
        derived.values().stream()
            .filter(each -> linear.addend(each.instruction).isEmpty())
            .mapToDouble(each -> loop.flow().frequency(each.block))
            .sum();
    boolean hasRoom =
        added <= (loop.instructions().anyMatch(MachineInstr::isCall) ? 0 : MOST_NEW_COUNTERS);
    if (hasRoom
        && saved >= (added + 0.5) * loop.flow().frequency(loop.header())
        && roots.stream().allMatch(root -> linear.add(root, root, stepOf(root)).isPresent())) {
      roots.forEach(root -> count(root, ending.equals(Optional.of(root))));
    }
  }

  private void derive(MachineInstr instruction, int block) {
    if (!instruction.isPure()
        || instruction.results().size() != 1
        || !instruction.results().get(0).type().equals(counter.now().type())) {
      return;
    }
    long slope = 0;
    for (int i = 0; i < instruction.operands().size(); i++) {
      MachineOperand operand = instruction.operands().get(i);
      OptionalLong own = linear.slope(instruction, i);
      if (operand instanceof Virtual read && isLinear(read) && own.isPresent()) {
        slope += own.getAsLong() * slopeOf(read);
      } else if (isVariant(operand)) {
        return;
      }
    }
    if (slope != 0) {
      Virtual result = instruction.writes().get(0);
      derived.put(
          result,
          new Derived(
              instruction,
              block,
              slope,
              linear.addend(instruction).isPresent()
                  ? rootOf(instruction.reads().get(0))
                  : result));
    }
  }

  /** The counter and the derived values, once for each time that something else reads them. */
  private List<Virtual> usedValues(ReadingBlocks readers) {
    Stream<Virtual> inside =
        loop.instructions()
            .filter(each -> each.writes().stream().noneMatch(derived::containsKey))
            .flatMap(each -> each.reads().stream());
    Stream<Virtual> outside =
        Stream.concat(Stream.of(counter.now()), derived.keySet().stream())
            .filter(value -> !readers.outside(loop, value).isEmpty());
    return Stream.concat(inside, outside).filter(this::isLinear).toList();
  }

  /**
   * Whether the exit test can compare this value instead of the counter. One with an odd slope
   * repeats no sooner than the counter. One with an even slope may, but not if each iteration
   * accesses memory at it, as the loop would first have to sweep all of memory.
   */
  private boolean canEndLoop(Virtual root) {
    return exitTest().isPresent()
        && (slopeOf(root) % 2 != 0
            || (loop.instructions().noneMatch(MachineInstr::isCall)
                && loop.body().stream()
                    .filter(loop::runsInEachIteration)
                    .anyMatch(
                        block ->
                            loop.block(block).instructions().stream()
                                .anyMatch(each -> linear.accessesAt(each, root)))));
  }

  /**
   * The loop's only exit branch, if it is taken exactly when the counter's next value equals an
   * invariant bound.
   */
  private Optional<MachineInstr> exitTest() {
    List<Integer> exits = loop.exits();
    if (exits.size() != 1
        || !loop.runsInEachIteration(exits.get(0))
        || loop.flow().successors(exits.get(0)).size() != 2) {
      return Optional.empty();
    }
    MachineInstr branch = loop.block(exits.get(0)).exits().get(0);
    boolean stays = loop.body().contains(loop.flow().successors(exits.get(0)).get(0));
    return Optional.of(branch)
        .filter(test -> !test.isIndirectBranch() && test.reads().size() == 2)
        .filter(
            test ->
                linear.testOf(test)
                    == (stays ? LinearInstructions.Test.UNEQUAL : LinearInstructions.Test.EQUAL))
        .filter(
            test ->
                test.reads().stream()
                    .filter(variant::contains)
                    .toList()
                    .equals(List.of(counter.next())));
  }

  private void count(Virtual root, boolean endsLoop) {
    Virtual now = function.newRegister(root.type());
    Virtual next = function.newRegister(root.type());
    counter.addAfterStep(linear.add(next, now, stepOf(root)).orElseThrow());
    loop.addParameter(now, valueAt(root, loop.argument(loop.preheader(), counter.now())), next);
    Derived old = requireNonNull(derived.get(root));
    List<MachineInstr> code = loop.block(old.block).instructions();
    code.set(code.indexOf(old.instruction), MachineInstr.copy(List.of(root), List.of(now)));
    if (endsLoop) {
      MachineInstr test = exitTest().orElseThrow();
      MachineInstr other =
          test.mapReads(read -> read.equals(counter.next()) ? next : valueAt(root, read));
      loop.block(loop.exits().get(0)).exits().set(0, other);
    }
  }

  /** Computes before the loop what a value would be for some value of the counter. */
  private MachineOperand valueAt(Virtual value, MachineOperand count) {
    Map<Virtual, MachineOperand> copies = new HashMap<>(Map.of(counter.now(), count));
    // Those that are not needed are dead code.
    derived.forEach(
        (result, each) -> {
          Virtual copy = function.newRegister(result.type());
          MachineInstr again =
              each.instruction
                  .with(List.of(copy), each.instruction.operands())
                  .mapReads(read -> copies.getOrDefault(read, read));
          loop.block(loop.preheader()).addBeforeExits(again);
          copies.put(result, linear.unchangedOperand(again).orElse(copy));
        });
    return requireNonNull(copies.get(value));
  }

  private boolean isVariant(MachineOperand operand) {
    List<Virtual> reads = new ArrayList<>();
    operand.forEachRegister(reads::add);
    return reads.stream().anyMatch(variant::contains);
  }

  private boolean isLinear(Virtual value) {
    return value.equals(counter.now()) || derived.containsKey(value);
  }

  private Virtual rootOf(Virtual value) {
    return derived.containsKey(value) ? derived.get(value).root : value;
  }

  private long slopeOf(Virtual value) {
    return derived.containsKey(value) ? derived.get(value).slope : 1;
  }

  private long stepOf(Virtual value) {
    return slopeOf(value) * counter.step();
  }
}
