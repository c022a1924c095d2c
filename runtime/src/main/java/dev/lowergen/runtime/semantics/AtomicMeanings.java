package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.nodes.AtomicUpdates;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Atomic accesses, in a program with one thread.
 *
 * @param <V> the representation of a bit vector
 * @param accesses the plain ones
 */
public record AtomicMeanings<V extends BitVector<V>>(AccessMeanings<V> accesses) {
  /** Returns the results of a well-formed atomic node or fence, without the chain. */
  public List<Poisonable<V>> evaluate(SDNode node, List<Poisonable<V>> in) {
    ISD opcode = (ISD) node.getOpcode();
    Attribute.Access access = node.getAccess().orElseThrow();
    if (opcode == ISD.ATOMIC_FENCE) {
      return List.of();
    } else if (opcode == ISD.ATOMIC_STORE) {
      accesses.store(access, in.get(1), in.get(2), accesses.always());
      return List.of();
    }
    EVT held = access.memoryType();
    List<Poisonable<V>> operands = in.stream().skip(2).map(value -> value.resize(held)).toList();
    Poisonable<V> bytes = exchange(opcode, access.memOperand(), in.get(1), held, operands);
    Poisonable<V> result = accesses.loaded(access, node.getValueType(0), bytes);
    return opcode == ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS
        ? List.of(
            result,
            areSame(accesses.fromBytes(bytes, held), operands.get(0)).resize(node.getValueType(1)))
        : List.of(result);
  }

  /** Returns what a routine gives, as each of some types. A function gives its arguments. */
  public List<Poisonable<V>> call(
      AtomicRoutine routine, IntFunction<Poisonable<V>> arguments, List<EVT> results) {
    EVT held = routine.held();
    MemOperand place = MemOperand.aligned(1);
    Attribute.Access plain = new Attribute.Access(LoadExtType.NON_EXTLOAD, held, place);
    List<Poisonable<V>> operands =
        switch (routine.opcode()) {
          case ATOMIC_LOAD -> List.of();
          case ATOMIC_CMP_SWAP ->
              List.of(
                  accesses.load(plain, held, arguments.apply(1), accesses.always()),
                  arguments.apply(2).resize(held));
          default -> List.of(arguments.apply(1).resize(held));
        };
    Poisonable<V> old =
        accesses.fromBytes(
            exchange(routine.opcode(), place, arguments.apply(0), held, operands), held);
    if (routine.opcode() != ISD.ATOMIC_CMP_SWAP) {
      return results.stream().map(old::resize).toList();
    }
    accesses.store(plain, old, arguments.apply(1), accesses.always());
    return results.stream().map(areSame(old, operands.get(0))::resize).toList();
  }

  /** Loads, updates, or compares and swaps, and returns the bytes that memory held. */
  private Poisonable<V> exchange(
      ISD opcode, MemOperand place, Poisonable<V> address, EVT held, List<Poisonable<V>> operands) {
    return accesses
        .memory()
        .exchange(
            place,
            address,
            held.getStoreSize(),
            bytes -> accesses.toBytes(written(opcode, accesses.fromBytes(bytes, held), operands)));
  }

  private Poisonable<V> written(ISD opcode, Poisonable<V> old, List<Poisonable<V>> operands) {
    if (operands.isEmpty()) {
      return old;
    } else if (operands.size() == 2) {
      return Poisonable.select(areSame(old, operands.get(0)).bits(), operands.get(1), old);
    }
    // An update is defined by a small graph, whose nodes are all pure.
    SelectionDAG formula = new SelectionDAG(accesses.semantics().conventions());
    SDValue result =
        AtomicUpdates.written(
            formula,
            opcode,
            formula.getArgument(0, old.type()),
            formula.getArgument(1, old.type()));
    return valueOf(result, List.of(old, operands.get(0)));
  }

  private Poisonable<V> valueOf(SDValue value, List<Poisonable<V>> arguments) {
    SDNode node = value.node();
    if (node.getAttribute() instanceof Attribute.Input input) {
      return arguments.get(input.index());
    }
    List<Poisonable<V>> in =
        node.getOperands().stream().map(operand -> valueOf(operand, arguments)).toList();
    return accesses.semantics().evaluate(Operation.of(node).orElseThrow(), in).get(value.resNo());
  }

  /** Poison equals itself here, since a loop compares the padding of a word with what it read. */
  private Poisonable<V> areSame(Poisonable<V> a, Poisonable<V> b) {
    return Poisonable.of(MVT.i1, a.isIdenticalTo(b));
  }
}
