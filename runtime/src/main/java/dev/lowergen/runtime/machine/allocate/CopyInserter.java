package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.machine.EdgeSplitter;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Outgoing;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes implicit moves explicit, as copies: to the parameters of blocks, and to and from the
 * registers of the calling convention. Afterwards a physical register is live only between a copy
 * and the adjacent call, return or entry, and a virtual one may be written in several places.
 */
record CopyInserter(MachineFunction function, MachineTarget target, RegisterFile registers) {
  void insert() {
    EdgeSplitter.splitCriticalEdges(function, target);
    function
        .instructions()
        .filter(MachineInstr::isIndirectBranch)
        .flatMap(branch -> branch.edges().stream())
        .map(function::target)
        .distinct()
        .toList()
        .forEach(this::isolateParameters);
    for (MachineBlock block : function.blocks()) {
      List<MachineInstr> code = new ArrayList<>();
      passArguments(block);
      block.instructions().forEach(each -> expand(each, code));
      block.setInstructions(code);
    }
    function.blocks().forEach(block -> block.parameters().clear());
    receiveArguments(function.blocks().get(0));
  }

  /**
   * An indirect branch writes the parameters of every block that it may reach. So they are replaced
   * by new registers, which cannot be live on its other edges.
   */
  private void isolateParameters(MachineBlock block) {
    List<Virtual> read = List.copyOf(block.parameters());
    block.parameters().replaceAll(parameter -> function.newRegister(parameter.type()));
    block.instructions().add(0, MachineInstr.copy(read, block.parameters()));
  }

  private void passArguments(MachineBlock block) {
    Map<Virtual, MachineOperand> passed = new LinkedHashMap<>();
    for (Edge edge : block.edges()) {
      for (int i = 0; i < edge.arguments().size(); i++) {
        passed.put(function.target(edge).parameters().get(i), edge.arguments().get(i));
      }
    }
    if (!passed.isEmpty()) {
      block.addBeforeExits(
          MachineInstr.copy(List.copyOf(passed.keySet()), List.copyOf(passed.values())));
      block.exits().replaceAll(exit -> exit.mapEdges(edge -> new Edge(edge.block(), List.of())));
    }
  }

  private void expand(MachineInstr instruction, List<MachineInstr> code) {
    if (instruction.attribute() instanceof Attribute.Callee callee) {
      expandCall(instruction, callee.type(), code);
    } else if (instruction.opcode() == FunctionOpcode.RETURN) {
      code.add(MachineInstr.copy(registersOf(function.type().outputs()), instruction.operands()));
      code.add(instruction.with(List.of(), List.of()));
    } else {
      code.add(instruction);
    }
  }

  private void expandCall(MachineInstr call, FunctionType type, List<MachineInstr> code) {
    List<Physical> to = new ArrayList<>();
    List<MachineOperand> from = new ArrayList<>();
    MachineOperand address = call.operands().get(0);
    if (!(address instanceof MachineOperand.Symbol)) {
      from.add(address);
      to.add(new Physical(registers.callee(), function.pointer()));
      address = to.get(0);
    }
    Iterator<MachineOperand> values = call.operands().listIterator(1);
    for (FunctionType.Piece piece : piecesOf(type.inputs())) {
      if (piece.register().isPresent()) {
        to.add(registerOf(piece));
        from.add(values.next());
      } else {
        code.add(target.store(piece.type(), values.next(), new Outgoing(piece.offset())));
      }
    }
    code.add(MachineInstr.copy(to, from));
    code.add(call.with(List.of(), List.of(address)));
    code.add(MachineInstr.copy(call.results(), registersOf(type.outputs())));
  }

  private void receiveArguments(MachineBlock entry) {
    List<Register> to = new ArrayList<>();
    List<Physical> from = new ArrayList<>();
    for (MachineInstr each : entry.instructions()) {
      if (each.attribute() instanceof Attribute.Input input) {
        to.add(each.results().get(0));
        from.add(
            registerOf(function.type().inputs().get(input.index()).pieces().get(input.part())));
      }
    }
    entry.instructions().removeIf(each -> each.opcode() == PseudoOpcode.Argument);
    entry.instructions().add(0, MachineInstr.copy(to, from));
  }

  private static List<FunctionType.Piece> piecesOf(List<FunctionType.Parameter> values) {
    return Lists.flatMap(values, FunctionType.Parameter::pieces);
  }

  private static List<Physical> registersOf(List<FunctionType.Parameter> values) {
    return Lists.map(piecesOf(values), CopyInserter::registerOf);
  }

  private static Physical registerOf(FunctionType.Piece piece) {
    return new Physical(piece.register().orElseThrow(), piece.type());
  }
}
