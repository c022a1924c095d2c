package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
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
  static Outcome select(TermNode node) {
    if (!node.hasLegalTypes()) {
      return Outcome.generic();
    }
    List<Term> ifTrue = Registers.of(node.operand(1));
    List<Term> ifFalse = Registers.of(node.operand(2));
    return node.replaceWith(
        Registers.as(node.type(), i -> node.operand(0).select(ifTrue.get(i), ifFalse.get(i))));
  }

  static Outcome build(TermNode node) {
    if (!node.hasLegalTypes()) {
      return Outcome.generic();
    }
    List<Term> given = node.operands();
    IntFunction<Term> lane =
        i -> i < given.size() ? given.get(i) : node.terms().undef(node.operand(0).type());
    EVT pair = node.type().changeLaneCount(2);
    return node.replaceWith(
        node.type().equals(pair)
            ? pack(node.operand(0), lane.apply(1)).bitcast(pair)
            : byPairs(node.type(), first -> node.terms().vector(pair, i -> lane.apply(first + i))));
  }

  private static Term pack(Term low, Term high) {
    Term bottom = low.bits().anyExtend(MVT.i32).and(0xFFFF);
    Term top = high.bits().anyExtend(MVT.i32).shl(16);
    return high.is(ISD.UNDEF) ? bottom : low.is(ISD.UNDEF) ? top : bottom.or(top);
  }

  /** Concatenation, insertion and extraction, where they cut no register in two. */
  static Outcome subvector(TermNode node) {
    int first =
        node.opcode() == ISD.CONCAT_VECTORS
            ? 0
            : node.operand(node.sdNode().getNumOperands() - 1)
                .asConstant()
                .orElseThrow()
                .intValue();
    if (!node.hasLegalTypes() || node.operand(0).width() >= Registers.BITS || first % 2 != 0) {
      return Outcome.generic();
    }
    List<Term> registers = new ArrayList<>(Registers.of(node.operand(0)));
    switch (node.opcode()) {
      case CONCAT_VECTORS ->
          node.operands().stream().skip(1).map(Registers::of).forEach(registers::addAll);
      case INSERT_SUBVECTOR ->
          Collections.copy(
              registers.subList(first / 2, registers.size()), Registers.of(node.operand(1)));
      case EXTRACT_SUBVECTOR -> registers.subList(0, first / 2).clear();
      default -> throw new IllegalArgumentException(node.opcode() + " has no subvector");
    }
    return node.replaceWith(Registers.as(node.type(), registers::get));
  }

  static Outcome shuffle(TermNode node) {
    return node.hasLegalTypes()
        ? node.replaceWith(byPairs(node.type(), first -> shuffled(node, first)))
        : Outcome.generic();
  }

  /** Two lanes of a shuffle. If they share a register already, it is taken whole. */
  private static Term shuffled(TermNode node, int first) {
    List<Integer> from = node.sdNode().getMask().subList(first, first + 2);
    int count = node.type().getLaneCount();
    int low = from.get(0);
    if (low % 2 == 0 && from.get(1) == low + 1) {
      return node.operand(low / count).lanes(low % count, 2);
    }
    return node.terms()
        .vector(
            node.type().changeLaneCount(2),
            i ->
                from.get(i) == Attribute.Mask.UNDEFINED
                    ? node.terms().undef(node.type().getScalarType())
                    : node.operand(from.get(i) / count).lane(from.get(i) % count));
  }

  /** A lane-wise operation, as one packed instruction for each pair of lanes. */
  static Outcome splitIntoPairs(TermNode node) {
    if (!node.hasLegalTypes() || node.type().getLaneCount() == 2) {
      return Outcome.generic();
    }
    EVT pair = node.type().changeLaneCount(2);
    return node.replaceWith(
        byPairs(node.type(), first -> node.mapOperands(pair, operand -> operand.lanes(first, 2))));
  }

  /** Two packed shifts if there are such, and otherwise a {@code v_bfe_i32} for each lane. */
  static Outcome signExtendInRegister(TermNode node) {
    if (!node.type().isVector() || node.tables().isOperationLegalOrCustom(ISD.SRA, node.type())) {
      return Outcome.generic();
    }
    int bits = node.sdNode().getInnerType().getScalarSizeInBits();
    return node.replaceWith(
        node.terms()
            .vector(
                node.type(), i -> node.operand(0).lane(i).extendInPlace(ISD.SIGN_EXTEND, bits)));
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
