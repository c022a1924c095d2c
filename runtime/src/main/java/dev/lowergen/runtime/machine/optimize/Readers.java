package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** For each register, the blocks that read it when this was made. */
final class Readers {
  private final Map<Virtual, Set<Integer>> blocks = new HashMap<>();

  Readers(ControlFlow flow) {
    for (int block = 0; block < flow.blocks().size(); block++) {
      for (MachineInstr each : flow.blocks().get(block).instructions()) {
        for (Virtual read : each.reads()) {
          blocks.computeIfAbsent(read, first -> new TreeSet<>()).add(block);
        }
      }
    }
  }

  List<Integer> outside(Loop loop, Virtual register) {
    return blocks.getOrDefault(register, Set.of()).stream()
        .filter(block -> !loop.body().get(block))
        .toList();
  }
}
