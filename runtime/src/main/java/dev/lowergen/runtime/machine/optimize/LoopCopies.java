package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lets a loop's parameter and its next value share a register. They cannot if the old value is read
 * after the new one is written, and then each iteration needs a copy.
 */
final class LoopCopies {
  private LoopCopies() {}

  /**
   * Makes code after the loop compute a counter's last value as {@code next - step}, so that the
   * old value need not stay live.
   */
  static void stepBackAfter(
      InductionVariable counter,
      ReadingBlocks readers,
      MachineFunction function,
      LinearInstructions linear) {
    Loop loop = counter.loop();
    List<Integer> after = readers.outside(loop, counter.now());
    if (after.isEmpty()
        || !after.stream()
            .allMatch(block -> loop.flow().dominators().dominates(counter.home(), block))) {
      return;
    }
    Virtual last = function.newRegister(counter.now().type());
    linear
        .add(last, counter.next(), -counter.step())
        .ifPresent(
            stepBack -> {
              counter.addAfterStep(stepBack);
              for (int block : after) {
                loop.block(block)
                    .instructions()
                    .replaceAll(
                        each -> each.mapReads(read -> read.equals(counter.now()) ? last : read));
              }
            });
  }

  /** Moves what writes each parameter's next value below the readers of its old one. */
  static void writeLate(Loop loop) {
    for (Virtual parameter : loop.parameters()) {
      if (loop.argument(loop.latch(), parameter) instanceof Virtual next) {
        loop.body().stream()
            .forEach(block -> writeLate(loop.block(block).instructions(), parameter, next));
      }
    }
  }

  private static void writeLate(List<MachineInstr> code, Virtual old, Virtual next) {
    int write =
        IntStream.range(0, code.size())
            .filter(i -> code.get(i).isPure() && code.get(i).results().equals(List.of(next)))
            .findFirst()
            .orElse(code.size());
    int lastRead = write;
    for (int i = write + 1;
        i < code.size() && !code.get(i).leaves() && !code.get(i).reads().contains(next);
        i++) {
      lastRead = code.get(i).reads().contains(old) ? i : lastRead;
    }
    if (lastRead > write) {
      code.add(lastRead, code.remove(write));
    }
  }
}
