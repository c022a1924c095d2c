package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Removes the instructions and the parameters that no effect depends on. */
final class DeadCode {
  private DeadCode() {}

  static void remove(MachineFunction function) {
    BitSet needed = findNeeded(function);
    Predicate<Virtual> isNeeded = register -> needed.get(register.number());
    UnaryOperator<Edge> shorten =
        edge -> {
          List<Virtual> parameters = function.target(edge).parameters();
          return new Edge(
              edge.block(),
              IntStream.range(0, parameters.size())
                  .filter(i -> isNeeded.test(parameters.get(i)))
                  .mapToObj(edge.arguments()::get)
                  .toList());
        };
    for (MachineBlock block : function.blocks()) {
      block
          .instructions()
          .removeIf(each -> !each.hasEffect() && each.writes().stream().noneMatch(isNeeded));
      block.exits().replaceAll(exit -> exit.mapEdges(shorten));
    }
    function.blocks().forEach(block -> block.parameters().removeIf(isNeeded.negate()));
  }

  /** What each parameter gets, from all the edges into its block. */
  static Map<Virtual, List<MachineOperand>> argumentsOfParameters(MachineFunction function) {
    Map<Virtual, List<MachineOperand>> arguments = new LinkedHashMap<>();
    for (MachineBlock block : function.blocks()) {
      for (Edge edge : block.edges()) {
        List<Virtual> parameters = function.target(edge).parameters();
        for (int i = 0; i < parameters.size(); i++) {
          arguments
              .computeIfAbsent(parameters.get(i), first -> new ArrayList<>())
              .add(edge.arguments().get(i));
        }
      }
    }
    return arguments;
  }

  private static BitSet findNeeded(MachineFunction function) {
    Map<Virtual, List<MachineOperand>> sources = argumentsOfParameters(function);
    Deque<Virtual> pending = new ArrayDeque<>();
    for (MachineInstr each : function.instructions().toList()) {
      if (each.hasEffect()) {
        each.operands().stream()
            .filter(operand -> !(operand instanceof Edge))
            .forEach(operand -> operand.forEachRegister(pending::push));
      } else {
        each.writes().forEach(result -> sources.put(result, each.operands()));
      }
    }
    BitSet needed = new BitSet();
    while (!pending.isEmpty()) {
      Virtual register = pending.pop();
      if (!needed.get(register.number())) {
        needed.set(register.number());
        sources
            .getOrDefault(register, List.of())
            .forEach(source -> source.forEachRegister(pending::push));
      }
    }
    return needed;
  }
}
