package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A random graph of the shapes that combines look for: short chains, with many constants, few
 * widths, and poison from flags and from shifts. Its junk is masked at once, so each row has one
 * result.
 */
final class RandomGraph {
  static final int OBJECT = 0x100;
  static final int OBJECT_SIZE = 24;

  private static final List<ISD> BINARY =
      List.of(
          ISD.ADD, ISD.ADD, ISD.SUB, ISD.MUL, ISD.AND, ISD.AND, ISD.OR, ISD.XOR, ISD.XOR, ISD.SMIN,
          ISD.UMAX);
  private static final List<ISD> SHIFTS = List.of(ISD.SHL, ISD.SRL, ISD.SRA);
  private static final List<ISD> DIVISIONS = List.of(ISD.SDIV, ISD.UDIV, ISD.SREM, ISD.UREM);
  private static final List<ISD> PAIRS =
      List.of(ISD.SMUL_LOHI, ISD.UMUL_LOHI, ISD.SDIVREM, ISD.UDIVREM);
  private static final List<ISD> OVERFLOWS = List.of(ISD.SADDO, ISD.USUBO, ISD.UMULO);
  private static final List<ISD> EXTENSIONS = List.of(ISD.SIGN_EXTEND, ISD.ZERO_EXTEND);
  private static final List<EVT> BYTES = List.of(MVT.i8, MVT.i16, MVT.i32, MVT.i64);
  private static final List<CondCode> CODES =
      Stream.of(CondCode.values())
          .filter(code -> code.appliesToIntegers() && code.constantAnswer().isEmpty())
          .toList();

  final SelectionDAG dag;

  private final Random random;
  private final boolean hasVectors;
  private final List<EVT> types;
  private final List<SDValue> made = new ArrayList<>();
  private final List<EVT> arguments = new ArrayList<>();
  private SDValue chain;

  RandomGraph(Random random, Conventions conventions) {
    this.random = random;
    this.dag = new SelectionDAG(conventions);
    this.chain = dag.getEntryNode();
    this.hasVectors = random.nextInt(6) == 0;
    this.types =
        Stream.of(MVT.i1, MVT.i32, pick(BYTES), EVT.getIntegerVT(pick(List.of(4, 8, 16, 24, 64))))
            .map(this::lanesOf)
            .toList();
    argument(MVT.i32);
    List<SDValue> results = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      results.add(value(pick(types), 4));
      if (random.nextInt(3) == 0) {
        store(value(lanesOf(pick(BYTES)), 3));
      }
    }
    if (!hasVectors && random.nextBoolean()) {
      SDValue condition = condition(4);
      chain = dag.getNode(ISD.BRCOND, MVT.Other, chain, condition, block("taken"));
      chain =
          random.nextInt(4) == 0 ? chain : dag.getNode(ISD.BR, MVT.Other, chain, block("other"));
    }
    results.add(chain);
    dag.setRoot(results);
  }

  List<BigInteger> row() {
    List<BigInteger> row = new ArrayList<>(arguments.stream().map(this::number).toList());
    row.set(0, BigInteger.valueOf(OBJECT));
    return row;
  }

  private SDValue value(EVT type, int depth) {
    List<SDValue> earlier = made.stream().filter(old -> old.getValueType().equals(type)).toList();
    if (!earlier.isEmpty() && random.nextInt(depth > 0 ? 8 : 2) == 0) {
      return pick(earlier);
    }
    SDValue value = depth > 0 ? operation(type, depth - 1) : leaf(type);
    made.add(value);
    return value;
  }

  private SDValue leaf(EVT type) {
    return type.getScalarSizeInBits() >= Byte.SIZE && random.nextBoolean()
        ? load(type)
        : argument(type);
  }

  private SDValue operation(EVT type, int depth) {
    int width = type.getScalarSizeInBits();
    return switch (random.nextInt(width == 1 ? 8 : 17)) {
      case 0, 1, 8 -> flagged(pick(BINARY), operand(type, depth, 6), operand(type, depth, 2));
      case 2, 3 -> comparison(type, depth);
      case 4, 5 -> dag.getExtOrTrunc(pick(EXTENSIONS), value(pick(types), depth), type);
      case 6 -> dag.getSelect(condition(depth), operand(type, depth, 2), operand(type, depth, 2));
      case 7 -> leaf(type);
      case 9 -> flagged(pick(SHIFTS), value(type, depth), amount(type, depth));
      case 10 -> {
        SDValue amount = amount(type, depth);
        SDValue inner = flagged(pick(SHIFTS), value(type, depth), amount);
        yield flagged(pick(SHIFTS), inner, random.nextInt(3) == 0 ? amount(type, depth) : amount);
      }
      case 11 ->
          dag.getSignExtendInReg(
              value(type, depth),
              lanesOf(EVT.getIntegerVT(Math.min(width, pick(List.of(1, 8, 16))))));
      case 12 -> flagged(pick(DIVISIONS), value(type, depth), divisor(type));
      case 13 ->
          dag.getNode(pick(PAIRS), List.of(type, type), value(type, depth), divisor(type))
              .getValue(random.nextInt(2));
      case 14 -> maskedJunk(type, depth);
      case 15 ->
          dag.getNode(
                  pick(OVERFLOWS),
                  List.of(type, lanesOf(MVT.i1)),
                  operand(type, depth, 4),
                  operand(type, depth, 2))
              .getValue(0);
      default ->
          dag.getNode(
              ISD.AND,
              type,
              value(type, depth),
              dag.getConstant(pick(List.of(1, 0xff, 0xffff)), type));
    };
  }

  /** A value with junk above it, which may go into a sum before a mask clears it. */
  private SDValue maskedJunk(EVT type, int depth) {
    SDValue narrow = value(pick(types), depth);
    SDValue wide = dag.getExtOrTrunc(ISD.ANY_EXTEND, narrow, type);
    SDValue sum = dag.getNode(ISD.ADD, type, wide, operand(type, depth, 2));
    BigInteger mask = Bits.ones(narrow.getValueType().getScalarSizeInBits());
    return dag.getNode(
        ISD.AND, type, random.nextBoolean() ? sum : wide, dag.getConstant(mask, type));
  }

  private EVT lanesOf(EVT scalar) {
    return hasVectors ? MVT.v2i32.changeElementType(scalar) : scalar;
  }

  private SDValue operand(EVT type, int depth, int oneConstantIn) {
    return random.nextInt(oneConstantIn) == 0
        ? dag.getConstant(number(type), type)
        : value(type, depth);
  }

  private SDValue divisor(EVT type) {
    BigInteger number = number(type);
    return dag.getConstant(
        Bits.low(number, type.getScalarSizeInBits()).signum() == 0 ? BigInteger.ONE : number, type);
  }

  private SDValue amount(EVT type, int depth) {
    int width = type.getScalarSizeInBits();
    EVT amount = hasVectors ? type : MVT.i32;
    return random.nextInt(6) == 0
        ? value(amount, depth)
        : dag.getConstant(pick(List.of(1, 2, 8, 16, width - 8, width - 1)) & 63, amount);
  }

  private SDValue flagged(ISD opcode, SDValue a, SDValue b) {
    NodeFlag flag = pick(List.of(NodeFlag.NSW, NodeFlag.NUW, NodeFlag.EXACT));
    return dag.getNode(
        opcode,
        a.getValueType(),
        flag.suits(opcode) && random.nextBoolean() ? Set.of(flag) : Set.of(),
        a,
        b);
  }

  private SDValue comparison(EVT result, int depth) {
    EVT type = pick(types);
    CondCode code =
        random.nextBoolean() ? pick(CODES) : pick(List.of(CondCode.SETEQ, CondCode.SETNE));
    return dag.getSetCC(result, operand(type, depth, 8), operand(type, depth, 2), code);
  }

  private SDValue condition(int depth) {
    return random.nextInt(3) == 0
        ? comparison(lanesOf(MVT.i32), depth)
        : value(lanesOf(MVT.i1), depth);
  }

  private SDValue load(EVT type) {
    EVT memory = lanesOf(pick(BYTES));
    memory = memory.bitsLT(type) ? memory : type;
    int offset = 4 * random.nextInt(3);
    LoadSDNode load =
        dag.getExtLoad(
            LoadExtType.of(pick(EXTENSIONS)), type, chain, address(offset), memory, place());
    chain = load.getValue(1);
    return load.getValue(0);
  }

  private void store(SDValue value) {
    chain = dag.getStore(chain, value, address(4 * random.nextInt(3)), place());
  }

  private SDValue address(int offset) {
    return dag.getMemBasePlusOffset(dag.getArgument(0, MVT.i32), offset);
  }

  private MemOperand place() {
    MemOperand place = MemOperand.aligned(pick(List.of(1, 4, 4, 4)));
    return random.nextInt(6) == 0 ? place.with(MemOperand.Flag.VOLATILE) : place;
  }

  private SDValue block(String name) {
    return dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol(name));
  }

  private SDValue argument(EVT type) {
    arguments.add(type);
    return dag.getArgument(arguments.size() - 1, type);
  }

  private BigInteger number(EVT type) {
    int width = type.getSizeInBits();
    BigInteger number =
        switch (random.nextInt(6)) {
          case 0, 1 -> BigInteger.valueOf(random.nextInt(3) - 1);
          case 2 -> BigInteger.valueOf(random.nextInt(21) - 8);
          case 3 -> Bits.bit(random.nextInt(width)).add(BigInteger.valueOf(random.nextInt(3) - 1));
          case 4 -> Bits.bit(width - 1).subtract(BigInteger.valueOf(random.nextInt(2)));
          default -> new BigInteger(width, random);
        };
    return Bits.low(number, width);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
