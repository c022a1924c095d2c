package dev.lowergen.runtime.machine;

import static dev.lowergen.runtime.MVT.i32;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a function of the {@link ToyMachine}. */
final class ToyCode {
  final MachineFunction function = new MachineFunction("f", ToyMachine.FUNCTION, i32, List.of());
  MachineBlock current = function.newBlock("entry");
  final Virtual first = argument(0);
  final Virtual second = argument(1);

  MachineBlock newBlock(String name, int parameters) {
    MachineBlock block = function.newBlock(name);
    block.parameters().addAll(newRegisters(parameters));
    return block;
  }

  Virtual compute(Instruction opcode, MachineOperand... operands) {
    Virtual result = function.newRegister(i32);
    current.instructions().add(MachineInstr.of(opcode, result, operands));
    return result;
  }

  void effect(Opcode opcode, MachineOperand... operands) {
    current.instructions().add(MachineInstr.effect(opcode, operands));
  }

  /** Takes the address and the three arguments. */
  List<Virtual> call(MachineOperand... operands) {
    return add(
        FunctionOpcode.CALL,
        2,
        new Attribute.Callee(ToyMachine.CALLEE, Optional.empty()),
        operands);
  }

  void branch(Virtual condition, Edge ifOdd, Edge otherwise) {
    effect(ToyMachine.IF_ODD, condition, ifOdd);
    effect(ToyMachine.JUMP, otherwise);
  }

  private Virtual argument(int index) {
    return add(PseudoOpcode.Argument, 1, new Attribute.Input(index, 0)).get(0);
  }

  private List<Virtual> add(
      Opcode opcode, int count, Attribute attribute, MachineOperand... operands) {
    List<Virtual> results = newRegisters(count);
    current
        .instructions()
        .add(
            new MachineInstr(
                opcode,
                List.copyOf(results),
                List.of(operands),
                attribute,
                opcode == FunctionOpcode.CALL,
                Optional.empty()));
    return results;
  }

  private List<Virtual> newRegisters(int count) {
    return Stream.generate(() -> function.newRegister(i32)).limit(count).toList();
  }
}
