package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.memory.StackTemporary;
import dev.lowergen.runtime.legalize.rules.vector.BitPacking;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Bitcasts with an illegal type on either side. A bitcast means a store and a load, so pieces are
 * handled in the order of their addresses: a vector's first lane, and a big-endian integer's top.
 */
final class IllegalBitcasts {
  private IllegalBitcasts() {}

  static Term legalizeType(RuleNode node) {
    TargetTypes types = node.types();
    Term a = node.operand(0);
    EVT from = a.type();
    EVT to = node.type();
    if (types.isSoft(from)) {
      return a.operand(0).bitcast(to);
    } else if (types.isSoft(to)) {
      return a.bitcast(to.changeTypeToInteger()).bitcast(to);
    } else if (hasHalves(types, from) && hasHalves(types, to)) {
      boolean swapped = !node.context().isLittleEndian() && from.isVector() != to.isVector();
      Term first = a.low().bitcast(types.transformTo(to));
      Term second = a.high().bitcast(types.transformTo(to));
      return swapped ? second.join(first) : first.join(second);
    } else if (types.action(from) == TYPE_WIDEN_VECTOR
        && types.action(to) == TYPE_WIDEN_VECTOR
        && types.transformTo(from).getSizeInBits() == types.transformTo(to).getSizeInBits()) {
      return RegisterParts.padded(a, types.transformTo(from).getLaneCount())
          .bitcast(types.transformTo(to))
          .lanes(0, to.getLaneCount());
    } else if ((!from.isVector() && !to.isVector())
        || lacks(node, ISD.EXTRACT_VECTOR_ELT, from)
        || lacks(node, ISD.BUILD_VECTOR, to)) {
      return StackTemporary.bitcast(node.context(), a, to);
    }
    EVT piece =
        EVT.getIntegerVT(
            BigInteger.valueOf(a.width()).gcd(BigInteger.valueOf(node.width())).intValue());
    List<Term> pieces =
        IntStream.range(0, from.getLaneCount())
            .boxed()
            .flatMap(i -> BitPacking.divideByShifts(a.lane(i), piece).stream())
            .toList();
    int each = node.width() / piece.getSizeInBits();
    IntFunction<Term> lane =
        i -> BitPacking.joinByShifts(pieces.subList(i * each, (i + 1) * each), to.getScalarType());
    return to.isVector() ? node.context().vector(to, lane) : lane.apply(0);
  }

  private static boolean hasHalves(TargetTypes types, EVT type) {
    return types.action(type) == TYPE_EXPAND_INTEGER || types.action(type) == TYPE_SPLIT_VECTOR;
  }

  /** Whether a legal vector has no direct way in or out for its lanes. */
  private static boolean lacks(RuleNode node, ISD access, EVT type) {
    return type.isVector() && node.isLegal(type) && !node.context().targetSupports(access, type);
  }
}
