package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Integer extensions, truncations and pairs. These are where promoted values are cleaned up. */
final class Resizes {
  static final List<ISD> EXTENSIONS = List.of(ISD.ANY_EXTEND, ISD.ZERO_EXTEND, ISD.SIGN_EXTEND);

  private Resizes() {}

  static @Nullable Term retype(Site n) {
    Types types = n.types();
    Term a = n.a();
    EVT type = n.type();
    ISD extension = n.opcode() == ISD.TRUNCATE ? ISD.ANY_EXTEND : n.opcode();
    if (types.action(a.type()) == TYPE_PROMOTE_INTEGER) {
      return Carriers.promoted(a).extendInPlace(extension, a.width()).resize(extension, type);
    } else if (types.action(type) == TYPE_PROMOTE_INTEGER) {
      return a.resize(extension, types.next(type)).truncate(type);
    } else if (type.isVector()) {
      return Lanes.retype(n, n.isLegal(type) ? a.type() : type);
    } else if (n.opcode() == ISD.TRUNCATE) {
      return a.low().truncate(type);
    }
    Term low = a.resize(extension, types.next(type));
    return low.join(
        extension == ISD.SIGN_EXTEND
            ? low.signMask()
            : extension == ISD.ZERO_EXTEND ? low.constant(0) : n.context().undef(low.type()));
  }

  static @Nullable Term retypePair(Site n) {
    boolean onlyIndexIsIllegal =
        n.opcode() == ISD.EXTRACT_ELEMENT && n.types().action(n.a().type()) == TYPE_EXPAND_INTEGER;
    return onlyIndexIsIllegal ? null : expand(n);
  }

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    EVT type = n.type();
    return switch (n.opcode()) {
      case BUILD_PAIR -> a.zeroExtend(type).or(n.b().anyExtend(type).shl(a.width()));
      case EXTRACT_ELEMENT -> a.srl(Simplifier.isZero(n.b()) ? 0 : n.width()).truncate(type);
      case SIGN_EXTEND_INREG -> {
        int above = n.width() - n.node().getInnerType().getScalarSizeInBits();
        yield a.shl(above).shift(ISD.SRA, above);
      }
      case TRUNCATE ->
          type.isVector()
              ? null
              : n.width() == 1
                  ? a.and(1).compare(CondCode.SETNE, 0).asTruth(type)
                  : Stack.narrow(n.context(), a, type);
      default -> extension(n);
    };
  }

  private static @Nullable Term extension(Site n) {
    for (ISD other : EXTENSIONS) {
      if (n.has(other)) {
        return n.a().resize(other, n.type()).extendInPlace(n.opcode(), n.a().width());
      }
    }
    if (n.a().width() == 1 && (!n.type().isVector() || n.has(ISD.VSELECT))) {
      Term zero = n.context().constant(0, n.type());
      return Poison.freeze(n.a())
          .select(zero.constant(n.opcode() == ISD.SIGN_EXTEND ? -1 : 1), zero);
    }
    return n.type().isVector() ? null : Stack.widen(n.context(), n.opcode(), n.a(), n.type());
  }
}
