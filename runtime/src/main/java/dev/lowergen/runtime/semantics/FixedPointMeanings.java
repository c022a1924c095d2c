package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import java.util.List;

/**
 * Products and quotients of fixed-point numbers. LLVM's IR lets them round either way. Its
 * expansions round down, and so do these.
 */
record FixedPointMeanings<V extends BitVector<V>>(Algebra<V> algebra) {

  Poisonable<V> evaluate(Operation operation, List<Poisonable<V>> in) {
    boolean signed = operation.isSigned();
    boolean divides = operation.opcode().has(Property.DIVIDES);
    int width = in.get(0).width();
    // One bit more than a product needs holds the quotient of the least number and -1.
    int exactWidth = 2 * width + 1;
    V a = in.get(0).bits().extend(exactWidth, signed);
    V b = in.get(1).bits().extend(exactWidth, signed);
    V scale = in.get(2).bits().resize(exactWidth);
    if (divides) {
      algebra.undefinedIf(in.get(1).isPoison(), "division by poison");
      algebra.undefinedIf(b.isZero(), "division by zero");
    }
    V exact = divides ? quotient(a.shiftLeft(scale), b) : a.multiply(b).shiftRight(scale, true);

    V isPoison = in.get(0).isPoison().or(in.get(1).isPoison());
    V nearest = Arithmetic.narrowed(exact, width, signed);
    if (operation.opcode().base() != operation.opcode()) {
      return Poisonable.of(operation.type(), nearest, isPoison);
    }
    V overflows = nearest.extend(exactWidth, signed).isEqualTo(exact).not();
    return Poisonable.of(
        operation.type(), exact.resize(width), divides ? isPoison.or(overflows) : isPoison);
  }

  private V quotient(V a, V b) {
    V wasRoundedUp = a.xor(b).isNegative().andNot(a.remainder(b, true).isZero());
    return a.divide(b, true).subtract(wasRoundedUp.resize(a.width()));
  }
}
