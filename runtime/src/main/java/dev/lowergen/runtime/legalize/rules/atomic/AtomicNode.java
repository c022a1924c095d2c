package dev.lowergen.runtime.legalize.rules.atomic;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of an atomic node, whose operands differ in their order from one opcode to the next.
 *
 * @param values what it writes or compares with, each of the type in memory
 */
public record AtomicNode(
    ISD opcode,
    EVT memory,
    MemOperand place,
    SDValue chain,
    SDValue address,
    List<SDValue> values) {
  /** Takes a node apart, as if it had these operands. */
  public static AtomicNode of(NodeFactory dag, SDNode node, List<SDValue> operands) {
    Attribute.Access access = node.getAccess().orElseThrow();
    EVT memory = access.memoryType();
    if (access.memOperand().alignment() < memory.getStoreSize()) {
      throw new UnsupportedOperationException("an atomic access must be aligned to its size");
    }
    List<SDValue> values = new ArrayList<>(operands.subList(1, operands.size()));
    SDValue address = values.remove(node.getOpcode() == ISD.ATOMIC_STORE ? 1 : 0);
    values.replaceAll(value -> dag.getExtOrTrunc(ISD.ANY_EXTEND, value, memory));
    return new AtomicNode(
        (ISD) node.getOpcode(), memory, access.memOperand(), operands.get(0), address, values);
  }

  /**
   * The values that replace those of a node.
   *
   * @param old what memory held, of the type in memory
   * @param compared for a node that compares and swaps, what it expected
   */
  public static List<SDValue> results(
      NodeFactory dag, SDNode node, SDValue old, List<SDValue> compared, SDValue chain) {
    List<SDValue> results = new ArrayList<>();
    if (node.getNumValues() > 1) {
      results.add(
          dag.getExtOrTrunc(
              node.getAccess().orElseThrow().extension().extension(), old, node.getValueType(0)));
    }
    if (node.getOpcode() == ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS) {
      SDValue same = dag.getSetCC(MVT.i1, old, compared.get(0), CondCode.SETEQ);
      results.add(dag.getExtOrTrunc(ISD.ZERO_EXTEND, same, node.getValueType(1)));
    }
    results.add(chain);
    return results;
  }

  /** The same access by another opcode. */
  public AtomicNode as(ISD other, List<SDValue> otherValues) {
    return new AtomicNode(other, memory, place, chain, address, otherValues);
  }

  /** The same access of another type in memory, which must have the same size. */
  AtomicNode as(NodeFactory dag, EVT other) {
    return new AtomicNode(
        opcode,
        other,
        place,
        chain,
        address,
        values.stream().map(value -> dag.getBitcast(other, value)).toList());
  }

  /** Makes the node, with its values in registers of some type. */
  public SDNode build(NodeFactory dag, EVT register) {
    List<SDValue> operands = new ArrayList<>(List.of(chain));
    values.forEach(value -> operands.add(dag.getExtOrTrunc(ISD.ANY_EXTEND, value, register)));
    operands.add(opcode == ISD.ATOMIC_STORE ? 2 : 1, address);
    List<EVT> results =
        switch (opcode) {
          case ATOMIC_STORE -> List.of(MVT.Other);
          case ATOMIC_CMP_SWAP_WITH_SUCCESS -> List.of(register, register, MVT.Other);
          default -> List.of(register, MVT.Other);
        };
    boolean extendsValue = !register.equals(memory) && opcode != ISD.ATOMIC_STORE;
    return dag.getNode(
        opcode,
        results,
        operands,
        new Attribute.Access(
            extendsValue ? LoadExtType.EXTLOAD : LoadExtType.NON_EXTLOAD, memory, place));
  }
}
