package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MaskedAccess;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.AtomicUpdates;
import dev.lowergen.runtime.semantics.AccessMeanings;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Semantics;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The nodes that access memory, in a program with one thread. Each gives its results without the
 * chain.
 */
final class SymbolicAccesses {
  private final Semantics<SmtTerm> semantics;
  private final AccessMeanings<SmtTerm> meanings;
  private final SymbolicMemory memory;
  private final SmtTerm always;
  private final Map<Attribute, SmtTerm> objects = new HashMap<>();

  SymbolicAccesses(Semantics<SmtTerm> semantics, SymbolicMemory memory) {
    this.semantics = semantics;
    this.meanings = new AccessMeanings<>(semantics);
    this.memory = memory;
    this.always = semantics.algebra().constant(1, BigInteger.ONE);
  }

  /** The address of a stack object or of a pooled constant. */
  Poisonable<SmtTerm> object(SDNode node) {
    EVT pointer = node.getValueType(0);
    return Poisonable.of(
        pointer,
        objects.computeIfAbsent(
            node.getAttribute(), what -> allocate(what, pointer.getSizeInBits())));
  }

  private SmtTerm allocate(Attribute what, int pointerBits) {
    if (what instanceof Attribute.Slot slot) {
      int bits = Byte.SIZE * slot.size();
      return memory.allocate(
          Poisonable.of(EVT.getIntegerVT(bits), semantics.algebra().junk(bits)),
          slot.alignment(),
          pointerBits);
    }
    Attribute.Pooled pooled = (Attribute.Pooled) what;
    SmtTerm bits = semantics.algebra().constant(pooled.type().getSizeInBits(), pooled.bits());
    return memory.allocate(
        meanings.toBytes(Poisonable.of(pooled.type(), bits)),
        pooled.type().getNaturalAlignment(),
        pointerBits);
  }

  List<Poisonable<SmtTerm>> plain(MemSDNode node, List<Poisonable<SmtTerm>> in) {
    Attribute.Access access = node.getAccess().orElseThrow();
    boolean loads = node.getOpcode() == ISD.LOAD;
    Poisonable<SmtTerm> base = in.get(loads ? 1 : 2);
    Poisonable<SmtTerm> stepped =
        node.isIndexed()
            ? semantics.apply(
                access.mode().step(), base.type(), List.of(base, in.get(in.size() - 1)))
            : base;
    Poisonable<SmtTerm> address = access.mode().stepsFirst() ? stepped : base;
    List<Poisonable<SmtTerm>> results = new ArrayList<>();
    if (loads) {
      results.add(load(access, node.getValueType(0), address, always));
    } else {
      memory.write(access.memOperand(), address, meanings.stored(access, in.get(1)), always);
    }
    if (node.isIndexed()) {
      results.add(stepped);
    }
    return results;
  }

  List<Poisonable<SmtTerm>> masked(MaskedAccess access, List<Poisonable<SmtTerm>> in) {
    Poisonable<SmtTerm> vector = in.get(access.valueOperand());
    Poisonable<SmtTerm> base = in.get(access.addressOperand());
    List<Poisonable<SmtTerm>> lanes = new ArrayList<>();
    for (int i = 0; i < vector.type().getLaneCount(); i++) {
      Poisonable<SmtTerm> isOn = semantics.laneTruth(in.get(access.maskOperand()).lane(i));
      semantics.algebra().undefinedIf(isOn.poison(), "a lane of the mask is poison");
      SmtTerm index = base.bits().constant(i);
      Poisonable<SmtTerm> address = base;
      if (access.hasIndices()) {
        Poisonable<SmtTerm> given = in.get(access.indexOperand()).lane(i);
        index =
            given.bits().extend(Math.max(given.width(), base.width()), true).resize(base.width());
        address = base.poisonIf(given.isPoison());
      }
      address =
          new Poisonable<>(
              base.type(),
              base.bits().add(index.multiply(index.constant(access.stride()))),
              address.poison());
      Attribute.Access lane = access.accessOf(i);
      if (access.isStore()) {
        memory.write(
            lane.memOperand(), address, meanings.stored(lane, vector.lane(i)), isOn.bits());
      } else {
        lanes.add(
            Poisonable.select(
                isOn.bits(),
                load(lane, vector.type().getScalarType(), address, isOn.bits()),
                vector.lane(i)));
      }
    }
    return access.isStore() ? List.of() : List.of(Poisonable.join(vector.type(), lanes));
  }

  List<Poisonable<SmtTerm>> atomic(SDNode node, List<Poisonable<SmtTerm>> in) {
    ISD opcode = (ISD) node.getOpcode();
    Attribute.Access access = node.getAccess().orElseThrow();
    MemOperand place = access.memOperand();
    EVT held = access.memoryType();
    if (opcode == ISD.ATOMIC_STORE) {
      memory.write(place, in.get(2), meanings.stored(access, in.get(1)), always);
      return List.of();
    }
    Poisonable<SmtTerm> bytes = memory.read(place, in.get(1), held.getStoreSize(), always);
    Poisonable<SmtTerm> old = meanings.fromBytes(bytes, held);
    List<Poisonable<SmtTerm>> results =
        new ArrayList<>(List.of(meanings.loaded(access, node.getValueType(0), bytes)));
    if (in.size() == 3) {
      memory.write(
          place, in.get(1), meanings.toBytes(updated(opcode, old, in.get(2).resize(held))), always);
    } else if (in.size() == 4) {
      Poisonable<SmtTerm> expected = in.get(2).resize(held);
      SmtTerm swaps =
          old.bits().isEqualTo(expected.bits()).and(old.poison().isEqualTo(expected.poison()));
      memory.write(place, in.get(1), meanings.toBytes(in.get(3).resize(held)), swaps);
      if (opcode == ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS) {
        results.add(Poisonable.of(MVT.i1, swaps).resize(node.getValueType(1)));
      }
    }
    return results;
  }

  /** An update is defined by a small graph, whose nodes are all pure. */
  private Poisonable<SmtTerm> updated(
      ISD opcode, Poisonable<SmtTerm> old, Poisonable<SmtTerm> operand) {
    SelectionDAG formula = new SelectionDAG(semantics.conventions());
    SDValue result =
        AtomicUpdates.written(
            formula,
            opcode,
            formula.getArgument(0, old.type()),
            formula.getArgument(1, old.type()));
    return evaluate(result, List.of(old, operand));
  }

  private Poisonable<SmtTerm> evaluate(SDValue value, List<Poisonable<SmtTerm>> arguments) {
    SDNode node = value.node();
    if (node.getAttribute() instanceof Attribute.Input input) {
      return arguments.get(input.index());
    }
    List<Poisonable<SmtTerm>> in =
        node.getOperands().stream().map(operand -> evaluate(operand, arguments)).toList();
    return semantics.evaluate(Operation.of(node).orElseThrow(), in).get(value.resNo());
  }

  private Poisonable<SmtTerm> load(
      Attribute.Access access, EVT type, Poisonable<SmtTerm> address, SmtTerm happens) {
    return meanings.loaded(
        access,
        type,
        memory.read(access.memOperand(), address, access.memoryType().getStoreSize(), happens));
  }
}
