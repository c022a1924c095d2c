package dev.lowergen.lowering;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes graphs that mix types, and pass values through one object of memory. No result bit is junk,
 * and none is poison unless that is asked for.
 */
final class RandomGraphs {
  static final int OBJECT = 0x1000;
  static final int OBJECT_SIZE = 96;

  private static final List<EVT> TYPES =
      Stream.of(
              "i1", "i3", "i8", "i16", "i24", "i32", "i33", "i36", "i48", "i64", "i96", "v1i32",
              "v2i1", "v4i8", "v3i16", "v5i7", "v4i24", "v2i36", "v2i32", "v4i32", "v8i16", "v2i64")
          .map(name -> EVT.parse(name).orElseThrow())
          .toList();
  private static final List<ISD> UNARY =
      List.of(ISD.ABS, ISD.CTPOP, ISD.CTLZ, ISD.CTTZ, ISD.BITREVERSE, ISD.PARITY, ISD.FREEZE);
  private static final List<ISD> BINARY =
      Release.llvm(19).opcodes().stream()
          .filter(op -> op.signature() == Signature.INTEGER_BINARY && !op.has(Property.DIVIDES))
          .toList();

  private final Random random;
  private final SelectionDAG dag;
  private final EVT pointer;
  private final boolean withPoison;
  private final List<SDValue> values = new ArrayList<>();
  private SDValue chain;

  RandomGraphs(long seed, TargetLoweringBase tables, boolean withPoison) {
    this.withPoison = withPoison;
    random = new Random(seed);
    dag = new SelectionDAG(Conventions.DEFAULT.withLittleEndian(tables.isLittleEndian()));
    pointer = tables.getPointerTy(0);
    chain = dag.getEntryNode();
  }

  SelectionDAG graph() {
    // Poison is most likely to go astray between the lanes of one register.
    List<EVT> arguments = withPoison ? TYPES.stream().filter(EVT::isVector).toList() : TYPES;
    IntStream.range(0, 3).forEach(i -> values.add(dag.getArgument(i, pick(arguments))));
    while (values.size() < 14) {
      values.add(
          !withPoison
              ? next(pick(values))
              : values.size() % 4 == 3
                  ? poisonous(values.get(random.nextInt(3)))
                  : next(values.get(values.size() - 1)));
    }
    dag.setRoot(Stream.concat(Stream.of(chain), values.stream().skip(6)).toList());
    return dag;
  }

  List<BigInteger> row() {
    return values.stream()
        .limit(3)
        .map(
            value -> {
              int bits = value.getValueType().getSizeInBits();
              return new BigInteger(withPoison ? bits : 1 + random.nextInt(bits), random);
            })
        .toList();
  }

  private SDValue next(SDValue a) {
    EVT type = a.getValueType();
    SDValue b = like(type);
    EVT other = type.changeElementType(pick(TYPES).getScalarType());
    SDValue amount =
        dag.getNode(ISD.UMIN, type, b, dag.getConstant(type.getScalarSizeInBits() - 1, type));
    return switch (random.nextInt(14)) {
      // Freezing poison would give junk.
      case 0 ->
          dag.getNode(
              pick(UNARY.stream().filter(op -> !withPoison || op != ISD.FREEZE).toList()), type, a);
      case 1 ->
          dag.getNode(
              pick(List.of(ISD.SHL, ISD.SRL, ISD.SRA, ISD.SSHLSAT, ISD.USHLSAT)), type, a, amount);
      case 2 ->
          random.nextBoolean()
              ? dag.getNode(ISD.ROTR, type, a, b)
              : dag.getNode(ISD.FSHL, type, a, like(type), b);
      case 3 ->
          dag.getNode(
              pick(List.of(ISD.UDIV, ISD.UREM)),
              type,
              a,
              dag.getNode(ISD.OR, type, b, dag.getConstant(1, type)));
      case 4 -> dag.getSelect(dag.getSetCC(other, a, b, code()), like(type), like(type));
      case 5 -> dag.getSetCC(other, a, b, code());
      case 6 -> dag.getExtOrTrunc(pick(List.of(ISD.SIGN_EXTEND, ISD.ZERO_EXTEND)), a, other);
      case 7 ->
          dag.getNode(
                  pick(List.of(ISD.UADDO, ISD.SSUBO, ISD.SMULO, ISD.UMULO)),
                  List.of(type, other),
                  a,
                  b)
              .getValue(random.nextInt(2));
      case 8 ->
          type.isVector()
              ? lanes(a, b)
              : dag.getNode(ISD.BUILD_VECTOR, EVT.getVectorVT(type, 2), a, b);
      case 9 -> throughMemory(a);
      case 10 -> throughFloats(a, b);
      default -> dag.getNode(pick(BINARY), type, a, b);
    };
  }

  /** An operation that is out of range for some inputs, in some lanes. */
  private SDValue poisonous(SDValue a) {
    EVT type = a.getValueType();
    SDValue amount =
        dag.getNode(ISD.AND, type, a, dag.getConstant(2L * type.getScalarSizeInBits() - 1, type));
    int kind = random.nextInt(5);
    if (kind == 0) {
      SDValue floats = dag.getNode(ISD.UINT_TO_FP, type.changeElementType(MVT.f32), a);
      return dag.getNode(ISD.FP_TO_SINT, type, floats);
    } else if (kind == 1 && type.isVector()) {
      SDValue index = dag.getNode(ISD.AND, MVT.i16, like(MVT.i16), dag.getConstant(7, MVT.i16));
      return dag.getNode(ISD.EXTRACT_VECTOR_ELT, type.getScalarType(), a, index);
    }
    return dag.getNode(pick(List.of(ISD.SHL, ISD.SRL, ISD.SRA)), type, a, amount);
  }

  private SDValue lanes(SDValue a, SDValue b) {
    EVT type = a.getValueType();
    int lanes = type.getLaneCount();
    SDValue index = dag.getNode(ISD.UREM, MVT.i16, like(MVT.i16), dag.getConstant(lanes, MVT.i16));
    return switch (random.nextInt(5)) {
      case 0 -> dag.getVectorShuffle(a, b, random.ints(lanes, 0, 2 * lanes).boxed().toList());
      case 1 -> dag.getNode(ISD.EXTRACT_VECTOR_ELT, type.getScalarType(), a, index);
      case 2 -> dag.getNode(ISD.INSERT_VECTOR_ELT, type, a, like(type.getScalarType()), index);
      case 3 ->
          dag.getNode(
              pick(List.of(ISD.VECREDUCE_ADD, ISD.VECREDUCE_SMAX, ISD.VECREDUCE_UMIN)),
              type.getScalarType(),
              a);
      default -> dag.getBitcast(EVT.getIntegerVT(type.getSizeInBits()), a);
    };
  }

  /** The load overlaps the store, so their order and the byte order both show. */
  private SDValue throughMemory(SDValue a) {
    int offset = random.nextInt(4) * random.nextInt(5);
    chain =
        dag.getStore(
            chain,
            a,
            dag.getConstant(OBJECT + offset, pointer),
            MemOperand.aligned(16).getWithOffset(offset));
    LoadSDNode load =
        dag.getLoad(
            pick(TYPES),
            chain,
            dag.getConstant(OBJECT, pointer),
            MemOperand.aligned(1 << random.nextInt(5)));
    chain = load.getValue(1);
    return load.getValue(0);
  }

  /** Saturation takes NaNs to 0, and so hides their payloads. */
  private SDValue throughFloats(SDValue a, SDValue b) {
    EVT type = a.getValueType();
    EVT floats = type.changeElementType(pick(List.of(MVT.bf16, MVT.f16, MVT.f32, MVT.f64)));
    SDValue x = dag.getNode(ISD.SINT_TO_FP, floats, a);
    SDValue y =
        dag.getNode(
            pick(List.of(ISD.FADD, ISD.FSUB, ISD.FMUL, ISD.FDIV, ISD.FMINIMUM)),
            floats,
            x,
            dag.getNode(ISD.UINT_TO_FP, floats, b));
    return dag.getNode(
        ISD.FP_TO_SINT_SAT, type, new Attribute.InnerType(type.getScalarType()), List.of(y));
  }

  /** A value of this type, made of an earlier one or a constant. */
  private SDValue like(EVT type) {
    SDValue earlier = pick(values);
    if (random.nextInt(5) == 0) {
      return dag.getConstant(random.nextInt(7) - 2, type);
    }
    SDValue bits =
        dag.getBitcast(EVT.getIntegerVT(earlier.getValueType().getSizeInBits()), earlier);
    return earlier.getValueType().equals(type)
        ? earlier
        : dag.getBitcast(
            type, dag.getExtOrTrunc(ISD.SIGN_EXTEND, bits, EVT.getIntegerVT(type.getSizeInBits())));
  }

  private CondCode code() {
    return pick(Stream.of(CondCode.values()).filter(CondCode::appliesToIntegers).toList());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
