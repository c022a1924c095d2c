package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A copy, move or fill of a few bytes becomes accesses, and any other a call. */
record MemoryTransfers(RuleNode node, MemOperand place) {
  /** With more stores than this, a call is shorter and hardly slower. */
  private static final int MOST_STORES = 8;

  private static final int MOST_STORES_WITHOUT_A_ROUTINE = 4096;

  /** One access, at the same offset in the source and the destination. */
  private record Piece(EVT type, int offset) {}

  MemoryTransfers(RuleNode node) {
    this(node, node.sdNode().getAccess().orElseThrow().memOperand());
  }

  Term lower() {
    Term lowered = asAccesses(MOST_STORES);
    lowered = lowered != null ? lowered : asCall();
    lowered = lowered != null ? lowered : asAccesses(MOST_STORES_WITHOUT_A_ROUTINE);
    if (lowered == null) {
      throw new UnsupportedOperationException(
          "its size is large or unknown, and RTLIB::"
              + routine()
              + " has no name or cannot reach this address space");
    }
    return lowered;
  }

  private RTLIB routine() {
    Opcode opcode = node.sdNode().getOpcode();
    return opcode == FunctionOpcode.MEMORY_FILL
        ? RTLIB.MEMSET
        : opcode == FunctionOpcode.MEMORY_COPY ? RTLIB.MEMCPY : RTLIB.MEMMOVE;
  }

  private @Nullable Term asCall() {
    EVT pointer = node.types().pointer(0);
    Term source =
        node.operand(2).zeroExtend(routine() == RTLIB.MEMSET ? node.tables().getIntTy() : pointer);
    return place.addressSpace() != 0
        ? null
        : Calls.toRoutine(
            node.operand(0),
            routine(),
            List.of(),
            node.operand(1).zeroExtend(pointer),
            source,
            node.operand(3).zeroExtend(pointer));
  }

  /** All is loaded before anything is stored, so the places may overlap. */
  private @Nullable Term asAccesses(int most) {
    List<Piece> pieces = pieces(most);
    if (pieces == null) {
      return null;
    }
    boolean fills = routine() == RTLIB.MEMSET;
    List<Term> values =
        pieces.stream().map(piece -> fills ? repeated(piece.type) : load(piece)).toList();
    Term before = fills ? node.operand(0) : after(values.stream().map(value -> value.result(1)));
    return after(
        IntStream.range(0, pieces.size())
            .mapToObj(
                i ->
                    Chains.store(
                        before,
                        values.get(i),
                        node.operand(1).add(pieces.get(i).offset),
                        place.getWithOffset(pieces.get(i).offset))));
  }

  private Term after(Stream<Term> accesses) {
    List<Term> chains = accesses.toList();
    return chains.isEmpty() ? node.operand(0) : Chains.all(node.context(), chains);
  }

  /** The widest integers that the alignment allows. Null if there may be too many. */
  private @Nullable List<Piece> pieces(int most) {
    BigInteger size = node.operand(3).asConstant().orElse(null);
    if (size == null || size.bitLength() >= Integer.SIZE) {
      return null;
    }
    int word = Integer.highestOneBit(node.tables().getWordTy().orElse(MVT.i8).getStoreSize());
    List<Piece> pieces = new ArrayList<>();
    for (int offset = 0, bytes;
        offset < size.intValue() && pieces.size() <= most;
        offset += bytes) {
      bytes = Math.min(word, Integer.highestOneBit(size.intValue() - offset));
      int alignment = place.getWithOffset(offset).alignment();
      while (!node.tables()
          .allowsMemoryAccess(EVT.getIntegerVT(8 * bytes), place.addressSpace(), alignment)) {
        bytes /= 2;
      }
      pieces.add(new Piece(EVT.getIntegerVT(8 * bytes), offset));
    }
    return pieces.size() <= most ? pieces : null;
  }

  private Term load(Piece piece) {
    return Chains.load(
        piece.type,
        node.operand(0),
        node.operand(2).add(piece.offset),
        place.getWithOffset(piece.offset));
  }

  private Term repeated(EVT type) {
    Term bytes = node.operand(2).zeroExtend(MVT.i8).zeroExtend(type);
    for (int filled = 8; filled < type.getSizeInBits(); filled *= 2) {
      bytes = bytes.or(bytes.shl(filled));
    }
    return bytes;
  }
}
