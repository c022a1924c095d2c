package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Bitcasts with an illegal type on either side. A bitcast means a store and a load, so pieces are
 * handled in the order of their addresses: a vector's first lane, and a big-endian integer's top.
 */
final class Bitcasts {
  private Bitcasts() {}

  static Term retype(Site n) {
    Types types = n.types();
    Term a = n.a();
    EVT from = a.type();
    EVT to = n.type();
    if (types.isSoft(from)) {
      return a.operand(0).bitcast(to);
    } else if (types.isSoft(to)) {
      return a.bitcast(to.changeTypeToInteger()).bitcast(to);
    } else if (hasHalves(types, from) && hasHalves(types, to)) {
      boolean swapped = !n.context().isLittleEndian() && from.isVector() != to.isVector();
      Term first = a.low().bitcast(types.next(to));
      Term second = a.high().bitcast(types.next(to));
      return swapped ? second.join(first) : first.join(second);
    } else if (types.action(from) == TYPE_WIDEN_VECTOR
        && types.action(to) == TYPE_WIDEN_VECTOR
        && types.next(from).getSizeInBits() == types.next(to).getSizeInBits()) {
      return Carriers.padded(a, types.next(from).getLaneCount())
          .bitcast(types.next(to))
          .lanes(0, to.getLaneCount());
    } else if ((!from.isVector() && !to.isVector())
        || lacks(n, ISD.EXTRACT_VECTOR_ELT, from)
        || lacks(n, ISD.BUILD_VECTOR, to)) {
      return Stack.bitcast(n.context(), a, to);
    }
    EVT piece =
        EVT.getIntegerVT(
            BigInteger.valueOf(a.width()).gcd(BigInteger.valueOf(n.width())).intValue());
    List<Term> pieces =
        IntStream.range(0, from.getLaneCount())
            .boxed()
            .flatMap(i -> byShifts(a.lane(i), piece).stream())
            .toList();
    int each = n.width() / piece.getSizeInBits();
    IntFunction<Term> lane =
        i -> byShifts(pieces.subList(i * each, (i + 1) * each), to.getScalarType());
    return to.isVector() ? n.context().vector(to, lane) : lane.apply(0);
  }

  private static boolean hasHalves(Types types, EVT type) {
    return types.action(type) == TYPE_EXPAND_INTEGER || types.action(type) == TYPE_SPLIT_VECTOR;
  }

  /** Whether a legal vector has no direct way in or out for its lanes. */
  private static boolean lacks(Site n, ISD access, EVT type) {
    return type.isVector() && n.isLegal(type) && !n.context().has(access, type);
  }

  /** A scalar as pieces of another type, through a short vector if the machine has that. */
  static List<Term> divide(Term scalar, EVT piece) {
    int count = scalar.width() / piece.getSizeInBits();
    EVT vector = EVT.getVectorVT(piece, count);
    Types types = scalar.terms().types();
    return count > 1 && types.isLegal(vector) && types.isLegal(scalar.type())
        ? IntStream.range(0, count).mapToObj(scalar.bitcast(vector)::lane).toList()
        : byShifts(scalar, piece);
  }

  /** The reverse of {@link #divide}. */
  static Term join(List<Term> pieces, EVT scalar) {
    Terms terms = pieces.get(0).terms();
    EVT vector = EVT.getVectorVT(pieces.get(0).type(), pieces.size());
    return pieces.size() > 1 && terms.types().isLegal(vector) && terms.types().isLegal(scalar)
        ? terms.vector(vector, pieces::get).bitcast(scalar)
        : byShifts(pieces, scalar);
  }

  static List<Term> byShifts(Term scalar, EVT piece) {
    int width = piece.getSizeInBits();
    int count = scalar.width() / width;
    if (count == 1) {
      return List.of(scalar.bitcast(piece));
    }
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                scalar
                    .bits()
                    .srl(width * place(scalar.terms(), i, count))
                    .truncate(piece.changeTypeToInteger())
                    .bitcast(piece))
        .toList();
  }

  static Term byShifts(List<Term> pieces, EVT scalar) {
    if (pieces.size() == 1) {
      return pieces.get(0).bitcast(scalar);
    }
    Terms terms = pieces.get(0).terms();
    Term bits = terms.constant(0, scalar.changeTypeToInteger());
    for (int i = 0; i < pieces.size(); i++) {
      Term piece = pieces.get(i).bits();
      bits =
          bits.or(
              piece.zeroExtend(bits.type()).shl(piece.width() * place(terms, i, pieces.size())));
    }
    return bits.bitcast(scalar);
  }

  private static int place(Terms terms, int index, int count) {
    return terms.isLittleEndian() ? index : count - 1 - index;
  }
}
