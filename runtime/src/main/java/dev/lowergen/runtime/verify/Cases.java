package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.Signature;
import dev.lowergen.runtime.internal.Bits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the graphs for one opcode on one type, with each variety of its other operands. */
final class Cases {
  private static final List<EVT> INTEGERS =
      List.of(MVT.i1, MVT.i8, MVT.i16, MVT.i32, MVT.i64, MVT.i128);
  private static final List<EVT> FLOATS = List.of(MVT.bf16, MVT.f16, MVT.f32, MVT.f64, MVT.f128);

  private final TargetLoweringBase tables;
  private final ISD opcode;
  private final EVT type;
  private final Random random;
  private final List<Case> cases = new ArrayList<>();

  private Cases(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    this.tables = tables;
    this.opcode = opcode;
    this.type = type;
    this.random = random;
  }

  static List<Case> of(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    Cases builder = new Cases(tables, opcode, type, random);
    builder.build(Signature.of(opcode));
    return builder.cases;
  }

  /** Offers every shape to the type checker, which turns down those that the type cannot have. */
  private void build(Signature signature) {
    int width = type.getScalarSizeInBits();
    EVT truth = like(MVT.i1);
    switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> constant();
      case IDENTITY, INTEGER_UNARY, BYTE_SWAP, FLOAT_UNARY, REVERSE -> plain(type, type);
      case INTEGER_BINARY -> {
        plain(type, type, type);
        add(
            "by a constant",
            d ->
                node(
                    d,
                    type,
                    d.any(type),
                    d.dag.getConstant(Bits.bit(random.nextInt(width)), type)));
      }
      case FLOAT_BINARY -> plain(type, type, type);
      case FLOAT_TERNARY, FUNNEL_SHIFT -> plain(type, type, type, type);
      case INTEGER_PAIR ->
          add("", d -> d.dag.getNode(opcode, List.of(type, type), d.any(type), d.any(type)));
      case OVERFLOW ->
          add("", d -> d.dag.getNode(opcode, List.of(type, truth), d.any(type), d.any(type)));
      case CARRY ->
          add(
              "",
              d ->
                  d.dag.getNode(
                      opcode, List.of(type, truth), d.any(type), d.any(type), d.any(truth)));
      case THREE_WAY -> plain(like(MVT.i8), type, type);
      case SHIFT -> shifts(width);
      case SHIFT_PARTS ->
          add(
              "",
              d ->
                  d.dag.getNode(
                      opcode,
                      List.of(type, type),
                      d.any(type),
                      d.any(type),
                      d.below(2 * width, MVT.i32)));
      case COPY_SIGN -> FLOATS.forEach(sign -> plain(type, type, like(sign)));
      case FLOAT_SCALE ->
          add(
              "",
              d ->
                  node(
                      d,
                      type,
                      d.any(type),
                      d.dag.getNode(ISD.SIGN_EXTEND, like(MVT.i32), d.any(like(MVT.i8)))));
      case INTEGER_EXTEND, TRUNCATE, INTEGER_TO_FLOAT ->
          (opcode.name().contains("16") ? List.<EVT>of(MVT.i16) : INTEGERS)
              .forEach(from -> plain(type, like(from)));
      case FLOAT_EXTEND, FLOAT_ROUND, FLOAT_TO_INTEGER ->
          FLOATS.stream()
              .filter(f -> width >= 16 || !opcode.name().contains("16"))
              .forEach(from -> plain(type, like(from)));
      case SATURATE ->
          FLOATS.forEach(
              from -> withInner(EVT.getIntegerVT(1 + random.nextInt(width)), like(from)));
      case IN_REGISTER ->
          Stream.concat(INTEGERS.stream(), Stream.of(EVT.getIntegerVT(5)))
              .forEach(inner -> withInner(like(inner), type));
      case BITCAST -> sameSize().forEach(from -> plain(type, from));
      case BUILD_PAIR ->
          plain(type, EVT.getIntegerVT((width + 1) / 2), EVT.getIntegerVT((width + 1) / 2));
      case EXTRACT_HALF ->
          List.of(0, 1)
              .forEach(
                  i ->
                      add(
                          "half " + i,
                          d ->
                              node(
                                  d,
                                  type,
                                  d.any(EVT.getIntegerVT(2 * width)),
                                  d.dag.getConstant(i, MVT.i32))));
      case SELECT -> plain(type, MVT.i1, type, type);
      case VSELECT -> plain(type, truth, type, type);
      case SETCC, SETCC_CARRY, SELECT_CC, BR_CC ->
          Stream.of(CondCode.values()).forEach(code -> comparison(signature, code));
      case BRCOND ->
          add("", d -> node(d, MVT.Other, d.dag.getEntryNode(), d.below(2, type), block(d)));
      case INTEGER_REDUCE, FLOAT_REDUCE -> plain(type.getScalarType(), type);
      case ORDERED_REDUCE -> plain(type.getScalarType(), type.getScalarType(), type);
      case LOAD, STORE -> accesses();
      default -> vectors(signature);
    }
  }

  private void constant() {
    BigInteger bits = new Inputs(random).value(new Inputs.Domain(type, 0, Optional.empty()));
    add("", d -> d.dag.getNode(opcode, type, new Attribute.Bits(bits), List.of()).node());
  }

  private void shifts(int width) {
    boolean rotates = opcode == ISD.ROTL || opcode == ISD.ROTR;
    add("", d -> node(d, type, d.any(type), d.below(rotates ? 0 : width, type)));
    IntStream.of(0, 1, width / 2, width - 1, random.nextInt(width))
        .distinct()
        .forEach(
            places ->
                add(
                    "by " + places,
                    d -> node(d, type, d.any(type), d.dag.getConstant(places % width, type))));
  }

  private void comparison(Signature signature, CondCode code) {
    Attribute test = new Attribute.Condition(code);
    EVT scalar = type.getScalarType();
    add(
        code.toString(),
        d ->
            switch (signature) {
              case SETCC ->
                  d.dag
                      .getNode(
                          opcode,
                          like(random.nextBoolean() ? MVT.i1 : MVT.i32),
                          test,
                          List.of(d.any(type), d.any(type)))
                      .node();
              case SETCC_CARRY ->
                  d.dag
                      .getNode(
                          opcode, MVT.i1, test, List.of(d.any(type), d.any(type), d.any(MVT.i1)))
                      .node();
              case SELECT_CC ->
                  d.dag
                      .getNode(
                          opcode,
                          type,
                          test,
                          List.of(d.any(scalar), d.any(scalar), d.any(type), d.any(type)))
                      .node();
              default ->
                  d.dag
                      .getNode(
                          opcode,
                          MVT.Other,
                          test,
                          List.of(d.dag.getEntryNode(), d.any(type), d.any(type), block(d)))
                      .node();
            });
  }

  private void vectors(Signature signature) {
    if (!type.isVector()) {
      return;
    }
    int lanes = type.getLaneCount();
    EVT element = type.getScalarType();
    EVT part = type.changeLaneCount((lanes + 1) / 2);
    List<Function<Draft, SDValue>> indices =
        List.of(
            d -> d.below(lanes, MVT.i32), d -> d.dag.getConstant(random.nextInt(lanes), MVT.i32));
    List<Integer> starts = List.of(0, lanes - part.getLaneCount());
    switch (signature) {
      case BUILD_VECTOR -> {
        plain(type, Collections.nCopies(lanes, element).toArray(EVT[]::new));
        BigInteger bits = new Inputs(random).value(new Inputs.Domain(element, 0, Optional.empty()));
        add(
            "of constants",
            d ->
                (type.isInteger() ? d.dag.getConstant(bits, type) : d.dag.getConstantFP(bits, type))
                    .node());
      }
      case FROM_SCALAR -> plain(type, element);
      case EXTRACT_ELEMENT ->
          indices.forEach(index -> add("", d -> node(d, element, d.any(type), index.apply(d))));
      case INSERT_ELEMENT ->
          indices.forEach(
              index -> add("", d -> node(d, type, d.any(type), d.any(element), index.apply(d))));
      case CONCAT -> plain(type, part, part);
      case EXTRACT_SUBVECTOR ->
          starts.forEach(
              at ->
                  add("at " + at, d -> node(d, part, d.any(type), d.dag.getConstant(at, MVT.i32))));
      case INSERT_SUBVECTOR ->
          starts.forEach(
              at ->
                  add(
                      "at " + at,
                      d ->
                          node(d, type, d.any(type), d.any(part), d.dag.getConstant(at, MVT.i32))));
      case SHUFFLE ->
          add(
              "",
              d ->
                  d.dag
                      .getVectorShuffle(
                          d.any(type),
                          d.any(type),
                          random.ints(lanes, -1, 2 * lanes).boxed().toList())
                      .node());
      case VECTOR_IN_REGISTER ->
          plain(
              type,
              EVT.getVectorVT(EVT.getIntegerVT((element.getSizeInBits() + 1) / 2), 2 * lanes));
      default -> {}
    }
  }

  /** Every narrower type in memory, each alignment that matters, and a few address spaces. */
  private void accesses() {
    List<EVT> memories =
        Stream.concat(
                Stream.of(type),
                Stream.concat(
                        Stream.concat(INTEGERS.stream(), Stream.of(EVT.getIntegerVT(24))),
                        FLOATS.stream())
                    .map(this::like))
            .distinct()
            .toList();
    for (EVT memory : memories) {
      int natural = memory.getNaturalAlignment();
      for (int alignment : new TreeSet<>(List.of(natural, Math.max(1, natural / 2), 1))) {
        for (LoadExtType kind :
            opcode == ISD.LOAD && !memory.equals(type)
                ? List.of(LoadExtType.EXTLOAD, LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD)
                : List.of(LoadExtType.NON_EXTLOAD)) {
          MemOperand place =
              MemOperand.aligned(alignment)
                  .inAddressSpace(alignment == natural ? random.nextInt(8) : 0);
          add(
              "%s %s, align %s, addrspace %s"
                  .formatted(kind, memory, alignment, place.addressSpace()),
              d -> {
                SDValue address =
                    d.object(
                        tables.getPointerTy(place.addressSpace()), memory.getStoreSize(), place);
                return opcode == ISD.LOAD
                    ? d.dag.getExtLoad(kind, type, d.dag.getEntryNode(), address, memory, place)
                    : d.dag
                        .getTruncStore(d.dag.getEntryNode(), d.any(type), address, memory, place)
                        .node();
              });
        }
      }
    }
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

  private void plain(EVT result, EVT... operands) {
    String others =
        Stream.concat(Stream.of(operands), Stream.of(result))
            .filter(t -> !t.equals(type))
            .distinct()
            .map(EVT::toString)
            .collect(joining(", "));
    add(
        others.isEmpty() ? "" : "with " + others,
        d -> node(d, result, Stream.of(operands).map(d::any).toArray(SDValue[]::new)));
  }

  private void withInner(EVT inner, EVT operand) {
    add(
        "of " + inner + " from " + operand,
        d ->
            d.dag
                .getNode(opcode, type, new Attribute.InnerType(inner), List.of(d.any(operand)))
                .node());
  }

  private SDNode node(Draft draft, EVT result, SDValue... operands) {
    return draft.dag.getNode(opcode, result, operands).node();
  }

  private static SDValue block(Draft draft) {
    return draft.dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol("taken"), List.of());
  }

  private EVT like(EVT scalar) {
    return type.changeElementType(scalar);
  }

  private void add(String variety, Function<Draft, SDNode> build) {
    Draft draft = new Draft(tables);
    SDNode node;
    try {
      node = build.apply(draft);
    } catch (IllegalArgumentException notForThisType) {
      return;
    }
    cases.add(
        draft.giving(
            (opcode + " " + type + " " + variety).strip(), movesBits(node), node.getValues()));
  }

  private boolean movesBits(SDNode node) {
    return switch (Signature.of(opcode)) {
      case FLOAT_UNARY -> opcode == ISD.FNEG || opcode == ISD.FABS;
      case FLOAT_BINARY,
          FLOAT_TERNARY,
          FLOAT_SCALE,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          INTEGER_TO_FLOAT,
          FLOAT_REDUCE,
          ORDERED_REDUCE ->
          false;
      case FLOAT_TO_INTEGER -> opcode != ISD.FP_TO_FP16 && opcode != ISD.FP_TO_BF16;
      case LOAD, STORE -> ((MemSDNode) node).getMemoryVT().equals(type) || type.isInteger();
      default -> true;
    };
  }
}
