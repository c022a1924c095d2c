package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For each register, the blocks that read it. It is a snapshot. */
final class ReadingBlocks {
  /** A block that reads a register, and the earlier ones that do. */
  private record Reader(int block, @Nullable Reader earlier) {}

  /** By the number of a register. */
  private final @Nullable Reader[] latest;

  ReadingBlocks(MachineFunction function, ControlFlow flow) {
    latest = new Reader[function.registerCount()];
    for (int block = 0; block < flow.blocks().size(); block++) {
      for (MachineInstr each : flow.blocks().get(block).instructions()) {
        for (Virtual read : each.reads()) {
          Reader last = latest[read.number()];
          if (last == null || last.block != block) {
            latest[read.number()] = new Reader(block, last);
          }
        }
      }
    }
  }

  List<Integer> outside(Loop loop, Virtual register) {
    List<Integer> blocks = new ArrayList<>();
    for (Reader at = register.number() < latest.length ? latest[register.number()] : null;
        at != null;
        at = at.earlier) {
      if (!loop.body().contains(at.block)) {
        blocks.add(at.block);
      }
    }
    return blocks;
  }
}
