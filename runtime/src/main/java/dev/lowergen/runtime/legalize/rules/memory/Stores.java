package dev.lowergen.runtime.legalize.rules.memory;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores. No rule writes a byte that the original does not. */
public record Stores(RuleNode node, AccessPieces pieces, Term value, EVT memory) {

  private Stores(RuleNode node) {
    this(
        node, new AccessPieces(node), node.operand(1), ((StoreSDNode) node.sdNode()).getMemoryVT());
  }

  public static Term as(RuleNode node, EVT other) {
    return new AccessPieces(node).store(node.operand(1).bitcast(other), other, 0).chain();
  }

  public static @Nullable Term legalizeType(RuleNode node) {
    AccessPieces stored = new Stores(node).inLegalType();
    return stored == null ? null : stored.chain();
  }

  public static @Nullable Term expand(RuleNode node) {
    AccessPieces stored = new Stores(node).expanded();
    return stored == null ? null : stored.chain();
  }

  private @Nullable AccessPieces inLegalType() {
    EVT type = value.type();
    EVT next = node.types().transformTo(type);
    return switch (node.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          type.isVector() && !has(next)
              ? expanded()
              : pieces.store(RegisterParts.promoted(value), memory, 0);
      case TYPE_EXPAND_INTEGER ->
          next.bitsGE(memory)
              ? pieces.store(value.low(), memory, 0)
              : next.getSizeInBits() % 8 == 0
                  ? inTwoPieces(next.getSizeInBits(), value.low(), value.high())
                  // The halves meet within a byte, so the bytes are divided elsewhere.
                  : byShifting(Integer.highestOneBit(next.getSizeInBits()));
      case TYPE_SPLIT_VECTOR -> {
        EVT half = memory.getHalfNumVectorElementsVT();
        yield half.getSizeInBits() % 8 != 0
            ? expanded()
            : pieces.store(value.low(), half, 0).store(value.high(), half, half.getStoreSize());
      }
      default -> expanded();
    };
  }

  private @Nullable AccessPieces expanded() {
    TargetTypes.requireFixed(memory);
    int bits = memory.getSizeInBits();
    if (memory.isVector() && memory.getScalarSizeInBits() % 8 == 0) {
      EVT lane = memory.getScalarType();
      IntStream.range(0, memory.getLaneCount())
          .forEach(i -> pieces.store(value.lane(i), lane, i * lane.getStoreSize()));
      return pieces;
    } else if (memory.isVector()) {
      return whole(value.truncate(memory).bitcast(EVT.getIntegerVT(bits)));
    } else if (!memory.isInteger()) {
      return whole(memory.equals(value.type()) ? value.bits() : value.convert(memory));
    } else if (bits % 8 != 0) {
      EVT bytes = EVT.getIntegerVT(8 * memory.getStoreSize());
      return pieces.store(
          value
              .anyExtend(value.type().bitsGE(bytes) ? value.type() : bytes)
              .extendInPlace(ISD.ZERO_EXTEND, bits),
          bytes,
          0);
    }
    Optional<EVT> other =
        pieces.isMisaligned()
            ? Optional.empty()
            : Stream.concat(Stream.of(memory), node.types().wider(memory))
                .filter(type -> has(type) && node.context().canResize(value.type(), type))
                .findFirst();
    if (other.isPresent() || bits == 8) {
      return other.map(type -> pieces.store(value.anyExtend(type), memory, 0)).orElse(null);
    }
    return byShifting(Integer.highestOneBit(bits - 1));
  }

  private @Nullable AccessPieces byShifting(int lowBits) {
    return inTwoPieces(lowBits, value, value.srl(lowBits));
  }

  private AccessPieces whole(Term stored) {
    return pieces.store(stored, stored.type(), 0);
  }

  private @Nullable AccessPieces inTwoPieces(int lowBits, Term low, Term high) {
    int highBits = memory.getSizeInBits() - lowBits;
    Runnable storeLow =
        () -> pieces.store(low, EVT.getIntegerVT(lowBits), pieces.offsetOf(0, lowBits));
    Runnable storeHigh =
        () -> pieces.store(high, EVT.getIntegerVT(highBits), pieces.offsetOf(lowBits, highBits));
    if (lowBits % 8 != 0) {
      return null;
    }
    (node.context().isLittleEndian() ? List.of(storeLow, storeHigh) : List.of(storeHigh, storeLow))
        .forEach(Runnable::run);
    return pieces;
  }

  private boolean has(EVT type) {
    return node.context().targetSupportsAccess(ISD.STORE, LoadExtType.NON_EXTLOAD, type, memory);
  }
}
