package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.Handlers.handler;
import static dev.lowergen.runtime.verify.Handlers.handlerOf;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import java.util.List;
import java.util.Set;

/** Well-known formulas, each with a slip that shows on few inputs or few constants. */
final class FormulaMistakes {
  private FormulaMistakes() {}

  static List<Handlers> integers() {
    return List.of(
        handler(
            "negates the least number",
            ISD.SSUBSAT,
            MVT.i32,
            (node, wrong) ->
                wrong ? node.operand(0).apply(ISD.SADDSAT, node.operand(1).negate()) : null),
        handler(
            "takes the size of a difference that wraps",
            ISD.ABDS,
            MVT.i32,
            (node, wrong) -> {
              Term a = node.operand(0);
              Term b = node.operand(1);
              return wrong
                  ? a.sub(b).apply(ISD.ABS)
                  : a.apply(ISD.SMAX, b).sub(a.apply(ISD.SMIN, b));
            }),
        handler(
            "keeps five bits of a count of 32",
            ISD.CTPOP,
            MVT.i64,
            (node, wrong) -> {
              Term low = node.operand(0).truncate(MVT.i32).apply(ISD.CTPOP);
              Term high = node.operand(0).srl(32).truncate(MVT.i32).apply(ISD.CTPOP);
              return low.add(high.and(wrong ? 31 : 63)).zeroExtend(MVT.i64);
            }),
        handlerOf(
            "misses the carry out of ones plus a carry",
            ISD.UADDO_CARRY,
            MVT.i32,
            (node, wrong) -> {
              Term a = node.operand(0);
              Term partial = a.add(node.operand(1));
              Term sum = partial.add(node.operand(2).asNumber(MVT.i32));
              Term carry =
                  wrong
                      ? sum.compare(CondCode.SETULT, a)
                      : partial
                          .compare(CondCode.SETULT, a)
                          .or(sum.compare(CondCode.SETULT, partial));
              return node.replaceWith(sum, carry.asTruth(node.sdNode().getValueType(1)));
            }),
        handler(
            "adds one to the greatest constant",
            ISD.SETCC,
            MVT.i32,
            (node, wrong) -> {
              Term limit = node.operand(1);
              boolean fits =
                  limit
                      .asConstant()
                      .filter(c -> wrong || c.intValue() != Integer.MAX_VALUE)
                      .isPresent();
              return fits && node.sdNode().getCondCode() == CondCode.SETLE
                  ? node.operand(0).compare(CondCode.SETLT, limit.add(1)).asTruth(node.type())
                  : Handlers.kept(node);
            }),
        handler(
            "has a wrong entry in a table of factors",
            ISD.MUL,
            MVT.i32,
            (node, wrong) -> {
              Term x = node.operand(0);
              Term nine = x.shl(3).add(x);
              return Handlers.isConstant(node.operand(1), 81)
                  ? nine.shl(wrong ? 2 : 3).add(nine)
                  : Handlers.kept(node);
            }),
        handler(
            "takes a multiple of 4096 for an upper immediate",
            ISD.AND,
            MVT.i64,
            (node, wrong) ->
                node.operand(1)
                    .asConstant()
                    .filter(c -> c.getLowestSetBit() >= 12 && c.bitLength() <= (wrong ? 32 : 31))
                    .map(
                        c ->
                            node.with(
                                MVT.i64, node.operand(0), node.operand(1).constant(c.intValue())))
                    .orElse(Handlers.kept(node))),
        handler(
            "promises that a negation does not wrap",
            ISD.SUB,
            MVT.i32,
            (node, wrong) ->
                node.terms()
                    .term(
                        node.terms()
                            .dag()
                            .getNode(
                                ISD.ADD,
                                List.of(MVT.i32),
                                List.of(
                                    node.operand(0).value(), node.operand(1).not().add(1).value()),
                                Attribute.NONE,
                                wrong ? node.sdNode().getFlags() : Set.of())
                            .getValue(0))),
        handler(
                "tells a splat by its ends",
                ISD.BUILD_VECTOR,
                MVT.v4i32,
                (node, wrong) -> {
                  List<SDValue> lanes = node.sdNode().getOperands();
                  boolean isSplat =
                      lanes.get(0).equals(lanes.get(3)) && (wrong || Set.copyOf(lanes).size() == 1);
                  return isSplat
                      ? node.terms().node(ISD.SPLAT_VECTOR, MVT.v4i32, node.operand(0))
                      : Handlers.kept(node);
                })
            .on(tables -> tables.set(LegalizeAction.LEGAL, MVT.v4i32, ISD.SPLAT_VECTOR)));
  }

  static List<Handlers> floats() {
    return List.of(
        handler(
            "takes 2^63 for a signed number",
            ISD.FP_TO_UINT,
            MVT.i64,
            (node, wrong) -> {
              Term x = node.operand(0);
              if (x.type() != MVT.f64) {
                return null;
              }
              Term half = x.constantFP(0x1p63);
              Term large = node.terms().node(ISD.FP_TO_SINT, MVT.i64, x.apply(ISD.FSUB, half));
              return x.compare(wrong ? CondCode.SETOLE : CondCode.SETOLT, half)
                  .select(
                      node.terms().node(ISD.FP_TO_SINT, MVT.i64, x),
                      large.xor(large.constant(Long.MIN_VALUE)));
            }),
        handler(
                "halves without a sticky bit",
                ISD.UINT_TO_FP,
                MVT.f32,
                (node, wrong) -> {
                  Term x = node.operand(0);
                  if (node.type() != MVT.f32 || x.type() != MVT.i64) {
                    return null;
                  }
                  Term half =
                      node.terms()
                          .node(ISD.SINT_TO_FP, MVT.f32, wrong ? x.srl(1) : x.srl(1).or(x.and(1)));
                  return x.compare(CondCode.SETLT, 0)
                      .select(
                          half.apply(ISD.FADD, half),
                          node.terms().node(ISD.SINT_TO_FP, MVT.f32, x));
                })
            .on(tables -> tables.set(LegalizeAction.CUSTOM, MVT.i64, ISD.UINT_TO_FP)),
        handler(
            "adds 2^52 to a number that is whole already",
            ISD.FRINT,
            MVT.f64,
            (node, wrong) -> {
              Term x = node.operand(0);
              Term size = x.apply(ISD.FABS);
              Term magic = x.constantFP(0x1p52);
              Term rounded =
                  size.apply(ISD.FADD, magic).apply(ISD.FSUB, magic).apply(ISD.FCOPYSIGN, x);
              return size.compare(CondCode.SETOLT, x.constantFP(wrong ? 0x1p53 : 0x1p52))
                  .select(rounded, x);
            }),
        handler(
            "takes a signalling NaN for an infinity",
            ISD.IS_FPCLASS,
            MVT.f32,
            (node, wrong) -> {
              Term size = node.operand(0).bits().and(0x7fffffff);
              return Handlers.isConstant(node.operand(1), 3)
                  ? size.compare(CondCode.SETUGT, wrong ? 0x7fbfffff : 0x7f800000)
                      .asTruth(node.type())
                  : null;
            }));
  }
}
