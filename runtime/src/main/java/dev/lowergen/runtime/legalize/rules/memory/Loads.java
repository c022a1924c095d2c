package dev.lowergen.runtime.legalize.rules.memory;

import static dev.lowergen.runtime.LoadExtType.EXTLOAD;
import static dev.lowergen.runtime.LoadExtType.NON_EXTLOAD;
import static dev.lowergen.runtime.LoadExtType.SEXTLOAD;
import static dev.lowergen.runtime.LoadExtType.ZEXTLOAD;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.legalize.AccessPieces;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads. No rule reads a byte that the original does not, so widened vectors load lane by lane. */
public record Loads(RuleNode node, AccessPieces pieces, LoadExtType kind, EVT type, EVT memory) {

  private Loads(RuleNode node) {
    this(
        node,
        new AccessPieces(node),
        kindOf((LoadSDNode) node.sdNode()),
        node.type(),
        ((LoadSDNode) node.sdNode()).getMemoryVT());
  }

  /** A plain load of a promoted type becomes an extending load, whose added bits do not matter. */
  static LoadExtType kindOf(LoadSDNode load) {
    return load.getExtensionType() == NON_EXTLOAD ? EXTLOAD : load.getExtensionType();
  }

  public static Term as(RuleNode node, EVT other) {
    AccessPieces pieces = new AccessPieces(node);
    return node.context().merge(pieces.load(other).bitcast(node.type()), pieces.chain());
  }

  public static @Nullable Term legalizeType(RuleNode node) {
    Loads loads = new Loads(node);
    return loads.withChain(loads.inLegalType());
  }

  public static @Nullable Term expand(RuleNode node) {
    Loads loads = new Loads(node);
    return loads.withChain(loads.expanded());
  }

  private @Nullable Term withChain(@Nullable Term value) {
    return value == null ? null : node.context().merge(value, pieces.chain());
  }

  private @Nullable Term inLegalType() {
    EVT next = node.types().transformTo(type);
    return switch (node.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          type.isVector() && !has(kind, next)
              ? expanded()
              : pieces.load(kind, next, memory, 0).truncate(type);
      case TYPE_EXPAND_INTEGER ->
          next.bitsGE(memory)
              ? extend(pieces.load(kind, next, memory, 0))
              : next.getSizeInBits() % 8 == 0
                  ? inTwoPieces(next.getSizeInBits(), next)
                  // The halves meet within a byte, so the bytes are divided elsewhere and shifted
                  // into place.
                  : inTwoPieces(Integer.highestOneBit(next.getSizeInBits()), type);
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
    TargetTypes.requireFixed(type);
    if (memory.isVector() && memory.getScalarSizeInBits() % 8 == 0) {
      EVT lane = memory.getScalarType();
      return node.context()
          .vector(
              type, i -> pieces.load(kind, type.getScalarType(), lane, i * lane.getStoreSize()));
    } else if (memory.isVector()) {
      return extend(pieces.load(EVT.getIntegerVT(memory.getSizeInBits())).bitcast(memory));
    } else if (!type.isInteger()) {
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
    Term otherwise = pieces.isMisaligned() ? null : byAnotherLoad();
    return otherwise != null || bits == 8
        ? otherwise
        : inTwoPieces(Integer.highestOneBit(bits - 1), type);
  }

  /** Any load of the same bytes will do, with the extension redone in a register. */
  private @Nullable Term byAnotherLoad() {
    List<EVT> types =
        Stream.of(Stream.of(type, memory), node.types().wider(memory)).flatMap(s -> s).toList();
    for (EVT other : types) {
      for (LoadExtType extension : List.of(kind, EXTLOAD, ZEXTLOAD, SEXTLOAD)) {
        if (has(extension, other) && node.context().canResize(other, type)) {
          Term loaded = pieces.load(extension, other, memory, 0);
          return extend(
              extension == kind
                  ? loaded
                  : loaded.extendInPlace(kind.extension(), memory.getSizeInBits()));
        }
      }
    }
    return null;
  }

  /** The low bits and the rest, each loaded into a type that is either the whole or its half. */
  private @Nullable Term inTwoPieces(int lowBits, EVT each) {
    int highBits = memory.getSizeInBits() - lowBits;
    if (lowBits % 8 != 0) {
      return null;
    }
    Supplier<Term> loadLow =
        () -> pieces.load(ZEXTLOAD, each, EVT.getIntegerVT(lowBits), pieces.offsetOf(0, lowBits));
    Term first = node.context().isLittleEndian() ? loadLow.get() : null;
    Term high =
        pieces.load(kind, each, EVT.getIntegerVT(highBits), pieces.offsetOf(lowBits, highBits));
    Term low = first != null ? first : loadLow.get();
    return each.equals(type) ? low.or(high.shl(lowBits)) : low.join(high);
  }

  private boolean has(LoadExtType extension, EVT value) {
    return node.context().targetSupportsAccess(ISD.LOAD, extension, value, memory);
  }

  private Term extend(Term value) {
    return value.resize(kind.extension(), type);
  }
}
