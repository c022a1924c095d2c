package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.BitVector;
import java.util.List;

/** Shifts and rotates of one lane. Poison moves with its bits. An amount may have any width. */
final class ShiftMeanings {
  private ShiftMeanings() {}

  static <V extends BitVector<V>> Poisonable<V> left(Poisonable<V> a, Poisonable<V> amount) {
    V places = amount.bits().resize(a.width());
    return a.move(a.type(), v -> v.shiftLeft(places)).poisonIf(isBad(amount, a.width()));
  }

  static <V extends BitVector<V>> Poisonable<V> right(
      Poisonable<V> a, Poisonable<V> amount, boolean signed) {
    V places = amount.bits().resize(a.width());
    return a.move(a.type(), v -> v.shiftRight(places, signed)).poisonIf(isBad(amount, a.width()));
  }

  static <V extends BitVector<V>> Poisonable<V> saturating(
      Poisonable<V> a, Poisonable<V> amount, boolean signed) {
    V shifted = Arithmetic.saturatingShift(a.bits(), amount.bits().resize(a.width()), signed);
    return Poisonable.of(a.type(), shifted, a.isPoison().or(isBad(amount, a.width())));
  }

  /** The high half of both shifted left, or the low half of both shifted right. */
  static <V extends BitVector<V>> Poisonable<V> funnel(
      Poisonable<V> high, Poisonable<V> low, Poisonable<V> amount, boolean left) {
    V number = asNumber(amount);
    V places = number.remainder(number.constant(high.width()), false).resize(high.width());
    V rest = places.constant(high.width()).subtract(places);
    V up = left ? places : rest;
    V down = left ? rest : places;
    return new Poisonable<>(
            high.type(),
            high.bits().shiftLeft(up).or(low.bits().shiftRight(down, false)),
            high.poison().shiftLeft(up).or(low.poison().shiftRight(down, false)))
        .poisonIf(amount.isPoison());
  }

  /** The two halves that are the operands of a shift in parts, as one integer. */
  static <V extends BitVector<V>> Poisonable<V> whole(List<Poisonable<V>> operands) {
    return Poisonable.join(EVT.getIntegerVT(2 * operands.get(0).width()), operands.subList(0, 2));
  }

  /** Whether an amount or an index is poison, or is not below a limit. */
  static <V extends BitVector<V>> V isBad(Poisonable<V> amount, int limit) {
    V number = asNumber(amount);
    return amount.isPoison().or(number.isLessThan(number.constant(limit), false).not());
  }

  /** An amount or an index at a width that can hold any {@code int}, to compare it with one. */
  private static <V extends BitVector<V>> V asNumber(Poisonable<V> amount) {
    return amount.bits().extend(Math.max(amount.width(), Integer.SIZE), false);
  }
}
