package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.verify.CaseList.FLOATS;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the graphs for one opcode on one type, with each variety of its other operands. */
record OperationCases(
    CaseList list, TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
  static List<TestCase> of(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    CaseList list = new CaseList(tables, opcode, type);
    ISD plain = opcode.nonStrict();
    new OperationCases(list, tables, plain, type, random).build(plain.signature());
    return list.all();
  }

  private void build(Signature signature) {
    int width = type.getScalarSizeInBits();
    EVT truth = like(MVT.i1);
    switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> {
        Attribute bits = new Attribute.Bits(new InputChooser(random).any(type));
        list.add("", draft -> draft.node(type, bits));
      }
      case IDENTITY, INTEGER_UNARY, BYTE_SWAP, FLOAT_UNARY, REVERSE -> list.plain(type, type);
      case INTEGER_BINARY -> {
        list.add("", draft -> draft.node(type, draft.any(type), draft.second(type)));
        list.add(
            "by a constant",
            draft ->
                draft.node(
                    type,
                    draft.any(type),
                    draft.dag.getConstant(Bits.bit(random.nextInt(width)), type)));
      }
      case FLOAT_BINARY -> list.plain(type, type, type);
      case FLOAT_TERNARY -> list.plain(type, type, type, type);
      case FUNNEL_SHIFT -> {
        list.plain(type, type, type, type);
        longAmount().ifPresent(amount -> list.plain(type, type, type, amount));
      }
      case INTEGER_PAIR ->
          list.add("", draft -> draft.pair(type, type, draft.any(type), draft.second(type)));
      case OVERFLOW ->
          list.add("", draft -> draft.pair(type, truth, draft.any(type), draft.any(type)));
      case CARRY ->
          list.add(
              "",
              draft -> draft.pair(type, truth, draft.any(type), draft.any(type), draft.any(truth)));
      case GLUE_OUT, GLUE_IN_OUT -> list.add("", this::gluedSum);
      case THREE_WAY -> list.plain(like(MVT.i8), type, type);
      case FIXED_POINT ->
          IntStream.of(0, random.nextInt(width), width - (opcode.has(Property.SIGNED) ? 1 : 0))
              .distinct()
              .forEach(
                  scale ->
                      list.add(
                          "with scale " + scale,
                          draft ->
                              draft.node(
                                  type, draft.any(type), draft.second(type), draft.index(scale))));
      case SHIFT -> shifts(width);
      case SHIFT_PARTS ->
          list.add(
              "",
              draft ->
                  draft.pair(
                      type,
                      type,
                      draft.any(type),
                      draft.any(type),
                      draft.below(2 * width, MVT.i32)));
      case COPY_SIGN -> FLOATS.forEach(sign -> list.plain(type, type, like(sign)));
      case FLOAT_PAIR -> list.add("", draft -> draft.pair(type, type, draft.any(type)));
      case FLOAT_AND_EXPONENT ->
          Stream.of(MVT.i16, MVT.i32)
              .forEach(
                  exponent ->
                      list.add(
                          "with " + exponent,
                          draft -> draft.pair(type, like(exponent), draft.any(type))));
      case FLOAT_CLASS ->
          // The NaNs, the finite numbers, the subnormal ones, and any two other sets.
          IntStream.of(0x3, 0x1f8, 0x90, random.nextInt(0x400), random.nextInt(0x400))
              .forEach(
                  classes ->
                      list.add(
                          "of classes " + classes,
                          draft -> draft.node(truth, draft.any(type), draft.index(classes))));
      case FLOAT_SCALE ->
          list.add("", draft -> draft.node(type, draft.any(type), smallPower(draft)));
      case INTEGER_EXTEND, TRUNCATE, SATURATING_TRUNCATE, INTEGER_TO_FLOAT ->
          (holdsHalfBits() ? Stream.<EVT>of(MVT.i16) : list.integers())
              .forEach(from -> list.plain(type, like(from)));
      case FLOAT_EXTEND, FLOAT_ROUND, FLOAT_TO_INTEGER ->
          FLOATS.stream()
              .filter(f -> width >= 16 || !holdsHalfBits())
              .forEach(from -> list.plain(type, like(from)));
      case SATURATE ->
          FLOATS.forEach(
              from -> withInner(EVT.getIntegerVT(1 + random.nextInt(width)), like(from)));
      case IN_REGISTER ->
          Stream.concat(list.integers(), Stream.of(EVT.getIntegerVT(5)))
              .forEach(inner -> withInner(like(inner), type));
      case BITCAST -> sameSize().forEach(from -> list.plain(type, from));
      case BUILD_PAIR ->
          list.plain(type, EVT.getIntegerVT((width + 1) / 2), EVT.getIntegerVT((width + 1) / 2));
      case EXTRACT_HALF -> Stream.of(0, 1).forEach(this::half);
      case SELECT -> list.plain(type, MVT.i1, type, type);
      case VSELECT -> list.plain(type, truth, type, type);
      case SETCC, SETCC_CARRY, SELECT_CC, BR_CC ->
          Stream.of(CondCode.values())
              .forEach(
                  code -> list.add(code.toString(), draft -> comparison(draft, signature, code)));
      case BRCOND ->
          list.add(
              "",
              draft ->
                  draft.node(
                      MVT.Other, draft.dag.getEntryNode(), draft.below(2, type), block(draft)));
      case INTEGER_REDUCE, FLOAT_REDUCE -> list.plain(type.getScalarType(), type);
      case ORDERED_REDUCE -> list.plain(type.getScalarType(), type.getScalarType(), type);
      case BUILD_VECTOR,
          FROM_SCALAR,
          EXTRACT_ELEMENT,
          INSERT_ELEMENT,
          CONCAT,
          EXTRACT_SUBVECTOR,
          INSERT_SUBVECTOR,
          SHUFFLE,
          VECTOR_IN_REGISTER ->
          new VectorCases(list, type, random).build(signature);
      case LOAD, STORE ->
          new AccessCases(list, tables, type, random).build(signature == Signature.LOAD);
      case LEAF ->
          list.add(
              "where it is not selected",
              draft -> draft.dag.getSelect(draft.any(MVT.i1), draft.any(type), draft.node(type)));
      case MASKED_LOAD, MASKED_STORE, GATHER, SCATTER ->
          new MaskedCases(list, tables.getPointerTy(0), opcode, type).build();
      case STRICT_FLOAT ->
          throw new IllegalStateException("a strict opcode has the cases of its base");
      // These compute nothing that two runs could be compared on.
      case ARGUMENT,
          LIBRARY_CALL,
          CLEAR_GLUE,
          FRAME_INDEX,
          CONSTANT_POOL,
          CHAINS,
          MERGE,
          ASSERTION,
          BRANCH,
          UNCHECKED -> {}
    }
  }

  private boolean holdsHalfBits() {
    return opcode.has(Property.F16_BITS) || opcode.has(Property.BF16_BITS);
  }

  private void shifts(int width) {
    boolean rotates = opcode == ISD.ROTL || opcode == ISD.ROTR;
    list.add(
        "", draft -> draft.node(type, draft.any(type), draft.below(rotates ? 0 : width, type)));
    longAmount().filter(amount -> rotates).ifPresent(amount -> list.plain(type, type, amount));
    for (int places :
        IntStream.of(0, 1, width / 2, width - 1, random.nextInt(width)).distinct().toArray()) {
      list.add(
          "by " + places,
          draft -> draft.node(type, draft.any(type), draft.dag.getConstant(places % width, type)));
    }
  }

  /** An amount whose high bits count, and that the target's type for amounts may not hold. */
  private Optional<EVT> longAmount() {
    return tables.isTypeLegal(type) && !Bits.isPowerOfTwo(type.getScalarSizeInBits())
        ? Optional.of(like(MVT.i64))
        : Optional.empty();
  }

  /** Glue can be neither an argument nor a result, so this is a chain whose last word shows it. */
  private SDValue gluedSum(CaseDraft draft) {
    SelectionDAG dag = draft.dag;
    boolean adds = opcode.base() == ISD.ADD;
    ISD continuing = adds ? ISD.ADDE : ISD.SUBE;
    List<EVT> results = List.of(type, MVT.Glue);
    SDValue zero = dag.getConstant(0, type);
    SDNode sum = dag.getNode(adds ? ISD.ADDC : ISD.SUBC, results, draft.any(type), draft.any(type));
    if (opcode == continuing) {
      sum = dag.getNode(opcode, results, draft.any(type), draft.any(type), sum.getValue(1));
    }
    SDNode carry = dag.getNode(continuing, results, zero, zero, sum.getValue(1));
    return dag.getNode(ISD.MERGE_VALUES, List.of(type, type), sum.getValue(0), carry.getValue(0))
        .getValue(0);
  }

  private SDValue smallPower(CaseDraft draft) {
    return draft.dag.getNode(ISD.SIGN_EXTEND, like(MVT.i32), draft.any(like(MVT.i8)));
  }

  private void half(int which) {
    int whole = 2 * type.getScalarSizeInBits();
    list.add(
        "half " + which,
        draft -> draft.node(type, draft.any(EVT.getIntegerVT(whole)), draft.index(which)));
  }

  private SDValue comparison(CaseDraft draft, Signature signature, CondCode code) {
    Attribute test = new Attribute.Condition(code);
    EVT scalar = type.isNumeric() ? type.getScalarType() : MVT.i32;
    return switch (signature) {
      case SETCC ->
          draft.node(
              like(random.nextBoolean() ? MVT.i1 : MVT.i32),
              test,
              draft.any(type),
              draft.any(type));
      case SETCC_CARRY ->
          draft.node(MVT.i1, test, draft.any(type), draft.any(type), draft.any(MVT.i1));
      case SELECT_CC ->
          draft.dag.getSelectCC(
              draft.any(scalar), draft.any(scalar), draft.any(type), draft.any(type), code);
      case BR_CC ->
          draft.node(
              MVT.Other,
              test,
              draft.dag.getEntryNode(),
              draft.any(type),
              draft.any(type),
              block(draft));
      default -> throw new IllegalStateException(signature + " is no comparison");
    };
  }

  private Stream<EVT> sameSize() {
    int bits = type.getSizeInBits();
    return Stream.concat(list.integers().skip(1), FLOATS.stream())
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
        draft -> draft.node(type, new Attribute.InnerType(inner), draft.any(operand)));
  }

  private static SDValue block(CaseDraft draft) {
    return draft.dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol("taken"));
  }

  private EVT like(EVT scalar) {
    return type.changeElementType(scalar);
  }
}
