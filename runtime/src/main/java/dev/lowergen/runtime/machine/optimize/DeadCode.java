package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Removes the instructions and the parameters that no effect depends on. */
final class DeadCode {
  /** By the number of a register. */
  private final boolean[] needed;

  /** By number: what a parameter, or a register that has seemed dead so far, would need in turn. */
  private final List<@Nullable List<MachineOperand>> sources;

  private final Deque<List<MachineOperand>> pending = new ArrayDeque<>();

  private DeadCode(MachineFunction function) {
    needed = new boolean[function.registerCount()];
    sources = new ArrayList<>(Collections.nCopies(needed.length, null));
    argumentsOfParameters(function)
        .forEach((parameter, arguments) -> sources.set(parameter.number(), arguments));
  }

  static void remove(MachineFunction function) {
    DeadCode pass = new DeadCode(function);
    // From the end backwards, most registers are read before the instruction that writes them is
    // met.
    for (int i = function.blocks().size() - 1; i >= 0; i--) {
      List<MachineInstr> code = function.blocks().get(i).instructions();
      for (int k = code.size() - 1; k >= 0; k--) {
        pass.visit(code.get(k));
      }
    }
    Predicate<Virtual> isNeeded = register -> pass.needed[register.number()];
    boolean losesParameters = false;
    for (MachineBlock block : function.blocks()) {
      block.instructions().removeIf(each -> !pass.isNeeded(each));
      losesParameters |= Lists.any(block.parameters(), isNeeded.negate());
    }
    if (losesParameters) {
      removeParameters(function, isNeeded);
    }
  }

  private void visit(MachineInstr instruction) {
    if (!isNeeded(instruction)) {
      instruction.writes().forEach(result -> sources.set(result.number(), instruction.operands()));
      return;
    }
    for (List<MachineOperand> next = instruction.operands(); next != null; next = pending.poll()) {
      need(next);
    }
  }

  /** An edge's arguments are needed only for the sake of its parameters. */
  private void need(List<MachineOperand> operands) {
    for (int i = 0; i < operands.size(); i++) {
      MachineOperand operand = operands.get(i);
      if (operand instanceof Virtual register && !needed[register.number()]) {
        needed[register.number()] = true;
        List<MachineOperand> more = sources.get(register.number());
        if (more != null) {
          pending.push(more);
        }
      } else if (operand instanceof MachineOperand.Compound inner) {
        need(inner.operands());
      }
    }
  }

  private boolean isNeeded(MachineInstr instruction) {
    if (instruction.hasEffect()) {
      return true;
    }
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
}
