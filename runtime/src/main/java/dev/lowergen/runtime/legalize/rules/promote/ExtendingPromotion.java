package dev.lowergen.runtime.legalize.rules.promote;

import static dev.lowergen.runtime.ISD.ANY_EXTEND;
import static dev.lowergen.runtime.ISD.SIGN_EXTEND;
import static dev.lowergen.runtime.ISD.ZERO_EXTEND;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.rules.integer.FixedPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Extends the operands, does the operation in the wider type, and narrows the result. It serves
 * promoted types and Promote cells alike.
 */
public record ExtendingPromotion(RuleNode node, EVT from, EVT to) {

  /** Null if the opcode has no such rule, and so is to be expanded at its own width. */
  public static @Nullable Term apply(RuleNode node, EVT from, EVT to) {
    ExtendingPromotion promotion = new ExtendingPromotion(node, from, to);
    if (node.signature() == Signature.SELECT_CC || node.signature() == Signature.BR_CC) {
      return promotion.selectOrBranch();
    }
    return !node.signature().isLaneWise() && node.opcode() != ISD.FREEZE
        ? null
        : from.isInteger() ? promotion.integers() : promotion.floats();
  }

  private Term widen(Term value, ISD extension) {
    // The simplifier would take the wider value out of its wrapper too, but only in a further step.
    if (extension == ANY_EXTEND && value.is(ISD.TRUNCATE) && value.operand(0).type().equals(to)) {
      return value.operand(0);
    }
    return from.isInteger() ? value.resize(extension, to) : value.convert(to);
  }

  private Term narrow(Term value) {
    return from.isInteger() ? value.truncate(from) : value.convert(from);
  }

  private @Nullable Term floats() {
    boolean converts =
        node.signature() == Signature.FLOAT_EXTEND
            || node.signature() == Signature.INTEGER_TO_FLOAT;
    // A FREEZE needs no wider type, and that would quiet a signalling NaN. It would also take a
    // subnormal number out of its class.
    return converts
            || node.opcode() == ISD.FREEZE
            || node.opcode() == ISD.IS_FPCLASS
            || node.opcode().has(Property.ROUNDS_AT_EACH_STEP)
        ? null
        : widenOperands(node.opcode(), ANY_EXTEND, 0);
  }

  /**
   * {@code SELECT_CC} or {@code BR_CC}: widens the values that it picks, or else those it compares.
   */
  private Term selectOrBranch() {
    List<Term> operands = new ArrayList<>(node.operands());
    if (node.type().equals(from)) {
      Stream.of(2, 3).forEach(i -> operands.set(i, widen(operands.get(i), ANY_EXTEND)));
      return narrow(node.with(List.of(to), operands));
    }
    int first = node.opcode() == ISD.BR_CC ? 1 : 0;
    ISD extension = TruthValues.extensionFor(node.sdNode().getCondCode());
    Stream.of(first, first + 1).forEach(i -> operands.set(i, widen(operands.get(i), extension)));
    return node.with(node.sdNode().getValueTypes(), operands);
  }

  private @Nullable Term integers() {
    int added = to.getScalarSizeInBits() - from.getScalarSizeInBits();
    boolean isResult = node.type().equals(from);
    return switch (node.opcode()) {
      // The routine takes a C int. Once a vector is extended, nothing shows that its lanes fit one.
      case FPOWI -> from.isVector() ? null : widenOperands(node.opcode(), SIGN_EXTEND, 0);
      case UINT_TO_FP, FP_TO_UINT -> {
        ISD signed = Promotion.signedForm(node.opcode());
        yield widenOperands(
            node.context().targetSupports(signed, to)
                    || !node.context().targetSupports(node.opcode(), to)
                ? signed
                : node.opcode(),
            ZERO_EXTEND,
            0);
      }
      case SELECT, VSELECT -> isResult ? widenOperands(node.opcode(), ANY_EXTEND, 1) : null;
      case SETCC ->
          node.with(
              node.type(),
              widen(node.operand(0), TruthValues.extensionFor(node.sdNode().getCondCode())),
              widen(node.operand(1), TruthValues.extensionFor(node.sdNode().getCondCode())));
      case SHL, SRL, SRA ->
          isResult
              ? narrow(
                  widen(node.operand(0), node.opcode().extension())
                      .shift(node.opcode(), node.operand(1)))
              : null;
      case CTLZ -> narrow(widen(node.operand(0), ZERO_EXTEND).apply(ISD.CTLZ).add(-added));
      case CTLS -> narrow(widen(node.operand(0), SIGN_EXTEND).apply(ISD.CTLS).add(-added));
      case CTLZ_ZERO_UNDEF ->
          narrow(widen(node.operand(0), ANY_EXTEND).shl(added).apply(ISD.CTLZ_ZERO_UNDEF));
      case CTTZ_ZERO_UNDEF ->
          narrow(Poison.freeze(widen(node.operand(0), ANY_EXTEND)).apply(node.opcode()));
      case CTTZ ->
          narrow(
              Poison.freeze(widen(node.operand(0), ANY_EXTEND))
                  .or(node.context().constant(Bits.bit(node.width()), to))
                  .apply(ISD.CTTZ_ZERO_UNDEF));
      case BSWAP, BITREVERSE ->
          node.opcode() == ISD.BSWAP && added % 8 != 0
              ? null
              : narrow(widen(node.operand(0), ANY_EXTEND).apply(node.opcode()).srl(added));
      case MULHS, MULHU -> highProduct(ISD.MUL, node.width(), added);
      case CLMULH -> highProduct(ISD.CLMUL, node.width(), added);
      case CLMULR -> highProduct(ISD.CLMUL, node.width() - 1, added);
      case TRUNCATE_SSAT_S, TRUNCATE_SSAT_U, TRUNCATE_USAT_U ->
          isResult ? null : widenOperands(node.opcode(), node.opcode().extension(), 0);
      case SMULFIX, UMULFIX, SMULFIXSAT, UMULFIXSAT, SDIVFIX, UDIVFIX, SDIVFIXSAT, UDIVFIXSAT ->
          isResult ? FixedPoint.promote(node, to) : null;
      case UADDSAT ->
          narrow(
              onExtendedOperands(ISD.ADD, ZERO_EXTEND)
                  .apply(ISD.UMIN, node.context().constant(Bits.ones(node.width()), to)));
      case SADDSAT, SSUBSAT ->
          narrow(onExtendedOperands(node.opcode().base(), SIGN_EXTEND).clampSigned(node.width()));
      case SADDO, UADDO, SSUBO, USUBO, SADDO_CARRY, UADDO_CARRY, SSUBO_CARRY, USUBO_CARRY ->
          isResult ? overflow() : null;
      case SMULO, UMULO -> isResult && added >= node.width() ? overflow() : null;
      case SIGN_EXTEND_INREG ->
          isResult
              ? narrow(
                  widen(node.operand(0), ANY_EXTEND)
                      .extendInPlace(
                          SIGN_EXTEND, node.sdNode().getInnerType().getScalarSizeInBits()))
              : null;
      case SIGN_EXTEND, ZERO_EXTEND, ANY_EXTEND ->
          narrow(node.operand(0).resize(node.opcode(), to));
      default ->
          node.opcode().has(Property.WIDENS)
              ? widenOperands(node.opcode(), node.opcode().extension(), 0)
              : null;
    };
  }

  /** Widens each operand from {@code first} on that has the type, and narrows each such result. */
  private Term widenOperands(ISD opcode, ISD extension, int first) {
    Term[] operands = new Term[node.sdNode().getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      Term operand = node.operand(i);
      operands[i] = i >= first && operand.type().equals(from) ? widen(operand, extension) : operand;
    }
    List<EVT> results = node.mapTypes(type -> type.equals(from) ? to : type);
    Term wide = node.context().node(opcode, results, node.sdNode().getAttribute(), operands);
    return node.mapResults(wide, (value, type) -> type.equals(from) ? narrow(value) : value);
  }

  private Term onExtendedOperands(ISD opcode, ISD extension) {
    return widen(node.operand(0), extension).apply(opcode, widen(node.operand(1), extension));
  }

  /** An operation that gives the bits of a whole product from some place upwards. */
  private Term highProduct(ISD product, int place, int added) {
    ISD opcode = node.opcode();
    ISD extension = opcode.extension();
    return narrow(
        added >= node.width()
            ? onExtendedOperands(product, extension).srl(place)
            : widen(node.operand(0), ANY_EXTEND)
                .shl(added)
                .apply(opcode, widen(node.operand(1), extension)));
  }

  /** The wide result is exact, so there is an overflow if it does not survive narrowing. */
  private Term overflow() {
    ISD extension = node.opcode().extension();
    ISD plain = node.opcode().base();
    Term exact = onExtendedOperands(plain, extension);
    exact =
        node.signature() == Signature.CARRY
            ? exact.apply(plain, node.operand(2).asNumber(to))
            : exact;
    return node.withFlag(
        narrow(exact), exact.compare(CondCode.SETNE, exact.extendInPlace(extension, node.width())));
  }
}
