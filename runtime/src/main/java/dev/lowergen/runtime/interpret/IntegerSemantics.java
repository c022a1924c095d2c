package dev.lowergen.runtime.interpret;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Integer operations on one lane. */
final class IntegerSemantics {
  private IntegerSemantics() {}

  static Value unary(ISD opcode, Value a, Junk junk) {
    int width = a.width();
    BigInteger x = a.bits();
    if (opcode == ISD.BSWAP || opcode == ISD.BITREVERSE) {
      return reverse(a, opcode == ISD.BSWAP ? 8 : 1);
    } else if (a.isPoison()) {
      return Value.poison(a.type());
    } else if (x.signum() == 0
        && (opcode == ISD.CTLZ_ZERO_UNDEF || opcode == ISD.CTTZ_ZERO_UNDEF)) {
      return junk.value(a.type());
    }
    return switch (opcode) {
      case ABS -> Value.of(a.type(), a.signed().abs());
      case CTPOP -> Value.of(a.type(), x.bitCount());
      case PARITY -> Value.of(a.type(), x.bitCount() % 2);
      case CTLZ, CTLZ_ZERO_UNDEF -> Value.of(a.type(), width - x.bitLength());
      default -> Value.of(a.type(), x.signum() == 0 ? width : x.getLowestSetBit());
    };
  }

  /** Reverses the order of groups of so many bits. */
  static Value reverse(Value a, int group) {
    List<Value> groups = new ArrayList<>();
    for (int at = a.width() - group; at >= 0; at -= group) {
      groups.add(a.slice(EVT.getIntegerVT(group), at));
    }
    return Value.join(a.type(), groups);
  }

  /**
   * Poison is tracked bit by bit, as unknown bits would be in hardware: a known bit decides an AND
   * or an OR, and a sum is poison only from its lowest poison bit upwards.
   */
  static Value binary(ISD opcode, Value a, Value b) {
    BigInteger either = a.poison().or(b.poison());
    BigInteger poison =
        either.signum() == 0
            ? ZERO
            : switch (opcode) {
              case AND -> either.and(a.bits().or(a.poison())).and(b.bits().or(b.poison()));
              case OR -> either.andNot(a.bits()).andNot(b.bits());
              case XOR -> either;
              case ADD, SUB, MUL -> either.or(either.negate());
              default -> ONE.negate();
            };
    return new Value(a.type(), compute(opcode, a, b), poison);
  }

  private static BigInteger compute(ISD opcode, Value a, Value b) {
    BigInteger x = a.bits();
    BigInteger y = b.bits();
    int width = a.width();
    return switch (opcode) {
      case ADD -> x.add(y);
      case SUB -> x.subtract(y);
      case MUL -> x.multiply(y);
      case AND -> x.and(y);
      case OR -> x.or(y);
      case XOR -> x.xor(y);
      case MULHU -> x.multiply(y).shiftRight(width);
      case MULHS -> a.signed().multiply(b.signed()).shiftRight(width);
      case UDIV -> x.divide(divisor(b).bits());
      case UREM -> x.mod(divisor(b).bits());
      case SDIV -> dividend(a, b).divide(divisor(b).signed());
      case SREM -> dividend(a, b).remainder(divisor(b).signed());
      case UMIN -> x.min(y);
      case UMAX -> x.max(y);
      case SMIN -> a.signed().min(b.signed());
      case SMAX -> a.signed().max(b.signed());
      case UADDSAT -> clamp(x.add(y), width, false);
      case USUBSAT -> clamp(x.subtract(y), width, false);
      case SADDSAT -> clamp(a.signed().add(b.signed()), width, true);
      case SSUBSAT -> clamp(a.signed().subtract(b.signed()), width, true);
      case AVGFLOORU -> x.add(y).shiftRight(1);
      case AVGCEILU -> x.add(y).add(ONE).shiftRight(1);
      case AVGFLOORS -> a.signed().add(b.signed()).shiftRight(1);
      case AVGCEILS -> a.signed().add(b.signed()).add(ONE).shiftRight(1);
      case ABDU -> x.subtract(y).abs();
      case ABDS -> a.signed().subtract(b.signed()).abs();
      default -> throw new IllegalArgumentException(opcode + " is no integer operation");
    };
  }

  private static Value divisor(Value b) {
    if (b.isPoison() || b.bits().signum() == 0) {
      throw new UndefinedBehaviorException("division by " + (b.isPoison() ? "poison" : "zero"));
    }
    return b;
  }

  private static BigInteger dividend(Value a, Value b) {
    if (!a.isPoison()
        && a.bits().equals(Bits.bit(a.width() - 1))
        && b.bits().equals(Bits.ones(b.width()))) {
      throw new UndefinedBehaviorException("division of the least number by -1");
    }
    return a.signed();
  }

  static BigInteger clamp(BigInteger number, int width, boolean signed) {
    return signed
        ? number.max(Bits.bit(width - 1).negate()).min(Bits.ones(width - 1))
        : number.max(ZERO).min(Bits.ones(width));
  }

  static Value shift(ISD opcode, Value a, Value amount) {
    int width = a.width();
    if (opcode == ISD.ROTL || opcode == ISD.ROTR) {
      return funnel(opcode == ISD.ROTL, a, a, amount);
    } else if (amount.isPoison() || amount.bits().compareTo(BigInteger.valueOf(width)) >= 0) {
      return Value.poison(a.type());
    }
    int by = amount.bits().intValue();
    return switch (opcode) {
      case SHL -> new Value(a.type(), a.bits().shiftLeft(by), a.poison().shiftLeft(by));
      case SRL -> a.slice(a.type(), by);
      case SRA -> signExtend(a.slice(EVT.getIntegerVT(width - by), by), a.type());
      default -> {
        boolean signed = opcode == ISD.SSHLSAT;
        BigInteger exact = (signed ? a.signed() : a.bits()).shiftLeft(by);
        yield a.isPoison()
            ? Value.poison(a.type())
            : Value.of(a.type(), clamp(exact, width, signed));
      }
    };
  }

  static Value funnel(boolean left, Value high, Value low, Value amount) {
    int width = high.width();
    int by = amount.bits().mod(BigInteger.valueOf(width)).intValue();
    int position = left ? width - by : by;
    Value upper =
        new Value(
            high.type(),
            high.bits().shiftLeft(width - position),
            high.poison().shiftLeft(width - position));
    return amount.isPoison()
        ? Value.poison(high.type())
        : binary(ISD.OR, upper, low.slice(low.type(), position));
  }

  static Value signExtend(Value a, EVT to) {
    return new Value(to, a.signed(), Bits.signed(a.poison(), a.width()));
  }

  /** The exact result of an operation that reports overflow. */
  static BigInteger exact(ISD opcode, Value a, Value b, boolean carry) {
    BigInteger x = isSigned(opcode) ? a.signed() : a.bits();
    BigInteger y = isSigned(opcode) ? b.signed() : b.bits();
    return switch (opcode) {
      case SMULO, UMULO -> x.multiply(y);
      case SADDO, UADDO, SADDO_CARRY, UADDO_CARRY -> x.add(y).add(carry ? ONE : ZERO);
      default -> x.subtract(y).subtract(carry ? ONE : ZERO);
    };
  }

  static boolean isSigned(ISD overflowing) {
    return overflowing.name().startsWith("S");
  }
}
