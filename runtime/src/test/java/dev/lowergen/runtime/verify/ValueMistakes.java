package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.verify.Handlers.handler;
import static dev.lowergen.runtime.verify.Handlers.handlerOf;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.testing.TestMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Handlers that are wrong for a few constants or a few inputs. */
final class ValueMistakes {
  private ValueMistakes() {}

  /** Code for a node with a constant operand. */
  private interface WithConstant {
    @Nullable Term apply(TermNode node, long constant, boolean wrong);
  }

  private static Handlers withConstant(String mistake, ISD opcode, int operand, WithConstant code) {
    return handlerOf(
        mistake,
        opcode,
        MVT.i32,
        (node, wrong) ->
            node.operand(operand)
                .asConstant()
                .map(constant -> code.apply(node, constant.longValue(), wrong))
                .map(node::replaceWith)
                .orElse(Outcome.keep()));
  }

  static List<Handlers> constants() {
    return List.of(
        withConstant(
            "shifts for any divisor",
            ISD.UDIV,
            1,
            (node, c, wrong) ->
                Long.bitCount(c) == 1 || (wrong && c > 0)
                    ? node.operand(0).srl(63 - Long.numberOfLeadingZeros(c))
                    : null),
        withConstant(
            "has a magic number for 10 that is too short",
            ISD.UDIV,
            1,
            (node, c, wrong) ->
                c == 10
                    ? node.operand(0)
                        .apply(
                            ISD.MULHU, node.operand(0).constant(wrong ? 0x1999999aL : 0xcccccccdL))
                        .srl(wrong ? 0 : 3)
                    : null),
        withConstant(
            "takes the least number for a power of two",
            ISD.SDIV,
            1,
            (node, c, wrong) -> {
              Term x = node.operand(0);
              return Long.bitCount(c) == 1 && (wrong || (int) c > 0)
                  ? x.add(x.signMask().and(c - 1)).shift(ISD.SRA, Long.numberOfTrailingZeros(c))
                  : null;
            }),
        withConstant(
            "swaps a constant on the left",
            ISD.SUB,
            0,
            (node, c, wrong) -> wrong ? node.operand(1).add(-c) : node.operand(1).not().add(c + 1)),
        withConstant(
            "takes 2048 for a 12-bit immediate",
            ISD.XOR,
            1,
            (node, c, wrong) ->
                wrong && c == 2048 ? node.operand(0).xor(node.operand(0).constant(-2048)) : null),
        withConstant(
            "does not reduce a constant amount",
            ISD.ROTR,
            1,
            (node, c, wrong) ->
                wrong && c >= 32
                    ? node.operand(0)
                    : node.operand(0).shift(ISD.ROTL, node.operand(1).constant(-c & 31))),
        withConstant(
            "gives the wrong half for 0",
            ISD.FSHR,
            2,
            (node, c, wrong) ->
                c % 32 == 0
                    ? node.operand(wrong ? 0 : 1)
                    : node.operand(0)
                        .shl(32 - (int) (c % 32))
                        .or(node.operand(1).srl((int) (c % 32)))),
        handlerOf(
            "multiplies by any reciprocal",
            ISD.FDIV,
            MVT.f32,
            (node, wrong) -> {
              float c = floatConstant(node.operand(1));
              return c == 2 || (wrong && Math.abs(c) > 1 && Math.abs(c) < 100)
                  ? node.replaceWith(
                      node.operand(0).apply(ISD.FMUL, node.operand(0).constantFP(1 / c)))
                  : Outcome.keep();
            }));
  }

  private static float floatConstant(Term value) {
    return value.value().node().getAttribute() instanceof Attribute.Bits bits
        ? Float.intBitsToFloat(bits.value().intValue())
        : Float.NaN;
  }

  static List<Handlers> edges() {
    return List.of(
        handler(
            "subtracts from zero",
            ISD.FNEG,
            MVT.f32,
            (node, wrong) -> {
              Term x = node.operand(0);
              Term flipped = x.bits().xor(x.bits().constant(1L << 31)).bitcast(MVT.f32);
              return wrong
                  ? x.compare(CondCode.SETUO, x).select(flipped, x.constantFP(0).apply(ISD.FSUB, x))
                  : flipped;
            }),
        handler(
            "does not order the zeros",
            ISD.FMINIMUM,
            MVT.f32,
            (node, wrong) -> {
              Term a = node.operand(0);
              Term b = node.operand(1);
              Term ifEqual = wrong ? b : a.bits().or(b.bits()).bitcast(MVT.f32);
              Term ifNotLess = a.compare(CondCode.SETOEQ, b).select(ifEqual, b);
              return a.compare(CondCode.SETUO, b)
                  .select(a.apply(ISD.FADD, b), a.compare(CondCode.SETOLT, b).select(a, ifNotLess));
            }),
        handlerOf(
            "takes -0 for 0",
            ISD.ConstantFP,
            MVT.f32,
            (node, wrong) -> {
              float c = floatConstant(node.terms().term(node.sdNode().getValue(0)));
              return (wrong ? c == 0 : Float.floatToRawIntBits(c) == 0)
                  ? node.replaceWith(node.terms().constant(0, MVT.i32).bitcast(MVT.f32))
                  : Outcome.keep();
            }),
        handlerOf("divides the least number by -1", ISD.SMULO, MVT.i32, ValueMistakes::byDividing),
        handlerOf(
                "rounds an integer twice",
                ISD.SINT_TO_FP,
                MVT.f32,
                (node, wrong) ->
                    wrong && node.type() == MVT.f32 && node.operand(0).type() == MVT.i64
                        ? node.replaceWith(node.with(MVT.f64, node.operand(0)).convert(MVT.f32))
                        : Outcome.keep())
            .on(tables -> tables.set(LegalizeAction.CUSTOM, MVT.i64, ISD.SINT_TO_FP)),
        handler(
            "rounds a float twice",
            ISD.FP_ROUND,
            MVT.f16,
            (node, wrong) ->
                wrong && node.operand(0).type() == MVT.f64
                    ? node.operand(0).convert(MVT.f32).convert(MVT.f16)
                    : null),
        handler(
            "fuses in a wider type",
            ISD.FMA,
            MVT.f32,
            (node, wrong) ->
                wrong ? node.mapOperands(MVT.f64, x -> x.convert(MVT.f64)).convert(MVT.f32) : null),
        handler(
            "adds a half",
            ISD.FROUND,
            MVT.f32,
            (node, wrong) -> {
              Term x = node.operand(0);
              Term half = x.constantFP(wrong ? 0.5 : Math.nextDown(0.5f));
              return x.apply(ISD.FADD, half.apply(ISD.FCOPYSIGN, x)).apply(ISD.FTRUNC);
            }));
  }

  private static Outcome byDividing(TermNode node, boolean wrong) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    Term product = a.mul(b);
    Term isSmall = b.add(1).compare(CondCode.SETULE, 1); // -1 or 0
    Term quotient = product.apply(ISD.SDIV, isSmall.select(b.constant(1), b));
    Term negatesLeast =
        b.compare(CondCode.SETEQ, -1).and(a.compare(CondCode.SETEQ, Integer.MIN_VALUE));
    Term flag =
        isSmall.select(
            wrong ? isSmall.constant(0) : negatesLeast, quotient.compare(CondCode.SETNE, a));
    return node.replaceWith(product, flag.asTruth(node.sdNode().getValueType(1)));
  }

  static List<Handlers> excuses() {
    Consumer<TestMachine> promoting =
        tables ->
            tables
                .withRegisters(MVT.i16, MVT.f16)
                .set(LEGAL, MVT.f16, ISD.ConstantFP, ISD.FNEG)
                .promote(ISD.FMA, MVT.f16, MVT.f32)
                .promote(ISD.FABS, MVT.f16, MVT.f32);
    return List.of(
        handler(
                "mixes up the operands of a promoted operation",
                ISD.FSUB,
                MVT.f16,
                (node, wrong) -> {
                  Term a = node.operand(wrong ? 1 : 0);
                  return node.operand(wrong ? 0 : 1).apply(ISD.FMA, a.constantFP(-1), a);
                })
            .on(promoting),
        handler(
                "leaves out the sign beside a promotion that quiets NaNs",
                ISD.FCOPYSIGN,
                MVT.f16,
                (node, wrong) -> {
                  Term size = node.operand(0).apply(ISD.FABS).bits();
                  Term sign = node.operand(1).bits().signMask().signExtend(MVT.i16).and(0x8000);
                  return (wrong ? size : size.or(sign)).bitcast(MVT.f16);
                })
            .on(promoting),
        new Handlers(
                "is wrong in the type that it is promoted to",
                ISD.FMA,
                MVT.f16,
                new TestMachine()
                    .withRegisters(MVT.f32)
                    .set(LegalizeAction.CUSTOM, MVT.f32, ISD.FMA),
                (node, wrong) -> wrong ? node.replaceWith(node.operand(2)) : Outcome.keep())
            .on(promoting),
        handler(
            "adds to an immutable list",
            ISD.ABS,
            MVT.i32,
            (node, wrong) -> {
              List<Term> terms = wrong ? node.operands() : new ArrayList<>(node.operands());
              terms.add(terms.get(0).signMask());
              return terms.get(0).negateIf(terms.get(1));
            }),
        handler(
            "sorts an immutable list for one mask",
            ISD.VECTOR_SHUFFLE,
            MVT.v4i32,
            (node, wrong) -> {
              if (wrong && node.sdNode().getMask().equals(List.of(3, 2, 1, 0))) {
                node.sdNode().getMask().sort(null);
              }
              return null;
            }));
  }
}
