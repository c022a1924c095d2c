package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LoadExtType.EXTLOAD;
import static dev.lowergen.runtime.LoadExtType.NON_EXTLOAD;
import static dev.lowergen.runtime.LoadExtType.SEXTLOAD;
import static dev.lowergen.runtime.LoadExtType.ZEXTLOAD;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.LoadSDNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads. No rule reads a byte that the original does not, so widened vectors load lane by lane. */
record Loads(Site n, Pieces pieces, LoadExtType kind, EVT type, EVT memory) {

  private Loads(Site n) {
    this(
        n,
        new Pieces(n),
        kindOf((LoadSDNode) n.node()),
        n.type(),
        ((LoadSDNode) n.node()).getMemoryVT());
  }

  /** A plain load may extend in any way once its type has been widened. */
  private static LoadExtType kindOf(LoadSDNode load) {
    return load.getExtensionType() == NON_EXTLOAD ? EXTLOAD : load.getExtensionType();
  }

  static LoadExtType kindOf(ISD extension) {
    return extension == ISD.SIGN_EXTEND
        ? SEXTLOAD
        : extension == ISD.ZERO_EXTEND ? ZEXTLOAD : EXTLOAD;
  }

  static Term as(Site n, EVT other) {
    Pieces pieces = new Pieces(n);
    return pieces.giving(pieces.load(other).bitcast(n.type()));
  }

  static @Nullable Term retype(Site n) {
    Loads loads = new Loads(n);
    return loads.withChain(loads.retyped());
  }

  static @Nullable Term expand(Site n) {
    Loads loads = new Loads(n);
    return loads.withChain(loads.expanded());
  }

  private @Nullable Term withChain(@Nullable Term value) {
    return value == null ? null : pieces.giving(value);
  }

  private @Nullable Term retyped() {
    EVT next = n.types().next(type);
    return switch (n.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          type.isVector() && !has(kind, next)
              ? expanded()
              : pieces.load(kind, next, memory, 0).truncate(type);
      case TYPE_EXPAND_INTEGER ->
          next.bitsGE(memory)
              ? extend(pieces.load(kind, next, memory, 0))
              : inTwo(next.getSizeInBits(), next);
      case TYPE_SPLIT_VECTOR -> {
        EVT half = memory.getHalfNumVectorElementsVT();
        yield half.getSizeInBits() % 8 != 0
            ? expanded()
            : pieces
                .load(kind, next, half, 0)
                .join(pieces.load(kind, next, half, half.getStoreSize()));
      }
      default -> expanded();
    };
  }

  private @Nullable Term expanded() {
    Elements.requireFixed(type);
    if (memory.isVector() && memory.getScalarSizeInBits() % 8 == 0) {
      EVT lane = memory.getScalarType();
      return n.context()
          .vector(
              type, i -> pieces.load(kind, type.getScalarType(), lane, i * lane.getStoreSize()));
    } else if (memory.isVector()) {
      return extend(pieces.load(EVT.getIntegerVT(memory.getSizeInBits())).bitcast(memory));
    } else if (type.isFloatingPoint()) {
      return type.equals(memory)
          ? pieces.load(type.changeTypeToInteger()).bitcast(type)
          : pieces.load(memory).convert(type);
    }
    int bits = memory.getSizeInBits();
    if (bits % 8 != 0) {
      EVT bytes = EVT.getIntegerVT(8 * memory.getStoreSize());
      return pieces
          .load(EXTLOAD, type.bitsGE(bytes) ? type : bytes, bytes, 0)
          .truncate(type)
          .extendInPlace(kind.extension(), bits);
    }
    Term otherwise = pieces.isMisaligned() || Integer.bitCount(bits) != 1 ? null : byAnotherLoad();
    return otherwise != null || bits == 8
        ? otherwise
        : inTwo(Integer.highestOneBit(bits - 1), type);
  }

  /** Any load of the same bytes will do, with the extension redone in a register. */
  private @Nullable Term byAnotherLoad() {
    List<EVT> types =
        Stream.of(Stream.of(type, memory), n.types().wider(memory)).flatMap(s -> s).toList();
    for (EVT other : types) {
      for (LoadExtType way : List.of(kind, EXTLOAD, ZEXTLOAD, SEXTLOAD)) {
        if (has(way, other) && n.context().canResize(other, type)) {
          Term loaded = pieces.load(way, other, memory, 0);
          return extend(
              way == kind
                  ? loaded
                  : loaded.extendInPlace(kind.extension(), memory.getSizeInBits()));
        }
      }
    }
    return null;
  }

  /** The low bits and the rest, each loaded into a type that is either the whole or its half. */
  private @Nullable Term inTwo(int lowBits, EVT each) {
    int highBits = memory.getSizeInBits() - lowBits;
    if (lowBits % 8 != 0) {
      return null;
    }
    Supplier<Term> loadLow =
        () -> pieces.load(ZEXTLOAD, each, EVT.getIntegerVT(lowBits), pieces.offsetOf(0, lowBits));
    Term first = n.context().isLittleEndian() ? loadLow.get() : null;
    Term high =
        pieces.load(kind, each, EVT.getIntegerVT(highBits), pieces.offsetOf(lowBits, highBits));
    Term low = first != null ? first : loadLow.get();
    return each.equals(type) ? low.or(high.shl(lowBits)) : low.join(high);
  }

  private boolean has(LoadExtType way, EVT value) {
    return n.context().hasAccess(ISD.LOAD, way, value, memory);
  }

  private Term extend(Term value) {
    return value.resize(kind.extension(), type);
  }
}
