package dev.lowergen.runtime.verify.cases;

import static dev.lowergen.runtime.verify.cases.CaseList.FLOATS;
import static dev.lowergen.runtime.verify.cases.CaseList.range;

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
import dev.lowergen.runtime.typing.TypeProfile;
import dev.lowergen.runtime.verify.inputs.Domain;
import dev.lowergen.runtime.verify.inputs.EdgeValues;
import dev.lowergen.runtime.verify.inputs.InputChooser;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Lists the recipes for one opcode on one type, with each variety of its other operands. */
public final class OperationCases {
  private final CaseList list;
  private final TargetLoweringBase tables;
  private final ISD opcode;
  private final EVT type;
  private final int width;
  private final Random random;

  private OperationCases(TargetLoweringBase tables, ISD opcode, EVT type, Random random) {
    this.list = new CaseList(tables, opcode, type, random);
    this.tables = tables;
    this.opcode = opcode.nonStrict();
    this.type = type;
    this.width = type.getScalarSizeInBits();
    this.random = random;
  }

  /**
   * The same recipes for the same seed.
   *
   * @throws UnsupportedOperationException if no constant of the type can be written
   */
  public static List<Recipe> of(TargetLoweringBase tables, ISD opcode, EVT type, long seed) {
    Random random = new Random(Objects.hash(seed, opcode.name(), type.toString()));
    OperationCases cases = new OperationCases(tables, opcode, type, random);
    if (TypeProfile.of(cases.opcode).main().contains(type)) {
      cases.build(cases.opcode.signature());
    }
    return cases.list.all();
  }

  private void build(Signature signature) {
    switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> {
        List<BigInteger> values = EdgeValues.MANY.of(Domain.any(type));
        list.add("", draft -> draft.node(type, new Attribute.Bits(draft.pick(values))));
        list.rare().add("at random", this::randomConstant);
      }
      case IDENTITY, INTEGER_UNARY, BYTE_SWAP, FLOAT_UNARY, REVERSE -> list.plain(type, type);
      case INTEGER_BINARY -> {
        List<BigInteger> constants = EdgeValues.SOME.of(second());
        list.add("", draft -> draft.node(type, draft.any(type), draft.input(second())));
        list.add(
            "by a constant",
            draft ->
                draft.node(
                    type, draft.any(type), draft.constant(List.of(draft.pick(constants)), type)));
      }
      case FLOAT_BINARY -> list.plain(type, type, type);
      case FLOAT_TERNARY -> list.plain(type, type, type, type);
      case FUNNEL_SHIFT -> {
        list.plain(type, type, type, type);
        longAmount().ifPresent(amount -> list.plain(type, type, type, amount));
        others(MVT.i8, MVT.i32).forEach(amount -> list.rare().plain(type, type, type, amount));
      }
      case INTEGER_PAIR ->
          list.add("", draft -> draft.pair(type, type, draft.any(type), draft.input(second())));
      case OVERFLOW, CARRY -> {
        withFlag(list, like(MVT.i1));
        Stream.of(type, like(MVT.i32)).distinct().forEach(flag -> withFlag(list.rare(), flag));
      }
      case GLUE_OUT, GLUE_IN_OUT -> list.add("", this::gluedSum);
      case FIXED_POINT -> fixedPoint();
      case SHIFT -> shifts();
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
      case FLOAT_CLASS -> classify();
      case FLOAT_SCALE -> scales();
      case INTEGER_EXTEND, TRUNCATE, SATURATING_TRUNCATE, INTEGER_TO_FLOAT ->
          (holdsHalfBits() ? Stream.<EVT>of(MVT.i16) : list.integers())
              .forEach(from -> list.plain(type, like(from)));
      case FLOAT_EXTEND, FLOAT_ROUND, FLOAT_TO_INTEGER ->
          FLOATS.stream()
              .filter(f -> width >= 16 || !holdsHalfBits())
              .forEach(from -> list.plain(type, like(from)));
      case SATURATE -> {
        for (EVT from : FLOATS) {
          withInner(list, MVT.i1, range(1, width + 1), like(from));
          withInner(list.rare(), MVT.i1, List.of(width), like(from));
        }
      }
      case IN_REGISTER -> {
        list.integers()
            .forEach(inner -> withInner(list, type, List.of(inner.getSizeInBits()), type));
        withInner(list, type, range(1, width + 1), type);
      }
      case BITCAST -> sameSize().forEach(from -> list.plain(type, from));
      case BUILD_PAIR ->
          list.plain(type, EVT.getIntegerVT((width + 1) / 2), EVT.getIntegerVT((width + 1) / 2));
      case EXTRACT_HALF -> Stream.of(0, 1).forEach(this::half);
      case THREE_WAY, SELECT, VSELECT, SETCC, SETCC_CARRY, SELECT_CC, BR_CC, BRCOND ->
          new ConditionCases(list, type, random).build(signature);
      case INTEGER_REDUCE,
          FLOAT_REDUCE,
          ORDERED_REDUCE,
          BUILD_VECTOR,
          FROM_SCALAR,
          EXTRACT_ELEMENT,
          INSERT_ELEMENT,
          CONCAT,
          EXTRACT_SUBVECTOR,
          INSERT_SUBVECTOR,
          SHUFFLE,
          VECTOR_IN_REGISTER ->
          new VectorCases(list, type).build(signature);
      case LOAD, STORE -> new AccessCases(list, tables, type, signature == Signature.LOAD).build();
      case LEAF ->
          list.add(
              "where it is not selected",
              draft -> draft.dag.getSelect(draft.any(MVT.i1), draft.any(type), draft.node(type)));
      case MASKED_LOAD, MASKED_STORE, GATHER, SCATTER ->
          new MaskedCases(list, tables, opcode, type).build();
      // A jump has no type, and one graph is enough.
      case BRANCH -> {
        if (type == MVT.i32 && tables.isOperationCustom(opcode, MVT.Other)) {
          list.add("", draft -> draft.node(MVT.Other, ConditionCases.block(draft, "taken")));
        }
      }
      case STRICT_FLOAT ->
          throw new IllegalStateException("a strict opcode has the cases of its base");
      case UNCHECKED -> {
        if (opcode.has(Property.ATOMIC) || opcode == ISD.ATOMIC_FENCE) {
          new AtomicCases(list, tables, opcode, type).build();
        }
      }
      // These compute nothing that two runs could be compared on.
      case ARGUMENT, CLEAR_GLUE, CHAINS, MERGE, ASSERTION -> {}
      // These are tested as parts of what other operations are lowered to.
      case LIBRARY_CALL, FRAME_INDEX, CONSTANT_POOL -> {}
    }
  }

  private boolean holdsHalfBits() {
    return opcode.has(Property.F16_BITS) || opcode.has(Property.BF16_BITS);
  }

  /** The second operand of arithmetic: anything but a divisor of zero. */
  private Domain second() {
    return new Domain(type, 0, opcode.has(Property.DIVIDES), Optional.empty());
  }

  private SDValue randomConstant(CaseDraft draft) {
    BigInteger bits = new InputChooser(draft.random()).value(Domain.any(type));
    return draft.node(type, new Attribute.Bits(bits));
  }

  private void withFlag(CaseList to, EVT flag) {
    to.add(
        flag.getScalarType() == MVT.i1 ? "" : "with " + flag,
        draft ->
            opcode.signature() == Signature.CARRY
                ? draft.pair(type, flag, draft.any(type), draft.any(type), draft.truth(flag))
                : draft.pair(type, flag, draft.any(type), draft.any(type)));
  }

  private void fixedPoint() {
    int most = width - (opcode.has(Property.SIGNED) ? 1 : 0);
    withEach(
        "with scale",
        Stream.of(List.of(0), range(0, width), List.of(most)),
        (draft, scale) ->
            draft.node(type, draft.any(type), draft.input(second()), draft.index(scale)));
  }

  /** A recipe for each list, which picks one of its numbers and names it after some words. */
  private void withEach(
      String words, Stream<List<Integer>> lists, BiFunction<CaseDraft, Integer, SDValue> steps) {
    lists
        .distinct()
        .forEach(numbers -> list.add("", draft -> steps.apply(draft, draft.pick(words, numbers))));
  }

  private void shifts() {
    boolean rotates = opcode == ISD.ROTL || opcode == ISD.ROTR;
    int bound = rotates ? 0 : width;
    list.add("", draft -> draft.node(type, draft.any(type), draft.below(bound, type)));
    longAmount().filter(amount -> rotates).ifPresent(amount -> list.plain(type, type, amount));
    withEach(
        "by",
        Stream.of(
            List.of(0),
            List.of(1 % width),
            List.of(width / 2),
            List.of(width - 1),
            range(0, width)),
        (draft, places) -> draft.node(type, draft.any(type), draft.dag.getConstant(places, type)));
    others(MVT.i8, MVT.i32)
        .forEach(
            amount ->
                list.rare()
                    .add(
                        "with " + amount,
                        draft -> draft.node(type, draft.any(type), draft.below(bound, amount))));
  }

  /** An amount whose high bits count, and that the target's type for amounts may not hold. */
  private Optional<EVT> longAmount() {
    return tables.isTypeLegal(type) && !Bits.isPowerOfTwo(width)
        ? Optional.of(like(MVT.i64))
        : Optional.empty();
  }

  /**
   * Glue can be neither an argument nor a result, so this adds a last step that turns the carry
   * into a value.
   */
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

  /** The NaNs, the finite numbers, the subnormal ones, each class alone, and any other set. */
  private void classify() {
    List<Integer> single = range(0, 10).stream().map(bit -> 1 << bit).toList();
    withEach(
        "of classes",
        Stream.of(List.of(0x3), List.of(0x1f8), List.of(0x90), single, range(0, 0x400)),
        (draft, classes) -> draft.node(like(MVT.i1), draft.any(type), draft.index(classes)));
  }

  /** The routine for {@code FPOWI} takes a C int, which may have only 16 bits. */
  private void scales() {
    scale(list, MVT.i8);
    scale(list.rare(), MVT.i16);
    if (opcode == ISD.FLDEXP) {
      scale(list.rare(), MVT.i32);
    }
  }

  private void scale(CaseList to, EVT exponent) {
    to.add(
        exponent == MVT.i8 ? "" : "with " + exponent,
        draft ->
            draft.node(
                type,
                draft.any(type),
                draft.dag.getExtOrTrunc(
                    ISD.SIGN_EXTEND, draft.any(like(exponent)), like(MVT.i32))));
  }

  private void half(int which) {
    list.add(
        "half " + which,
        draft -> draft.node(type, draft.any(EVT.getIntegerVT(2 * width)), draft.index(which)));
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

  /** The inner type has one of these widths, and the lanes of {@code shape}. */
  private void withInner(CaseList to, EVT shape, List<Integer> widths, EVT operand) {
    to.add(
        "from " + operand,
        draft -> {
          EVT inner = shape.changeElementType(EVT.getIntegerVT(draft.pick(widths)));
          draft.describe(" of " + inner);
          return draft.node(type, new Attribute.InnerType(inner), draft.any(operand));
        });
  }

  private Stream<EVT> others(EVT... scalars) {
    return Stream.of(scalars).map(this::like).filter(other -> !other.equals(type));
  }

  private EVT like(EVT scalar) {
    return type.changeElementType(scalar);
  }
}
