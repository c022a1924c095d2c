package dev.lowergen.runtime.legalize.rules.vector;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a scalar into narrower pieces and joins them again, in the order of their addresses. */
public final class BitPacking {
  private BitPacking() {}

  /** A scalar as pieces of another type, through a short vector if the machine has that. */
  public static List<Term> divide(Term scalar, EVT piece) {
    int count = scalar.width() / piece.getSizeInBits();
    EVT vector = EVT.getVectorVT(piece, count);
    TargetTypes types = RuleContext.of(scalar).types();
    return count > 1 && types.isLegal(vector) && types.isLegal(scalar.type())
        ? IntStream.range(0, count).mapToObj(scalar.bitcast(vector)::lane).toList()
        : divideByShifts(scalar, piece);
  }

  /** The reverse of {@link #divide}. */
  public static Term join(List<Term> pieces, EVT scalar) {
    RuleContext context = RuleContext.of(pieces.get(0));
    EVT vector = EVT.getVectorVT(pieces.get(0).type(), pieces.size());
    return pieces.size() > 1 && context.types().isLegal(vector) && context.types().isLegal(scalar)
        ? context.vector(vector, pieces::get).bitcast(scalar)
        : joinByShifts(pieces, scalar);
  }

  public static List<Term> divideByShifts(Term scalar, EVT piece) {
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
                    .srl(width * place(RuleContext.of(scalar), i, count))
                    .truncate(piece.changeTypeToInteger())
                    .bitcast(piece))
        .toList();
  }

  public static Term joinByShifts(List<Term> pieces, EVT scalar) {
    if (pieces.size() == 1) {
      return pieces.get(0).bitcast(scalar);
    }
    RuleContext context = RuleContext.of(pieces.get(0));
    Term bits = context.constant(0, scalar.changeTypeToInteger());
    for (int i = 0; i < pieces.size(); i++) {
      Term piece = pieces.get(i).bits();
      bits =
          bits.or(
              piece.zeroExtend(bits.type()).shl(piece.width() * place(context, i, pieces.size())));
    }
    return bits.bitcast(scalar);
  }

  private static int place(RuleContext context, int index, int count) {
    return context.isLittleEndian() ? index : count - 1 - index;
  }
}
