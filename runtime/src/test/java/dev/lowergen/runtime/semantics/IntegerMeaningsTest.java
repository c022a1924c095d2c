package dev.lowergen.runtime.semantics;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The meanings never widen their operands, so this holds them against arithmetic on whole numbers,
 * on both sides of 64 bits. It also holds the opcodes' properties against their meanings.
 */
class IntegerMeaningsTest {
  private static final Map<ISD, BinaryOperator<BigInteger>> EXACT =
      Map.ofEntries(
          entry(ISD.ADD, BigInteger::add),
          entry(ISD.SUB, BigInteger::subtract),
          entry(ISD.MUL, BigInteger::multiply),
          entry(ISD.SDIV, BigInteger::divide),
          entry(ISD.UDIV, BigInteger::divide),
          entry(ISD.SREM, BigInteger::remainder),
          entry(ISD.UREM, BigInteger::remainder),
          entry(ISD.SMIN, BigInteger::min),
          entry(ISD.UMIN, BigInteger::min),
          entry(ISD.SMAX, BigInteger::max),
          entry(ISD.UMAX, BigInteger::max),
          entry(ISD.ABDS, (a, b) -> a.subtract(b).abs()),
          entry(ISD.ABDU, (a, b) -> a.subtract(b).abs()),
          entry(ISD.AVGFLOORS, (a, b) -> a.add(b).shiftRight(1)),
          entry(ISD.AVGFLOORU, (a, b) -> a.add(b).shiftRight(1)),
          entry(ISD.AVGCEILS, (a, b) -> a.add(b).add(ONE).shiftRight(1)),
          entry(ISD.AVGCEILU, (a, b) -> a.add(b).add(ONE).shiftRight(1)));

  static IntStream widths() {
    return IntStream.of(1, 2, 3, 24, 33, 63, 64, 65, 128);
  }

  @ParameterizedTest
  @MethodSource("widths")
  void wrappingOperationsGiveTheLowBits(int width) {
    EXACT.forEach(
        (opcode, exact) ->
            forPairs(
                opcode,
                width,
                (a, b) -> {
                  BigInteger whole = exact.apply(number(opcode, a), number(opcode, b));
                  assertResults(opcode, List.of(a, b), Value.of(a.type(), whole));
                }));
  }

  @ParameterizedTest
  @MethodSource("widths")
  void highProductsGiveTheHighBits(int width) {
    for (ISD opcode : List.of(ISD.MULHS, ISD.MULHU)) {
      forPairs(
          opcode,
          width,
          (a, b) -> {
            BigInteger whole = number(opcode, a).multiply(number(opcode, b));
            assertResults(opcode, List.of(a, b), Value.of(a.type(), whole.shiftRight(width)));
          });
    }
  }

  @ParameterizedTest
  @MethodSource("widths")
  void saturatingOperationsGiveTheNearestNumber(int width) {
    for (ISD opcode : List.of(ISD.SADDSAT, ISD.UADDSAT, ISD.SSUBSAT, ISD.USUBSAT)) {
      forPairs(
          opcode,
          width,
          (a, b) -> {
            BigInteger nearest = Bits.clamp(exact(opcode, a, b), width, isSigned(opcode));
            assertResults(opcode, List.of(a, b), Value.of(a.type(), nearest));
          });
    }
  }

  @ParameterizedTest
  @MethodSource("widths")
  void aFlagTellsWhetherTheLowBitsAreTheWhole(int width) {
    for (ISD opcode : with(Signature.OVERFLOW)) {
      forPairs(opcode, width, (a, b) -> assertFlag(opcode, List.of(a, b), exact(opcode, a, b)));
    }
    for (ISD opcode : with(Signature.CARRY)) {
      for (Value carry : List.of(Value.of(MVT.i1, 0), Value.of(MVT.i1, 1))) {
        forPairs(
            opcode,
            width,
            (a, b) -> {
              BigInteger whole = EXACT.get(opcode.base()).apply(exact(opcode, a, b), carry.bits());
              assertFlag(opcode, List.of(a, b, carry), whole);
            });
      }
    }
  }

  @ParameterizedTest
  @MethodSource("widths")
  void countsAndReversalsGoBitByBit(int width) {
    for (Value a : samples(width)) {
      BigInteger x = a.bits();
      BigInteger reversed = ZERO;
      for (int i = 0; i < width; i++) {
        reversed = x.testBit(i) ? reversed.setBit(width - 1 - i) : reversed;
      }
      int trailing = x.signum() == 0 ? width : x.getLowestSetBit();
      assertResults(ISD.BITREVERSE, List.of(a), Value.of(a.type(), reversed));
      assertResults(ISD.CTPOP, List.of(a), Value.of(a.type(), x.bitCount()));
      assertResults(ISD.CTLZ, List.of(a), Value.of(a.type(), width - x.bitLength()));
      assertResults(ISD.CTTZ, List.of(a), Value.of(a.type(), trailing));
    }
  }

  @ParameterizedTest
  @MethodSource("widths")
  void theBinaryOpcodesThatSaySoCommuteAndWiden(int width) {
    EVT wide = EVT.getIntegerVT(width + 5);
    for (ISD opcode : with(Signature.INTEGER_BINARY)) {
      forPairs(
          opcode,
          width,
          (a, b) -> {
            Value result = apply(opcode, a.type(), a, b);
            if (opcode.has(Property.COMMUTATIVE)) {
              assertResults(opcode, List.of(b, a), result);
            }
            if (opcode.has(Property.WIDENS)) {
              ISD extension = opcode.extension();
              Value widened =
                  apply(opcode, wide, apply(extension, wide, a), apply(extension, wide, b));
              assertThat(widened.slice(a.type(), 0)).as("%s widened", opcode).isEqualTo(result);
            }
          });
    }
  }

  private static void assertFlag(ISD opcode, List<Value> in, BigInteger whole) {
    Value low = Value.of(in.get(0).type(), whole);
    assertResults(opcode, in, low, Value.of(MVT.i1, whole.equals(number(opcode, low)) ? 0 : 1));
  }

  private static void assertResults(ISD opcode, List<Value> in, Value... expected) {
    assertThat(evaluate(opcode, Stream.of(expected).map(Value::type).toList(), in))
        .as("%s %s", opcode, in)
        .containsExactly(expected);
  }

  private static Value apply(ISD opcode, EVT type, Value... in) {
    return evaluate(opcode, List.of(type), List.of(in)).get(0);
  }

  private static List<Value> evaluate(ISD opcode, List<EVT> types, List<Value> in) {
    SelectionDAG dag = new SelectionDAG();
    SDValue[] operands = in.stream().map(v -> dag.getUNDEF(v.type())).toArray(SDValue[]::new);
    SDNode node = dag.getNode(opcode, types, operands);
    return Interpreter.evaluate(node, in, Conventions.DEFAULT, Junk.ONES).orElseThrow();
  }

  /** Leaves out the divisions that are undefined. */
  private static void forPairs(ISD opcode, int width, BiConsumer<Value, Value> test) {
    List<Value> samples = samples(width);
    for (Value a : samples) {
      for (Value b : samples) {
        boolean overflows =
            isSigned(opcode)
                && a.bits().equals(Bits.bit(width - 1))
                && b.bits().equals(Bits.ones(width));
        if (!opcode.has(Property.DIVIDES) || !(overflows || b.bits().signum() == 0)) {
          test.accept(a, b);
        }
      }
    }
  }

  /** Every value of up to three bits, and otherwise the edges and two more. */
  private static List<Value> samples(int width) {
    Random random = new Random(width);
    BigInteger least = Bits.bit(width - 1);
    return Stream.concat(
            Stream.of(ONE.negate(), ZERO, ONE, TWO).flatMap(n -> Stream.of(n, least.add(n))),
            Stream.of(new BigInteger(width, random), new BigInteger(width, random)))
        .map(bits -> Value.of(EVT.getIntegerVT(width), bits))
        .distinct()
        .toList();
  }

  private static List<ISD> with(Signature signature) {
    return Stream.of(ISD.values()).filter(opcode -> opcode.signature() == signature).toList();
  }

  private static BigInteger exact(ISD opcode, Value a, Value b) {
    return EXACT.get(opcode.base()).apply(number(opcode, a), number(opcode, b));
  }

  private static BigInteger number(ISD opcode, Value value) {
    return isSigned(opcode) ? value.signed() : value.bits();
  }

  /** By the name, so that a wrong property cannot vouch for itself. */
  private static boolean isSigned(ISD opcode) {
    return opcode.name().matches("S(?!UB$).*|.*S");
  }
}
