package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Loads and stores that no one instruction can make, as several that it can. */
final class Accesses {
  private static final int REGION = 2;
  private static final int LOCAL = 3;

  private final Site n;
  private final MemSDNode whole;
  private final SelectionDAG dag;
  private final List<SDValue> chains = new ArrayList<>();

  Accesses(Site n) {
    this.n = n;
    this.whole = (MemSDNode) n.node();
    this.dag = n.terms().dag();
  }

  Outcome load() {
    EVT type = n.type();
    if (!type.isVector()) {
      // Every load fills a register, and a mask lies in memory as a byte.
      Term register = load(MVT.i32, inBytes(type), 0);
      return Outcome.replace(register.truncate(type).value(), after());
    }
    List<Run> runs = runs();
    if (runs.size() == 1) {
      return Outcome.keep();
    }
    List<Term> registers = new ArrayList<>();
    runs.forEach(run -> registers.addAll(Registers.of(load(run.type(), run.type(), run.offset()))));
    return Outcome.replace(Registers.as(type, registers).value(), after());
  }

  Outcome store() {
    Term value = n.b();
    if (!value.type().isVector()) {
      store(value.zeroExtend(MVT.i32), inBytes(value.type()), 0);
      return Outcome.replace(after());
    }
    List<Run> runs = runs();
    if (runs.size() == 1) {
      return Outcome.keep();
    }
    List<Term> registers = Registers.of(value);
    for (Run run : runs) {
      Term piece = Registers.as(run.type(), i -> registers.get(run.first() + i));
      store(piece, run.type(), run.offset());
    }
    return Outcome.replace(after());
  }

  /** Some adjacent registers of a tuple. */
  private record Run(int first, int count) {
    EVT type() {
      return Registers.holding(count * Registers.BITS);
    }

    int offset() {
      return first * Registers.BYTES;
    }
  }

  /** The tuple whole, in halves or register by register. A half is lowered in its turn. */
  private List<Run> runs() {
    int count = whole.getMemoryVT().getLaneCount();
    int most = mostRegisters();
    if (most == 1) {
      return IntStream.range(0, count).mapToObj(i -> new Run(i, 1)).toList();
    } else if (count <= most && (count != 3 || n.tables().hasDwordx3())) {
      return List.of(new Run(0, count));
    }
    // A first half that is a power of two leaves the second as aligned as it can be.
    int half = Integer.highestOneBit(count - 1);
    return List.of(new Run(0, half), new Run(half, count - half));
  }

  /** How many registers one instruction moves at this place. */
  private int mostRegisters() {
    if (whole.getAlignment() < Registers.BYTES) {
      return 1;
    }
    return switch (whole.getAddressSpace()) {
      case PrivateMemory.ADDRESS_SPACE -> 1;
      case REGION, LOCAL -> n.tables().hasDS128() && whole.getAlignment() >= 16 ? 4 : 2;
      default -> 4;
    };
  }

  private static EVT inBytes(EVT type) {
    return EVT.getIntegerVT(Byte.SIZE * type.getStoreSize());
  }

  private Term load(EVT type, EVT memory, int offset) {
    LoadSDNode load =
        dag.getExtLoad(LoadExtType.EXTLOAD, type, before(), address(offset), memory, place(offset));
    chains.add(load.getValue(1));
    return n.terms().term(load.getValue(0));
  }

  private void store(Term value, EVT memory, int offset) {
    chains.add(dag.getTruncStore(before(), value.value(), address(offset), memory, place(offset)));
  }

  /** The pieces of a volatile access keep their order. */
  private SDValue before() {
    return whole.isVolatile() && !chains.isEmpty()
        ? chains.get(chains.size() - 1)
        : whole.getChain();
  }

  private SDValue after() {
    return whole.isVolatile() ? before() : dag.getTokenFactor(chains);
  }

  /** An instruction takes a base and one constant, so halves of halves add their offsets up. */
  private SDValue address(int offset) {
    Term base = n.terms().term(whole.getBasePtr());
    return base.is(ISD.ADD) && base.operand(1).asConstant().isPresent()
        ? base.operand(0).add(base.operand(1).add(offset)).value()
        : dag.getMemBasePlusOffset(base.value(), offset);
  }

  private MemOperand place(int offset) {
    return whole.getMemOperand().getWithOffset(offset);
  }
}
