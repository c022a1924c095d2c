package dev.lowergen.runtime.combine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.testing.TestMachine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Divisions, remainders and products with a constant, against Java's own arithmetic. */
class ByConstantsTest {
  private static final List<ISD> DIVISIONS = List.of(ISD.UDIV, ISD.SDIV, ISD.UREM, ISD.SREM);

  private static SelectionDAG graph(ISD opcode, int width, BigInteger constant, NodeFlag... flags) {
    SelectionDAG graph = new SelectionDAG();
    EVT type = EVT.getIntegerVT(width);
    graph.setRoot(
        List.of(
            graph.getNode(
                opcode,
                type,
                Set.of(flags),
                graph.getArgument(0, type),
                graph.getConstant(constant, type))));
    return graph;
  }

  private static void check(
      TestMachine machine,
      ISD opcode,
      int width,
      BigInteger constant,
      List<BigInteger> inputs,
      NodeFlag... flags) {
    SelectionDAG combined = Machines.combined(graph(opcode, width, constant, flags), machine);
    assertThat(combined.getNodes())
        .as("%s i%d by %s", opcode, width, constant)
        .noneMatch(node -> node.getOpcode() == opcode);
    Interpreter interpreter = new Interpreter(combined);
    boolean signed = opcode.has(Property.SIGNED);
    BigInteger b = signed ? Bits.signed(constant, width) : constant;
    for (BigInteger input : inputs) {
      BigInteger a = signed ? Bits.signed(input, width) : input;
      if (flags.length > 0 && a.remainder(b).signum() != 0) {
        continue;
      }
      BigInteger expected =
          switch (opcode) {
            case MUL -> a.multiply(b);
            case UDIV, SDIV -> a.divide(b);
            default -> a.remainder(b);
          };
      Value actual = interpreter.run(List.of(input)).values().get(0);
      if (!actual.equals(Value.of(actual.type(), expected))) {
        throw new AssertionError(
            opcode + " " + a + ", " + b + " gives " + actual + " in\n" + combined);
      }
    }
  }

  private static List<BigInteger> everyNumber(int width) {
    return IntStream.range(0, 1 << width).mapToObj(BigInteger::valueOf).toList();
  }

  /** The ends of both ranges, and the numbers around the first and last multiples in each. */
  private static List<BigInteger> edges(int width, BigInteger constant) {
    BigInteger step = Bits.signed(constant, width).abs();
    BigInteger half = Bits.bit(width - 1);
    BigInteger signedTop = half.subtract(half.mod(step));
    BigInteger top = Bits.ones(width).subtract(Bits.ones(width).mod(constant));
    return Stream.of(BigInteger.ZERO, step, step.negate(), half, signedTop, signedTop.negate(), top)
        .flatMap(near -> Stream.of(near.subtract(BigInteger.ONE), near, near.add(BigInteger.ONE)))
        .map(number -> Bits.low(number, width))
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"UDIV", "SDIV", "UREM", "SREM"})
  void everyByteIsDividedByEveryByte(ISD opcode) {
    for (BigInteger divisor : everyNumber(8).subList(1, 256)) {
      check(Machines.rich(), opcode, 8, divisor, everyNumber(8));
      if (NodeFlag.EXACT.suits(opcode)) {
        check(Machines.rich(), opcode, 8, divisor, everyNumber(8), NodeFlag.EXACT);
      }
    }
  }

  @Test
  void everyNarrowNumberIsDividedInAWiderRegister() {
    for (int width : List.of(1, 2, 3, 5)) {
      for (BigInteger divisor : everyNumber(width).subList(1, 1 << width)) {
        for (ISD opcode : DIVISIONS) {
          check(Machines.multiplying(), opcode, width, divisor, everyNumber(width));
          check(Machines.widening(), opcode, width, divisor, everyNumber(width));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16, 24, 32, 33, 48, 64, 100, 128})
  void widerNumbersAreDividedRightAtTheirEdges(int width) {
    Random random = new Random(width);
    List<BigInteger> divisors = new ArrayList<>();
    IntStream.of(3, 5, 6, 7, 10, 14, 19, 25, 28, 100, 641, 1000, 6700417, 1_000_000_007)
        .forEach(d -> divisors.addAll(List.of(BigInteger.valueOf(d), BigInteger.valueOf(-d))));
    for (int bit : List.of(1, width / 2, width - 2, width - 1)) {
      IntStream.of(-1, 0, 1)
          .forEach(more -> divisors.add(Bits.bit(bit).add(BigInteger.valueOf(more))));
    }
    IntStream.range(0, 20)
        .forEach(i -> divisors.add(new BigInteger(1 + random.nextInt(width), random).setBit(1)));
    List<TestMachine> machines =
        width > 64
            ? List.of(Machines.rich())
            : width > 32
                ? List.of(Machines.multiplying())
                : List.of(Machines.multiplying(), Machines.widening());
    for (TestMachine machine : machines) {
      for (BigInteger number : divisors) {
        BigInteger divisor = Bits.low(number, width);
        for (ISD opcode : DIVISIONS) {
          check(machine, opcode, width, divisor, edges(width, divisor));
          if (NodeFlag.EXACT.suits(opcode)) {
            check(machine, opcode, width, divisor, edges(width, divisor), NodeFlag.EXACT);
          }
        }
      }
    }
  }

  @Test
  void everyByteIsMultipliedWithoutAMultiplier() {
    everyNumber(8).forEach(factor -> check(Machines.plain(), ISD.MUL, 8, factor, everyNumber(8)));
  }

  @Test
  void aDivisionStaysWhereAHighProductWouldCostMore() {
    BigInteger ten = BigInteger.TEN;
    assertThat(Machines.plain().legalize(graph(ISD.UDIV, 32, ten).toString()).toString())
        .contains("__udivsi3");
    assertThat(Machines.multiplying().legalize(graph(ISD.SDIV, 64, ten).toString()).toString())
        .doesNotContain("LibCall");
    assertThat(Machines.combined(graph(ISD.UDIV, 128, ten), Machines.multiplying()).toString())
        .contains("udiv");
  }
}
