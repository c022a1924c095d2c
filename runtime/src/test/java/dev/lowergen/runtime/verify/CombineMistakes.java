package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.Handlers.hook;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import java.util.List;
import java.util.stream.Stream;

/** Hooks for patterns of several nodes, each of which leaves out one test. */
final class CombineMistakes {
  private CombineMistakes() {}

  static List<Handlers> all() {
    return List.of(
        hook(
            "drops a mask that is one bit short",
            ISD.AND,
            MVT.i32,
            (node, wrong) -> {
              Term shifted = node.operand(0);
              if (!shifted.is(ISD.SRL)) {
                return null;
              }
              return shifted
                  .operand(1)
                  .asConstant()
                  .filter(n -> n.bitLength() < 6)
                  .filter(
                      n ->
                          Handlers.isConstant(
                                  node.operand(1), 0xffffffffL >>> n.intValue() >>> (wrong ? 1 : 0))
                              && node.type() == MVT.i32)
                  .map(n -> shifted)
                  .orElse(null);
            }),
        hook(
            "tests any mask as a single bit",
            ISD.SETCC,
            MVT.i32,
            (node, wrong) -> {
              Term masked = node.operand(0);
              boolean matches =
                  node.sdNode().getCondCode() == CondCode.SETEQ
                      && masked.is(ISD.AND)
                      && !masked.type().isVector()
                      && masked.operand(1).equals(node.operand(1))
                      && node.operand(1)
                          .asConstant()
                          .filter(c -> c.bitCount() == 1 || (wrong && c.signum() > 0))
                          .isPresent();
              return matches ? masked.compare(CondCode.SETNE, 0).asTruth(node.type()) : null;
            }),
        hook(
            "takes any arithmetic shift for a sign",
            ISD.SUB,
            MVT.i32,
            (node, wrong) -> {
              Term flipped = node.operand(0);
              Term sign = node.operand(1);
              boolean matches =
                  flipped.is(ISD.XOR)
                      && sign.is(ISD.SRA)
                      && flipped.operand(1).equals(sign)
                      && flipped.operand(0).equals(sign.operand(0))
                      && (wrong || Handlers.isConstant(sign.operand(1), node.width() - 1));
              return matches ? sign.operand(0).apply(ISD.ABS) : null;
            }),
        hook(
            "takes a signed product for an unsigned one",
            ISD.TRUNCATE,
            MVT.i32,
            (node, wrong) -> {
              Term shifted = node.operand(0);
              if (node.type() != MVT.i32
                  || shifted.type() != MVT.i64
                  || !shifted.is(ISD.SRL)
                  || !Handlers.isConstant(shifted.operand(1), 32)
                  || !shifted.operand(0).is(ISD.MUL)) {
                return null;
              }
              Term a = shifted.operand(0).operand(0);
              Term b = shifted.operand(0).operand(1);
              boolean matches =
                  Stream.of(a, b)
                      .allMatch(
                          factor ->
                              (factor.is(ISD.ZERO_EXTEND) || (wrong && factor.is(ISD.SIGN_EXTEND)))
                                  && factor.operand(0).type() == MVT.i32);
              return matches ? a.operand(0).apply(ISD.MULHU, b.operand(0)) : null;
            }),
        hook(
            "takes any constant for the count of 0",
            ISD.SELECT,
            MVT.i32,
            (node, wrong) -> {
              Term test = node.operand(0);
              Term count = node.operand(2);
              boolean matches =
                  test.is(ISD.SETCC)
                      && test.value().node().getCondCode() == CondCode.SETEQ
                      && Handlers.isConstant(test.operand(1), 0)
                      && count.is(ISD.CTTZ)
                      && count.operand(0).equals(test.operand(0))
                      && (wrong
                          ? node.operand(1).asConstant().isPresent()
                          : Handlers.isConstant(node.operand(1), node.width()));
              return matches ? count : null;
            }),
        hook(
            "adds masks that overlap",
            ISD.OR,
            MVT.i32,
            (node, wrong) -> {
              Term a = node.operand(0);
              Term b = node.operand(1);
              if (!a.is(ISD.AND) || !b.is(ISD.AND)) {
                return null;
              }
              return a.operand(1)
                  .asConstant()
                  .flatMap(
                      one ->
                          b.operand(1)
                              .asConstant()
                              .filter(other -> wrong || one.and(other).signum() == 0))
                  .map(other -> a.add(b))
                  .orElse(null);
            }),
        hook(
            "exchanges the ends of an empty range",
            ISD.UMIN,
            MVT.i32,
            (node, wrong) -> {
              Term raised = node.operand(0);
              if (!raised.is(ISD.UMAX)) {
                return null;
              }
              return raised
                  .operand(1)
                  .asConstant()
                  .flatMap(
                      low ->
                          node.operand(1)
                              .asConstant()
                              .filter(high -> wrong || low.compareTo(high) <= 0))
                  .map(
                      high ->
                          raised
                              .operand(0)
                              .apply(ISD.UMIN, node.operand(1))
                              .apply(ISD.UMAX, raised.operand(1)))
                  .orElse(null);
            }),
        hook(
            "truncates a float through an integer",
            ISD.SINT_TO_FP,
            MVT.f32,
            (node, wrong) -> {
              Term whole = node.operand(0);
              if (!whole.is(ISD.FP_TO_SINT)
                  || whole.operand(0).type() != node.type()
                  || node.type() != MVT.f32) {
                return null;
              }
              Term truncated = whole.operand(0).apply(ISD.FTRUNC);
              return wrong ? truncated : truncated.apply(ISD.FADD, truncated.constantFP(0));
            }),
        hook(
            "narrows a volatile load",
            ISD.AND,
            MVT.i32,
            (node, wrong) -> {
              if (!(node.operand(0).value().node() instanceof LoadSDNode load)
                  || load.getMemoryVT() != MVT.i32
                  || node.type() != MVT.i32
                  || !node.operand(0).value().hasOneUse()
                  || !Handlers.isConstant(node.operand(1), 0xff)
                  || (!wrong && load.getMemOperand().flags().contains(MemOperand.Flag.VOLATILE))) {
                return null;
              }
              SelectionDAG dag = node.terms().dag();
              SDNode narrow =
                  dag.getExtLoad(
                      LoadExtType.ZEXTLOAD,
                      MVT.i32,
                      load.getChain(),
                      load.getBasePtr(),
                      MVT.i8,
                      load.getMemOperand());
              dag.replaceAllUsesWith(load.getValue(1), narrow.getValue(1));
              return node.terms().term(narrow.getValue(0));
            }));
  }
}
