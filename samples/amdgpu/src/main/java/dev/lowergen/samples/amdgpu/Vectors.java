package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Vectors whose lanes share registers, moved a register at a time. The lanes of an illegal vector
 * end up in a register each, so there the generic rules mostly do better.
 */
final class Vectors {
  private Vectors() {}

  /** One {@code v_cndmask_b32} for each register. This serves i64 too. */
  static Outcome select(Site n) {
    if (!n.hasLegalTypes()) {
      return Outcome.generic();
    }
    List<Term> ifTrue = Registers.of(n.b());
    List<Term> ifFalse = Registers.of(n.c());
    return Site.replace(Registers.as(n.type(), i -> n.a().select(ifTrue.get(i), ifFalse.get(i))));
  }

  static Outcome build(Site n) {
    if (!n.hasLegalTypes()) {
      return Outcome.generic();
    }
    List<Term> given = n.operands();
    IntFunction<Term> lane = i -> i < given.size() ? given.get(i) : n.terms().undef(n.a().type());
    EVT pair = n.type().changeLaneCount(2);
    return Site.replace(
        n.type().equals(pair)
            ? pack(n.a(), lane.apply(1)).bitcast(pair)
            : byPairs(n.type(), first -> n.terms().vector(pair, i -> lane.apply(first + i))));
  }

  private static Term pack(Term low, Term high) {
    Term bottom = low.bits().anyExtend(MVT.i32).and(0xFFFF);
    Term top = high.bits().anyExtend(MVT.i32).shl(16);
    return high.is(ISD.UNDEF) ? bottom : low.is(ISD.UNDEF) ? top : bottom.or(top);
  }

  /** Concatenation, insertion and extraction, where they cut no register in two. */
  static Outcome subvector(Site n) {
    int first =
        n.opcode() == ISD.CONCAT_VECTORS
            ? 0
            : n.operand(n.node().getNumOperands() - 1).asConstant().orElseThrow().intValue();
    if (!n.hasLegalTypes() || n.a().width() >= Registers.BITS || first % 2 != 0) {
      return Outcome.generic();
    }
    List<Term> registers = new ArrayList<>(Registers.of(n.a()));
    switch (n.opcode()) {
      case CONCAT_VECTORS ->
          n.operands().stream().skip(1).map(Registers::of).forEach(registers::addAll);
      case INSERT_SUBVECTOR ->
          Collections.copy(registers.subList(first / 2, registers.size()), Registers.of(n.b()));
      default -> registers.subList(0, first / 2).clear();
    }
    return Site.replace(Registers.as(n.type(), registers::get));
  }

  static Outcome shuffle(Site n) {
    return n.hasLegalTypes()
        ? Site.replace(byPairs(n.type(), first -> shuffled(n, first)))
        : Outcome.generic();
  }

  /** Two lanes of a shuffle. If they share a register already, it is taken whole. */
  private static Term shuffled(Site n, int first) {
    List<Integer> from = n.node().getMask().subList(first, first + 2);
    int count = n.type().getLaneCount();
    int low = from.get(0);
    if (low % 2 == 0 && from.get(1) == low + 1) {
      return n.operand(low / count).lanes(low % count, 2);
    }
    return n.terms()
        .vector(
            n.type().changeLaneCount(2),
            i ->
                from.get(i) == Attribute.Mask.UNDEFINED
                    ? n.terms().undef(n.type().getScalarType())
                    : n.operand(from.get(i) / count).lane(from.get(i) % count));
  }

  /** A lane-wise operation, as one packed instruction for each pair of lanes. */
  static Outcome splitIntoPairs(Site n) {
    if (!n.hasLegalTypes() || n.type().getLaneCount() == 2) {
      return Outcome.generic();
    }
    EVT pair = n.type().changeLaneCount(2);
    return Site.replace(
        byPairs(n.type(), first -> n.again(pair, operand -> operand.lanes(first, 2))));
  }

  /** Two packed shifts if there are such, and otherwise a {@code v_bfe_i32} for each lane. */
  static Outcome signExtendInRegister(Site n) {
    if (!n.type().isVector() || n.tables().isOperationLegalOrCustom(ISD.SRA, n.type())) {
      return Outcome.generic();
    }
    int bits = n.node().getInnerType().getScalarSizeInBits();
    return Site.replace(
        n.terms().vector(n.type(), i -> n.a().lane(i).extendInPlace(ISD.SIGN_EXTEND, bits)));
  }

  /** The vector whose pairs a function gives, from the number of their first lane. */
  private static Term byPairs(EVT type, IntFunction<Term> pair) {
    Term[] pairs =
        IntStream.range(0, type.getLaneCount() / 2)
            .mapToObj(i -> pair.apply(2 * i))
            .toArray(Term[]::new);
    return pairs[0].terms().node(ISD.CONCAT_VECTORS, type, pairs);
  }
}
