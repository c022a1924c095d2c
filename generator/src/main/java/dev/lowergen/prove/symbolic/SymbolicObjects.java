package dev.lowergen.prove.symbolic;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.semantics.AccessMeanings;
import dev.lowergen.runtime.semantics.Poisonable;
import java.util.HashMap;
import java.util.Map;

/** The stack objects and pooled constants of one run. */
final class SymbolicObjects {
  private final AccessMeanings<SmtTerm> meanings;
  private final SymbolicMemory memory;
  private final Map<Attribute, SmtTerm> addresses = new HashMap<>();

  SymbolicObjects(AccessMeanings<SmtTerm> meanings, SymbolicMemory memory) {
    this.meanings = meanings;
    this.memory = memory;
  }

  Poisonable<SmtTerm> addressOf(SDNode node) {
    EVT pointer = node.getValueType(0);
    return Poisonable.of(
        pointer,
        addresses.computeIfAbsent(
            node.getAttribute(), what -> allocate(what, pointer.getSizeInBits())));
  }

  private SmtTerm allocate(Attribute what, int pointerBits) {
    Algebra<SmtTerm> algebra = meanings.semantics().algebra();
    if (what instanceof Attribute.Slot slot) {
      int bits = Byte.SIZE * slot.size();
      return memory.allocate(
          Poisonable.of(EVT.getIntegerVT(bits), algebra.junk(bits)), slot.alignment(), pointerBits);
    }
    Attribute.Pooled pooled = (Attribute.Pooled) what;
    SmtTerm bits = algebra.constant(pooled.type().getSizeInBits(), pooled.bits());
    return memory.allocate(
        meanings.toBytes(Poisonable.of(pooled.type(), bits)),
        pooled.type().getNaturalAlignment(),
        pointerBits);
  }
}
