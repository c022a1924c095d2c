package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.Handlers.handler;
import static dev.lowergen.runtime.verify.Handlers.handlerOf;
import static dev.lowergen.runtime.verify.Handlers.hook;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Handlers and hooks that are wrong only for some operands or types. */
final class ShapeMistakes {
  private ShapeMistakes() {}

  static List<Handlers> operands() {
    return List.of(
        shuffle(
            "splats from the first vector alone",
            (mask, wrong) ->
                mask.get(0) >= 0 && Set.copyOf(mask).size() == 1
                    ? Collections.nCopies(4, wrong ? mask.get(0) % 4 : mask.get(0))
                    : null),
        shuffle(
            "reverses only each half",
            (mask, wrong) ->
                mask.equals(List.of(3, 2, 1, 0)) ? wrong ? List.of(1, 0, 3, 2) : mask : null),
        shuffle(
            "knows an interleaving by three lanes",
            (mask, wrong) ->
                mask.subList(0, 3).equals(List.of(0, 4, 1)) && (wrong || mask.get(3) == 5)
                    ? List.of(0, 4, 1, 5)
                    : null),
        handler(
            "rotates the wrong way for the same operand twice",
            ISD.FSHR,
            MVT.i32,
            (node, wrong) ->
                node.operand(0).equals(node.operand(1))
                    ? node.operand(0).shift(wrong ? ISD.ROTL : ISD.ROTR, node.operand(2))
                    : null),
        handlerOf(
            "takes x - x for 0",
            ISD.FSUB,
            MVT.f32,
            (node, wrong) ->
                node.operand(0).equals(node.operand(1))
                        && (wrong || node.sdNode().hasFlag(NodeFlag.NNAN))
                    ? node.replaceWith(node.operand(0).constantFP(0))
                    : Outcome.keep()),
        handler(
            "extends the result with zeros",
            ISD.UCMP,
            MVT.i64,
            (node, wrong) -> {
              Term a = node.operand(0);
              Term b = node.operand(1);
              EVT own = a.type();
              return a.compare(CondCode.SETUGT, b)
                  .asNumber(own)
                  .sub(a.compare(CondCode.SETULT, b).asNumber(own))
                  .resize(wrong ? ISD.ZERO_EXTEND : ISD.SIGN_EXTEND, node.type());
            }),
        handler(
            "compares in the type of the result",
            ISD.SELECT_CC,
            MVT.i32,
            (node, wrong) -> {
              UnaryOperator<Term> read =
                  x -> wrong && x.type() == MVT.i64 ? x.truncate(node.type()) : x;
              return read.apply(node.operand(0))
                  .compare(node.sdNode().getCondCode(), read.apply(node.operand(1)))
                  .select(node.operand(2), node.operand(3));
            }),
        handlerOf(
            "takes one lane of a constant for all",
            ISD.SHL,
            MVT.v4i32,
            (node, wrong) ->
                wrong
                        && node.operand(1).is(ISD.BUILD_VECTOR)
                        && node.operand(1)
                            .operand(0)
                            .asConstant()
                            .equals(Optional.of(BigInteger.ONE))
                    ? node.replaceWith(node.operand(0).add(node.operand(0)))
                    : Outcome.keep()));
  }

  private static Handlers shuffle(
      String mistake, BiFunction<List<Integer>, Boolean, @Nullable List<Integer>> reading) {
    return handler(
        mistake,
        ISD.VECTOR_SHUFFLE,
        MVT.v4i32,
        (node, wrong) -> {
          List<Integer> mask = reading.apply(node.sdNode().getMask(), wrong);
          return mask == null
              ? null
              : node.terms()
                  .vector(node.type(), i -> node.operand(mask.get(i) / 4).lane(mask.get(i) % 4));
        });
  }

  /** Code for a node whose first operand has a given opcode. */
  private interface Fold {
    @Nullable Term apply(TermNode node, Term inner, boolean wrong);
  }

  private static Handlers fold(String mistake, ISD outer, ISD inner, MVT type, Fold fold) {
    return hook(
        mistake,
        outer,
        type,
        (node, wrong) ->
            node.operand(0).is(inner) ? fold.apply(node, node.operand(0), wrong) : null);
  }

  static List<Handlers> combines() {
    return List.of(
        fold(
            "cancels two shifts",
            ISD.SRL,
            ISD.SHL,
            MVT.i32,
            (node, shl, wrong) -> {
              int places = amount(shl);
              return places > 0 && places == amount(self(node))
                  ? shl.operand(0).and(Bits.ones(node.width() - (wrong ? 0 : places)))
                  : null;
            }),
        fold(
            "adds amounts past the width",
            ISD.SHL,
            ISD.SHL,
            MVT.i32,
            (node, shl, wrong) -> {
              int sum = amount(shl) + amount(self(node));
              return amount(shl) > 0 && amount(self(node)) > 0 && (wrong || sum < node.width())
                  ? shl.operand(0).shift(ISD.SHL, shl.operand(1).constant(sum))
                  : null;
            }),
        fold(
            "makes a rotation of two different values",
            ISD.OR,
            ISD.SHL,
            MVT.i32,
            (node, shl, wrong) -> {
              Term srl = node.operand(1);
              return srl.is(ISD.SRL)
                      && amount(shl) > 0
                      && amount(shl) + amount(srl) == node.width()
                      && (wrong || shl.operand(0).equals(srl.operand(0)))
                  ? shl.operand(0).shift(ISD.ROTL, shl.operand(1))
                  : null;
            }),
        fold(
            "cancels an extension and a truncation",
            ISD.ZERO_EXTEND,
            ISD.TRUNCATE,
            MVT.i32,
            (node, low, wrong) ->
                low.operand(0).type().equals(node.type())
                    ? low.operand(0).and(Bits.ones(wrong ? node.width() : low.width()))
                    : null),
        fold(
            "takes any extension for one with zeros",
            ISD.AND,
            ISD.LOAD,
            MVT.i32,
            (node, loaded, wrong) -> {
              LoadSDNode load = (LoadSDNode) loaded.value().node();
              LoadExtType extension = load.getAccess().orElseThrow().extension();
              BigInteger mask = Bits.ones(load.getMemoryVT().getScalarSizeInBits());
              return node.operand(1).asConstant().equals(Optional.of(mask))
                      && (extension == LoadExtType.ZEXTLOAD
                          || (wrong && extension == LoadExtType.EXTLOAD))
                  ? loaded
                  : null;
            }),
        fold(
            "takes any less-than for a signed one",
            ISD.SELECT,
            ISD.SETCC,
            MVT.i32,
            (node, test, wrong) -> {
              CondCode code = test.value().node().getCondCode();
              return node.type().isInteger()
                      && test.operand(0).equals(node.operand(1))
                      && test.operand(1).equals(node.operand(2))
                      && (code == CondCode.SETLT || (wrong && code == CondCode.SETULT))
                      && node.terms().dag().getCombineLevel() == CombineLevel.BEFORE_LEGALIZING
                  ? node.operand(1).apply(ISD.SMIN, node.operand(2))
                  : null;
            }),
        fold(
            "inverts a comparison of floats as one of integers",
            ISD.XOR,
            ISD.SETCC,
            MVT.i32,
            (node, test, wrong) -> {
              Term a = test.operand(0);
              CondCode code = test.value().node().getCondCode();
              CondCode inverse = code.inverse(wrong || a.type().isInteger());
              return !node.type().isVector()
                      && node.operand(1).asConstant().equals(Optional.of(BigInteger.ONE))
                  ? node.terms()
                      .node(
                          ISD.SETCC,
                          node.type(),
                          new Attribute.Condition(inverse),
                          a,
                          test.operand(1))
                  : null;
            }),
        fold(
            "compares a difference that wraps",
            ISD.SETCC,
            ISD.SUB,
            MVT.i32,
            (node, difference, wrong) ->
                node.sdNode().getCondCode() == CondCode.SETLT
                        && node.operand(1).asConstant().equals(Optional.of(BigInteger.ZERO))
                        && (wrong || difference.value().node().hasFlag(NodeFlag.NSW))
                    ? node.with(node.type(), difference.operand(0), difference.operand(1))
                    : null),
        fold(
            "fuses without leave",
            ISD.FADD,
            ISD.FMUL,
            MVT.f32,
            (node, product, wrong) ->
                wrong || node.sdNode().hasFlag(NodeFlag.CONTRACT)
                    ? product.operand(0).apply(ISD.FMA, product.operand(1), node.operand(1))
                    : null),
        fold(
            "loses the sign of a zero",
            ISD.FNEG,
            ISD.FSUB,
            MVT.f32,
            (node, difference, wrong) ->
                wrong || node.sdNode().hasFlag(NodeFlag.NSZ)
                    ? difference.operand(1).apply(ISD.FSUB, difference.operand(0))
                    : null),
        fold(
            "reads an inserted lane at any index",
            ISD.EXTRACT_VECTOR_ELT,
            ISD.INSERT_VECTOR_ELT,
            MVT.v4i32,
            (node, insertion, wrong) ->
                node.type().equals(insertion.type().getScalarType())
                        && node.type().equals(insertion.operand(1).type())
                        && (wrong || insertion.operand(2).equals(node.operand(1)))
                    ? insertion.operand(1)
                    : null),
        fold(
            "regroups after legalizing",
            ISD.SUB,
            ISD.SUB,
            MVT.i32,
            (node, inner, wrong) ->
                node.terms().dag().getCombineLevel() == CombineLevel.AFTER_LEGALIZING
                    ? inner
                        .operand(0)
                        .sub(inner.operand(1).apply(wrong ? ISD.XOR : ISD.ADD, node.operand(1)))
                    : null));
  }

  private static Term self(TermNode node) {
    return node.terms().term(node.sdNode().getValue(0));
  }

  /** That of a shift; -1 unless it is a constant in range. */
  private static int amount(Term shift) {
    return shift
        .operand(1)
        .asConstant()
        .filter(places -> places.compareTo(BigInteger.valueOf(shift.width())) < 0)
        .map(BigInteger::intValue)
        .orElse(-1);
  }
}
