package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Splits loads and stores that no single instruction can do. */
final class Accesses {
  private static final int REGION = 2;
  private static final int LOCAL = 3;

  private final TermNode node;
  private final MemSDNode whole;
  private final SISubtarget tables;
  private final AccessPieces pieces;

  Accesses(TermNode node, SISubtarget tables) {
    this.node = node;
    this.whole = (MemSDNode) node.sdNode();
    this.tables = tables;
    this.pieces = new AccessPieces(node);
  }

  Outcome load() {
    EVT type = node.type();
    if (!type.isVector()) {
      // Every load fills a register, and a mask lies in memory as a byte.
      Term register = pieces.load(LoadExtType.EXTLOAD, MVT.i32, inBytes(type), 0);
      return node.replaceWith(register.truncate(type), pieces.chain());
    }
    List<Run> runs = runs();
    if (runs.size() == 1) {
      return Outcome.keep();
    }
    List<Term> registers = new ArrayList<>();
    for (Run run : runs) {
      Term piece = pieces.load(LoadExtType.NON_EXTLOAD, run.type(), run.type(), run.offset());
      registers.addAll(Registers.of(piece));
    }
    return node.replaceWith(Registers.as(type, registers), pieces.chain());
  }

  Outcome store() {
    Term value = node.operand(1);
    if (!value.type().isVector()) {
      pieces.store(value.zeroExtend(MVT.i32), inBytes(value.type()), 0);
      return node.replaceWith(pieces.chain());
    }
    List<Run> runs = runs();
    if (runs.size() == 1) {
      return Outcome.keep();
    }
    List<Term> registers = Registers.of(value);
    for (Run run : runs) {
      Term piece = Registers.as(run.type(), i -> registers.get(run.first() + i));
      pieces.store(piece, run.type(), run.offset());
    }
    return node.replaceWith(pieces.chain());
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

  /**
   * How to divide the access: not at all, into halves, or into single registers. A half that is
   * still too large is divided again.
   */
  private List<Run> runs() {
    int count = whole.getMemoryVT().getLaneCount();
    int most = mostRegisters();
    if (most == 1) {
      return IntStream.range(0, count).mapToObj(i -> new Run(i, 1)).toList();
    } else if (count <= most && (count != 3 || tables.hasDwordx3())) {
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
      case REGION, LOCAL -> tables.hasDS128() && whole.getAlignment() >= 16 ? 4 : 2;
      default -> 4;
    };
  }

  private static EVT inBytes(EVT type) {
    return EVT.getIntegerVT(Byte.SIZE * type.getStoreSize());
  }
}
