package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.CaseList.FLOATS;
import static dev.lowergen.runtime.verify.CaseList.INTEGERS;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the graphs for one opcode on one type, with each variety of its other operands. */
record Cases(CaseList list, ISD opcode, EVT type, Random random) {
  static List<Case> of(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    CaseList list = new CaseList(tables, opcode, type);
    Signature signature = opcode.signature();
    if (signature == Signature.LOAD || signature == Signature.STORE) {
      new AccessCases(list, tables, type, random).build(signature == Signature.LOAD);
    } else {
      new Cases(list, opcode, type, random).build(signature);
    }
    return list.all();
  }

  private void build(Signature signature) {
    int width = type.getScalarSizeInBits();
    EVT truth = like(MVT.i1);
    switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> {
        Attribute bits = new Attribute.Bits(new Inputs(random).any(type));
        list.add("", d -> d.node(type, bits));
      }
      case IDENTITY, INTEGER_UNARY, BYTE_SWAP, FLOAT_UNARY, REVERSE -> list.plain(type, type);
      case INTEGER_BINARY -> {
        list.add("", d -> d.node(type, d.any(type), d.second(type)));
        list.add(
            "by a constant",
            d ->
                d.node(
                    type, d.any(type), d.dag.getConstant(Bits.bit(random.nextInt(width)), type)));
      }
      case FLOAT_BINARY -> list.plain(type, type, type);
      case FLOAT_TERNARY, FUNNEL_SHIFT -> list.plain(type, type, type, type);
      case INTEGER_PAIR -> list.add("", d -> d.pair(type, type, d.any(type), d.second(type)));
      case OVERFLOW -> list.add("", d -> d.pair(type, truth, d.any(type), d.any(type)));
      case CARRY -> list.add("", d -> d.pair(type, truth, d.any(type), d.any(type), d.any(truth)));
      case THREE_WAY -> list.plain(like(MVT.i8), type, type);
      case SHIFT -> shifts(width);
      case SHIFT_PARTS ->
          list.add(
              "", d -> d.pair(type, type, d.any(type), d.any(type), d.below(2 * width, MVT.i32)));
      case COPY_SIGN -> FLOATS.forEach(sign -> list.plain(type, type, like(sign)));
      case FLOAT_SCALE -> list.add("", d -> d.node(type, d.any(type), smallPower(d)));
      case INTEGER_EXTEND, TRUNCATE, INTEGER_TO_FLOAT ->
          (opcode.name().contains("16") ? List.<EVT>of(MVT.i16) : INTEGERS)
              .forEach(from -> list.plain(type, like(from)));
      case FLOAT_EXTEND, FLOAT_ROUND, FLOAT_TO_INTEGER ->
          FLOATS.stream()
              .filter(f -> width >= 16 || !opcode.name().contains("16"))
              .forEach(from -> list.plain(type, like(from)));
      case SATURATE ->
          FLOATS.forEach(
              from -> withInner(EVT.getIntegerVT(1 + random.nextInt(width)), like(from)));
      case IN_REGISTER ->
          Stream.concat(INTEGERS.stream(), Stream.of(EVT.getIntegerVT(5)))
              .forEach(inner -> withInner(like(inner), type));
      case BITCAST -> sameSize().forEach(from -> list.plain(type, from));
      case BUILD_PAIR ->
          list.plain(type, EVT.getIntegerVT((width + 1) / 2), EVT.getIntegerVT((width + 1) / 2));
      case EXTRACT_HALF -> Stream.of(0, 1).forEach(this::half);
      case SELECT -> list.plain(type, MVT.i1, type, type);
      case VSELECT -> list.plain(type, truth, type, type);
      case SETCC, SETCC_CARRY, SELECT_CC, BR_CC ->
          Stream.of(CondCode.values())
              .forEach(code -> list.add(code.toString(), d -> comparison(d, signature, code)));
      case BRCOND ->
          list.add("", d -> d.node(MVT.Other, d.dag.getEntryNode(), d.below(2, type), block(d)));
      case INTEGER_REDUCE, FLOAT_REDUCE -> list.plain(type.getScalarType(), type);
      case ORDERED_REDUCE -> list.plain(type.getScalarType(), type.getScalarType(), type);
      default -> new VectorCases(list, type, random).build(signature);
    }
  }

  private void shifts(int width) {
    boolean rotates = opcode == ISD.ROTL || opcode == ISD.ROTR;
    list.add("", d -> d.node(type, d.any(type), d.below(rotates ? 0 : width, type)));
    for (int places :
        IntStream.of(0, 1, width / 2, width - 1, random.nextInt(width)).distinct().toArray()) {
      list.add(
          "by " + places, d -> d.node(type, d.any(type), d.dag.getConstant(places % width, type)));
    }
  }

  private SDValue smallPower(Draft d) {
    return d.dag.getNode(ISD.SIGN_EXTEND, like(MVT.i32), d.any(like(MVT.i8)));
  }

  private void half(int which) {
    int whole = 2 * type.getScalarSizeInBits();
    list.add("half " + which, d -> d.node(type, d.any(EVT.getIntegerVT(whole)), d.index(which)));
  }

  private SDValue comparison(Draft d, Signature signature, CondCode code) {
    Attribute test = new Attribute.Condition(code);
    EVT scalar = type.getScalarType();
    return switch (signature) {
      case SETCC ->
          d.node(like(random.nextBoolean() ? MVT.i1 : MVT.i32), test, d.any(type), d.any(type));
      case SETCC_CARRY -> d.node(MVT.i1, test, d.any(type), d.any(type), d.any(MVT.i1));
      case SELECT_CC ->
          d.dag.getSelectCC(d.any(scalar), d.any(scalar), d.any(type), d.any(type), code);
      default -> d.node(MVT.Other, test, d.dag.getEntryNode(), d.any(type), d.any(type), block(d));
    };
  }

  private Stream<EVT> sameSize() {
    int bits = type.getSizeInBits();
    return Stream.concat(INTEGERS.stream().skip(1), FLOATS.stream())
        .filter(scalar -> bits % scalar.getSizeInBits() == 0)
        .map(
            scalar ->
                scalar.getSizeInBits() == bits
                    ? scalar
                    : EVT.getVectorVT(scalar, bits / scalar.getSizeInBits()))
        .filter(other -> !other.equals(type));
  }

  private void withInner(EVT inner, EVT operand) {
    list.add(
        "of " + inner + " from " + operand,
        d -> d.node(type, new Attribute.InnerType(inner), d.any(operand)));
  }

  private static SDValue block(Draft draft) {
    return draft.dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol("taken"));
  }

  private EVT like(EVT scalar) {
    return type.changeElementType(scalar);
  }
}
