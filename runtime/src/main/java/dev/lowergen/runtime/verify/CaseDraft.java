package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link TestCase} in the making. */
final class CaseDraft {
  /**
   * A case's object lies a quarter of the way through what so many bits reach, or a shorter
   * pointer.
   */
  private static final int USUAL_REACH = 16;

  final SelectionDAG dag;
  private final List<InputChooser.Domain> arguments = new ArrayList<>();
  private final ISD opcode;
  private int objectSize;
  private int addressSpace;

  /** Truth values keep the default contents, so converting them is tested too. */
  CaseDraft(TargetLoweringBase tables, ISD opcode) {
    this.opcode = opcode;
    dag = new SelectionDAG(Conventions.DEFAULT.withLittleEndian(tables.isLittleEndian()));
  }

  /** The operation under test. */
  SDValue node(EVT result, SDValue... operands) {
    return node(result, Attribute.NONE, operands);
  }

  /** A strict operation also gets its chain here. */
  SDValue node(EVT result, Attribute attribute, SDValue... operands) {
    if (!opcode.has(Property.STRICT)) {
      return dag.getNode(opcode, result, attribute, operands);
    }
    List<SDValue> chained =
        Stream.concat(Stream.of(dag.getEntryNode()), Stream.of(operands)).toList();
    return dag.getNode(opcode, List.of(result, MVT.Other), chained, attribute).getValue(0);
  }

  /** The operation under test, where it has two results. */
  SDValue pair(EVT first, EVT second, SDValue... operands) {
    return dag.getNode(opcode, List.of(first, second), operands).getValue(0);
  }

  SDValue index(int value) {
    return dag.getConstant(value, MVT.i32);
  }

  SDValue any(EVT type) {
    return below(0, type);
  }

  /** The second operand of arithmetic: anything but a divisor of zero. */
  SDValue second(EVT type) {
    return argument(
        new InputChooser.Domain(type, 0, opcode.has(Property.DIVIDES), Optional.empty()));
  }

  SDValue below(int bound, EVT type) {
    return argument(new InputChooser.Domain(type, bound, false, Optional.empty()));
  }

  /** The address of an object of exactly this size, which has this alignment and no more. */
  SDValue object(EVT pointer, int size, MemOperand place) {
    objectSize = size;
    addressSpace = place.addressSpace();
    int start = 1 << Math.max(0, Math.min(USUAL_REACH, pointer.getSizeInBits()) - 2);
    return argument(
        new InputChooser.Domain(
            pointer, 0, false, Optional.of(BigInteger.valueOf(start + place.alignment()))));
  }

  TestCase giving(String name, boolean movesBits, List<SDValue> results) {
    dag.setRoot(results);
    return new TestCase(name, dag, List.copyOf(arguments), objectSize, addressSpace, movesBits);
  }

  private SDValue argument(InputChooser.Domain domain) {
    arguments.add(domain);
    return dag.getArgument(arguments.size() - 1, domain.type());
  }
}
