package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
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
    boolean[] needed = findNeeded(function);
    boolean losesParameters = false;
    for (MachineBlock block : function.blocks()) {
      block.instructions().removeIf(each -> !each.hasEffect() && !hasNeededResult(each, needed));
      losesParameters |= Lists.any(block.parameters(), parameter -> !needed[parameter.number()]);
    }
    if (losesParameters) {
      removeParameters(function, register -> needed[register.number()]);
    }
  }

  private static boolean hasNeededResult(MachineInstr instruction, boolean[] needed) {
    for (int i = 0; i < instruction.results().size(); i++) {
      if (instruction.results().get(i) instanceof Virtual result && needed[result.number()]) {
        return true;
      }
    }
    return false;
  }

  private static void removeParameters(MachineFunction function, Predicate<Virtual> isNeeded) {
    UnaryOperator<Edge> shorten =
        edge -> {
          List<Virtual> parameters = function.target(edge).parameters();
          return !Lists.any(parameters, isNeeded.negate())
              ? edge
              : new Edge(
                  edge.block(),
                  IntStream.range(0, parameters.size())
                      .filter(i -> isNeeded.test(parameters.get(i)))
                      .mapToObj(edge.arguments()::get)
                      .toList());
        };
    function.blocks().forEach(block -> block.exits().replaceAll(exit -> exit.mapEdges(shorten)));
    function.blocks().forEach(block -> block.parameters().removeIf(isNeeded.negate()));
  }

  /** What each parameter gets, from all the edges into its block. */
  static Map<Virtual, List<MachineOperand>> argumentsOfParameters(MachineFunction function) {
    Map<Virtual, List<MachineOperand>> arguments = new LinkedHashMap<>();
    for (MachineBlock block : function.blocks()) {
      for (Edge edge : block.edges()) {
        for (int i = 0; i < edge.arguments().size(); i++) {
          arguments
              .computeIfAbsent(
                  function.target(edge).parameters().get(i), first -> new ArrayList<>())
              .add(edge.arguments().get(i));
        }
      }
    }
    return arguments;
  }

  private static boolean[] findNeeded(MachineFunction function) {
    List<List<MachineOperand>> sources =
        new ArrayList<>(Collections.nCopies(function.registerCount(), List.of()));
    argumentsOfParameters(function)
        .forEach((parameter, arguments) -> sources.set(parameter.number(), arguments));
    List<List<MachineOperand>> pending = new ArrayList<>();
    for (MachineBlock block : function.blocks()) {
      for (MachineInstr each : block.instructions()) {
        if (each.hasEffect()) {
          pending.add(each.operands());
        } else {
          for (int i = 0; i < each.results().size(); i++) {
            if (each.results().get(i) instanceof Virtual result) {
              sources.set(result.number(), each.operands());
            }
          }
        }
      }
    }
    // An edge's arguments are needed only for the sake of its parameters.
    boolean[] needed = new boolean[function.registerCount()];
    while (!pending.isEmpty()) {
      List<MachineOperand> operands = pending.remove(pending.size() - 1);
      for (int i = 0; i < operands.size(); i++) {
        if (operands.get(i) instanceof Virtual register && !needed[register.number()]) {
          needed[register.number()] = true;
          pending.add(sources.get(register.number()));
        } else if (operands.get(i) instanceof MachineOperand.Compound inner) {
          pending.add(inner.operands());
        }
      }
    }
    return needed;
  }
}
