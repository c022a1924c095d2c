package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Does an operation on the two halves of an expanded integer. */
final class Halves {
  private Halves() {}

  static @Nullable Term apply(Site n, EVT illegal) {
    if (n.opcode() == ISD.SETCC) {
      return n.answer(Comparisons.ofHalves(n.node().getCondCode(), n.a(), n.b()));
    } else if (!illegal.equals(n.type())) {
      return null;
    }
    Term a = n.a();
    return switch (n.opcode()) {
      case AND, OR, XOR ->
          a.low().apply(n.opcode(), n.b().low()).join(a.high().apply(n.opcode(), n.b().high()));
      case FREEZE -> a.low().apply(ISD.FREEZE).join(a.high().apply(ISD.FREEZE));
      case SELECT -> a.select(n.b().low(), n.c().low()).join(a.select(n.b().high(), n.c().high()));
      case ADD, SUB -> hasCarries(n) ? chained(n, n.opcode()).result(0) : sum(n.opcode(), a, n.b());
      case UADDO, USUBO, UADDO_CARRY, USUBO_CARRY ->
          hasCarries(n) ? chained(n, Overflows.plain(n.opcode())) : null;
      case MUL, UMUL_LOHI, MULHU -> Multiplication.ofHalves(n);
      case SHL, SRL, SRA -> Shifts.ofHalves(n);
      case SIGN_EXTEND_INREG -> inRegister(a, n.node().getInnerType().getSizeInBits());
      default ->
          n.signature() == Signature.INTEGER_UNARY || n.opcode() == ISD.BSWAP
              ? BitCounts.ofHalves(n)
              : null;
    };
  }

  private static boolean hasCarries(Site n) {
    boolean adds =
        n.opcode() == ISD.ADD || n.opcode() == ISD.UADDO || n.opcode() == ISD.UADDO_CARRY;
    return n.context()
        .has(adds ? ISD.UADDO_CARRY : ISD.USUBO_CARRY, n.types().nearestLegal(n.type()));
  }

  private static Term chained(Site n, ISD plain) {
    // Poison spoils a plain sum only from its bit upwards, but all of a sum that gives a carry.
    boolean isPlain = n.opcode() == plain;
    Term a = isPlain ? Poison.freeze(n.a()) : n.a();
    Term b = isPlain ? Poison.freeze(n.b()) : n.b();
    EVT half = a.low().type();
    List<EVT> types = List.of(half, n.types().truth(half));
    ISD carrying = plain == ISD.ADD ? ISD.UADDO_CARRY : ISD.USUBO_CARRY;
    Term low =
        n.signature() == Signature.CARRY
            ? n.context().node(carrying, types, Attribute.NONE, a.low(), b.low(), n.c())
            : n.context()
                .node(
                    plain == ISD.ADD ? ISD.UADDO : ISD.USUBO,
                    types,
                    Attribute.NONE,
                    a.low(),
                    b.low());
    Term high =
        n.context().node(carrying, types, Attribute.NONE, a.high(), b.high(), low.result(1));
    return n.node().getNumValues() == 1
        ? low.join(high)
        : n.withFlag(low.join(high), high.result(1));
  }

  private static Term sum(ISD opcode, Term a, Term b) {
    Term low = a.low().apply(opcode, b.low());
    Term carry =
        opcode == ISD.ADD ? low.compare(SETULT, a.low()) : a.low().compare(SETULT, b.low());
    return low.join(a.high().apply(opcode, b.high()).apply(opcode, carry.asNumber(low.type())));
  }

  private static Term inRegister(Term a, int bits) {
    int half = a.width() / 2;
    if (bits > half) {
      return a.low().join(a.high().extendInPlace(ISD.SIGN_EXTEND, bits - half));
    }
    Term low = a.low().extendInPlace(ISD.SIGN_EXTEND, bits);
    return low.join(low.signMask());
  }
}
