package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.StoreSDNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stores. No rule writes a byte that the original does not. */
record Stores(Site n, Pieces pieces, Term value, EVT memory) {

  private Stores(Site n) {
    this(n, new Pieces(n), n.b(), ((StoreSDNode) n.node()).getMemoryVT());
  }

  static Term as(Site n, EVT other) {
    return new Pieces(n).store(n.b().bitcast(other), other, 0).chain();
  }

  static @Nullable Term retype(Site n) {
    Pieces stored = new Stores(n).retyped();
    return stored == null ? null : stored.chain();
  }

  static @Nullable Term expand(Site n) {
    Pieces stored = new Stores(n).expanded();
    return stored == null ? null : stored.chain();
  }

  private @Nullable Pieces retyped() {
    EVT type = value.type();
    EVT next = n.types().next(type);
    return switch (n.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          type.isVector() && !has(next)
              ? expanded()
              : pieces.store(Carriers.promoted(value), memory, 0);
      case TYPE_EXPAND_INTEGER ->
          next.bitsGE(memory)
              ? pieces.store(value.low(), memory, 0)
              : inTwo(next.getSizeInBits(), value.low(), value.high());
      case TYPE_SPLIT_VECTOR -> {
        EVT half = memory.getHalfNumVectorElementsVT();
        yield half.getSizeInBits() % 8 != 0
            ? expanded()
            : pieces.store(value.low(), half, 0).store(value.high(), half, half.getStoreSize());
      }
      default -> expanded();
    };
  }

  private @Nullable Pieces expanded() {
    Elements.requireFixed(memory);
    int bits = memory.getSizeInBits();
    if (memory.isVector() && memory.getScalarSizeInBits() % 8 == 0) {
      EVT lane = memory.getScalarType();
      IntStream.range(0, memory.getLaneCount())
          .forEach(i -> pieces.store(value.lane(i), lane, i * lane.getStoreSize()));
      return pieces;
    } else if (memory.isVector()) {
      return whole(value.truncate(memory).bitcast(EVT.getIntegerVT(bits)));
    } else if (memory.isFloatingPoint()) {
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
        pieces.isMisaligned() || Integer.bitCount(bits) != 1
            ? Optional.empty()
            : Stream.concat(Stream.of(memory), n.types().wider(memory))
                .filter(type -> has(type) && n.context().canResize(value.type(), type))
                .findFirst();
    if (other.isPresent() || bits == 8) {
      return other.map(type -> pieces.store(value.anyExtend(type), memory, 0)).orElse(null);
    }
    int lowBits = Integer.highestOneBit(bits - 1);
    return inTwo(lowBits, value, value.srl(lowBits));
  }

  private Pieces whole(Term stored) {
    return pieces.store(stored, stored.type(), 0);
  }

  private @Nullable Pieces inTwo(int lowBits, Term low, Term high) {
    int highBits = memory.getSizeInBits() - lowBits;
    Runnable storeLow =
        () -> pieces.store(low, EVT.getIntegerVT(lowBits), pieces.offsetOf(0, lowBits));
    Runnable storeHigh =
        () -> pieces.store(high, EVT.getIntegerVT(highBits), pieces.offsetOf(lowBits, highBits));
    if (lowBits % 8 != 0) {
      return null;
    }
    (n.context().isLittleEndian() ? List.of(storeLow, storeHigh) : List.of(storeHigh, storeLow))
        .forEach(Runnable::run);
    return pieces;
  }

  private boolean has(EVT type) {
    return n.context().hasAccess(ISD.STORE, LoadExtType.NON_EXTLOAD, type, memory);
  }
}
