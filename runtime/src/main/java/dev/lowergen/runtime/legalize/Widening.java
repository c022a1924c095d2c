package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.ISD.ANY_EXTEND;
import static dev.lowergen.runtime.ISD.SIGN_EXTEND;
import static dev.lowergen.runtime.ISD.ZERO_EXTEND;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Promotion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Does an operation in wider lanes. It serves promoted types and Promote cells alike. */
record Widening(Site n, EVT from, EVT to) {

  static @Nullable Term apply(Site n, EVT from, EVT to) {
    Widening widening = new Widening(n, from, to);
    if (n.signature() == Signature.SELECT_CC || n.signature() == Signature.BR_CC) {
      return Selects.widen(widening);
    }
    return !n.signature().isLaneWise() && n.opcode() != ISD.FREEZE
        ? null
        : from.isInteger() ? widening.integers() : widening.floats();
  }

  /** The extension that keeps a comparison's answer. */
  static ISD extensionFor(CondCode code) {
    return code.isSigned() ? SIGN_EXTEND : ZERO_EXTEND;
  }

  Term widen(Term value, ISD extension) {
    return from.isInteger() ? value.resize(extension, to) : value.convert(to);
  }

  Term narrow(Term value) {
    return from.isInteger() ? value.truncate(from) : value.convert(from);
  }

  private @Nullable Term floats() {
    return switch (n.opcode()) {
      case FP_EXTEND, FP_ROUND, SINT_TO_FP, UINT_TO_FP, FP16_TO_FP, BF16_TO_FP, FMAD -> null;
      default -> uniformly(n.opcode(), ANY_EXTEND, 0);
    };
  }

  private @Nullable Term integers() {
    int added = to.getScalarSizeInBits() - from.getScalarSizeInBits();
    boolean givesIt = n.type().equals(from);
    return switch (n.opcode()) {
      case ADD,
          SUB,
          MUL,
          AND,
          OR,
          XOR,
          FREEZE,
          FP_TO_SINT,
          FP_TO_SINT_SAT,
          FP_TO_UINT_SAT,
          LROUND,
          LLROUND,
          LRINT,
          LLRINT,
          FGETSIGN,
          FP_TO_FP16,
          FP_TO_BF16 ->
          uniformly(n.opcode(), ANY_EXTEND, 0);
      case SDIV,
          SREM,
          SDIVREM,
          SMIN,
          SMAX,
          ABS,
          AVGFLOORS,
          AVGCEILS,
          ABDS,
          SCMP,
          SINT_TO_FP,
          FLDEXP ->
          uniformly(n.opcode(), SIGN_EXTEND, 0);
      // The routine takes 32 bits, and in a vector it would no longer show that these fit.
      case FPOWI -> from.isVector() ? null : uniformly(n.opcode(), SIGN_EXTEND, 0);
      case UDIV,
          UREM,
          UDIVREM,
          UMIN,
          UMAX,
          USUBSAT,
          AVGFLOORU,
          AVGCEILU,
          ABDU,
          UCMP,
          CTPOP,
          PARITY,
          FP16_TO_FP,
          BF16_TO_FP ->
          uniformly(n.opcode(), ZERO_EXTEND, 0);
      case UINT_TO_FP, FP_TO_UINT -> {
        ISD signed = Promotion.signedForm(n.opcode());
        yield uniformly(
            n.context().has(signed, to) || !n.context().has(n.opcode(), to) ? signed : n.opcode(),
            ZERO_EXTEND,
            0);
      }
      case SELECT, VSELECT -> givesIt ? uniformly(n.opcode(), ANY_EXTEND, 1) : null;
      case SETCC ->
          n.with(
              n.type(),
              widen(n.a(), extensionFor(n.node().getCondCode())),
              widen(n.b(), extensionFor(n.node().getCondCode())));
      case SHL, SRL, SRA ->
          givesIt
              ? narrow(widen(n.a(), Shifts.extensionFor(n.opcode())).shift(n.opcode(), n.b()))
              : null;
      case CTLZ -> narrow(widen(n.a(), ZERO_EXTEND).apply(ISD.CTLZ).add(-added));
      case CTLZ_ZERO_UNDEF ->
          narrow(widen(n.a(), ANY_EXTEND).shl(added).apply(ISD.CTLZ_ZERO_UNDEF));
      case CTTZ_ZERO_UNDEF -> narrow(Poison.freeze(widen(n.a(), ANY_EXTEND)).apply(n.opcode()));
      case CTTZ ->
          narrow(
              Poison.freeze(widen(n.a(), ANY_EXTEND))
                  .or(n.context().constant(Bits.bit(n.width()), to))
                  .apply(ISD.CTTZ_ZERO_UNDEF));
      case BSWAP, BITREVERSE -> narrow(widen(n.a(), ANY_EXTEND).apply(n.opcode()).srl(added));
      case MULHS, MULHU -> highProduct(n.opcode(), added);
      case UADDSAT ->
          narrow(
              exactly(ISD.ADD, ZERO_EXTEND)
                  .apply(ISD.UMIN, n.context().constant(Bits.ones(n.width()), to)));
      case SADDSAT, SSUBSAT ->
          narrow(
              Arithmetic.clamp(
                  exactly(n.opcode() == ISD.SADDSAT ? ISD.ADD : ISD.SUB, SIGN_EXTEND), n.width()));
      case SADDO, UADDO, SSUBO, USUBO, SADDO_CARRY, UADDO_CARRY, SSUBO_CARRY, USUBO_CARRY ->
          givesIt ? overflow() : null;
      case SMULO, UMULO -> givesIt && added >= n.width() ? overflow() : null;
      case SIGN_EXTEND_INREG ->
          givesIt
              ? narrow(
                  widen(n.a(), ANY_EXTEND)
                      .extendInPlace(SIGN_EXTEND, n.node().getInnerType().getScalarSizeInBits()))
              : null;
      case SIGN_EXTEND, ZERO_EXTEND, ANY_EXTEND -> narrow(n.a().resize(n.opcode(), to));
      default -> null;
    };
  }

  /** Widens each operand from {@code first} on that has the type, and narrows each such result. */
  private Term uniformly(ISD opcode, ISD extension, int first) {
    Term[] operands = n.operands().toArray(Term[]::new);
    for (int i = first; i < operands.length; i++) {
      operands[i] = operands[i].type().equals(from) ? widen(operands[i], extension) : operands[i];
    }
    List<EVT> results =
        n.node().getValueTypes().stream().map(type -> type.equals(from) ? to : type).toList();
    Term wide = n.context().node(opcode, results, n.node().getAttribute(), operands);
    return n.mapResults(wide, (value, type) -> type.equals(from) ? narrow(value) : value);
  }

  private Term exactly(ISD opcode, ISD extension) {
    return widen(n.a(), extension).apply(opcode, widen(n.b(), extension));
  }

  private Term highProduct(ISD opcode, int added) {
    ISD extension = opcode == ISD.MULHS ? SIGN_EXTEND : ZERO_EXTEND;
    return narrow(
        added >= n.width()
            ? exactly(ISD.MUL, extension).srl(n.width())
            : widen(n.a(), ANY_EXTEND).shl(added).apply(opcode, widen(n.b(), extension)));
  }

  /** The wide result is exact, so there is an overflow if it does not survive narrowing. */
  private Term overflow() {
    ISD extension = Overflows.isSigned(n.opcode()) ? SIGN_EXTEND : ZERO_EXTEND;
    ISD plain = Overflows.plain(n.opcode());
    Term exact = exactly(plain, extension);
    exact = n.signature() == Signature.CARRY ? exact.apply(plain, n.c().asNumber(to)) : exact;
    return n.withFlag(
        narrow(exact), exact.compare(CondCode.SETNE, exact.extendInPlace(extension, n.width())));
  }
}
