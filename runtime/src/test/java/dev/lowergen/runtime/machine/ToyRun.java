package dev.lowergen.runtime.machine;

import static dev.lowergen.runtime.MVT.i32;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Outgoing;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a function of the {@link ToyMachine} at any stage, and fails if it reads a place that holds
 * nothing, such as a register that a call has spoiled.
 */
final class ToyRun {
  private static final int MOST_EVENTS = 60;

  private final MachineFunction function;
  private final Map<MachineOperand, Integer> places = new HashMap<>();
  private final List<String> events = new ArrayList<>();
  private MachineBlock block;
  private int next;

  private ToyRun(MachineFunction function) {
    this.function = function;
    this.block = function.blocks().get(0);
  }

  /** Returns the first things that it prints, calls and returns. Each loop must have one. */
  static List<String> events(MachineFunction function, int first, int second) {
    ToyRun run = new ToyRun(function);
    run.write(registers("a0", "a1"), List.of(first, second));
    while (run.block != null && run.events.size() < MOST_EVENTS) {
      if (run.next == run.block.instructions().size()) {
        run.take(function.blocks().get(function.blocks().indexOf(run.block) + 1).with(List.of()));
      } else {
        run.execute(run.block.instructions().get(run.next++));
      }
    }
    return run.events;
  }

  private void execute(MachineInstr instruction) {
    List<MachineOperand> in = instruction.operands();
    List<Register> out = instruction.results();
    switch (instruction.opcode().name()) {
      case "Argument" ->
          write(out, read(registers("a" + ((Attribute.Input) instruction.attribute()).index())));
      case "li", "wide", "move", "load", "FREEZE" -> write(out, read(in));
      case "mix", "divide" -> write(out, List.of(mix(read(in))));
      case "early" -> {
        places.remove(out.get(0));
        write(out, List.of(mix(read(in))));
      }
      case "store" -> write(in.subList(1, 2), read(in.subList(0, 1)));
      case "add", "step" -> write(out, List.of(read(in.get(0)) + read(in.get(1))));
      case "scale" -> write(out, List.of(read(in.get(0)) * read(in.get(1))));
      case "same" -> {
        if (read(in.get(0)) == read(in.get(1))) {
          take((Edge) in.get(2));
        }
      }
      case "print", "touch" -> events.add("print " + read(in));
      case "choose" -> write(out, List.of(read(in.get(isOdd(in) ? 1 : 2))));
      case "jump" -> take((Edge) in.get(0));
      case "odd", "even" -> {
        if (isOdd(in) == (instruction.opcode() == ToyMachine.IF_ODD)) {
          take((Edge) in.get(1));
        }
      }
      case "dispatch" ->
          take(instruction.edges().get(Math.floorMod(read(in.get(0)), in.size() - 1)));
      case "CALL" -> call(in, out);
      case "RETURN" -> {
        events.add("return " + read(in.isEmpty() ? registers("a0", "a1") : in));
        block = null;
      }
      default -> throw new AssertionError(instruction);
    }
  }

  private void call(List<MachineOperand> in, List<Register> out) {
    boolean isAllocated = in.size() == 1;
    List<Integer> given =
        read(
            isAllocated ? List.of(in.get(0), register("a0"), register("a1"), new Outgoing(0)) : in);
    events.add("call " + given);
    places
        .keySet()
        .removeIf(
            place ->
                place instanceof Outgoing
                    || (place instanceof Physical register
                        && !ToyMachine.LARGE.isCalleeSaved(register.name())));
    write(isAllocated ? registers("a0", "a1") : out, List.of(mix(given), mix(given) >>> 3));
  }

  private void take(Edge edge) {
    block = function.target(edge);
    next = 0;
    write(block.parameters(), read(edge.arguments()));
  }

  private boolean isOdd(List<MachineOperand> operands) {
    return (read(operands.get(0)) & 1) == 1;
  }

  private static int mix(List<Integer> values) {
    return Integer.rotateLeft(values.hashCode() * 0x9e3779b9, 13);
  }

  private List<Integer> read(List<? extends MachineOperand> operands) {
    return operands.stream().map(this::read).toList();
  }

  private int read(MachineOperand operand) {
    if (operand instanceof Immediate number) {
      return (int) number.value();
    }
    return operand instanceof MachineOperand.Symbol
        ? 0
        : requireNonNull(places.get(operand), () -> operand + " holds nothing in\n" + function);
  }

  private void write(List<? extends MachineOperand> to, List<Integer> values) {
    assertThat(values).hasSameSizeAs(to);
    IntStream.range(0, to.size()).forEach(i -> places.put(to.get(i), values.get(i)));
  }

  private static Physical register(String name) {
    return new Physical(name, i32);
  }

  private static List<Physical> registers(String... names) {
    return Stream.of(names).map(ToyRun::register).toList();
  }
}
