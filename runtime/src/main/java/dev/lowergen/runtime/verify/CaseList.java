package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The graphs for one opcode on one type, with what their builders share. */
final class CaseList {
  private static final List<EVT> INTEGERS =
      List.of(MVT.i1, MVT.i8, MVT.i16, MVT.i32, MVT.i64, MVT.i128);
  static final List<EVT> FLOATS = List.of(MVT.bf16, MVT.f16, MVT.f32, MVT.f64, MVT.f128);

  private final TargetLoweringBase tables;
  private final ISD opcode;
  private final EVT type;
  private final List<TestCase> cases = new ArrayList<>();

  CaseList(TargetLoweringBase tables, ISD opcode, EVT type) {
    this.tables = tables;
    this.opcode = opcode;
    this.type = type;
  }

  /** The usual integers, and a target's unusual words. */
  Stream<EVT> integers() {
    return Stream.concat(INTEGERS.stream(), unusualWords(tables));
  }

  /** The legal integers that most machines lack, such as i24 or i256, and pairs of them. */
  static Stream<EVT> unusualWords(TargetLoweringBase tables) {
    return tables.getRelease().integers().stream()
        .filter(
            word ->
                tables.isTypeLegal(word)
                    && !INTEGERS.contains(word)
                    && word.getSizeInBits() > Byte.SIZE)
        .flatMap(word -> Stream.of(word, EVT.getIntegerVT(2 * word.getSizeInBits())));
  }

  List<TestCase> all() {
    return cases;
  }

  /** Adds a graph, unless the type checker finds that the opcode cannot have these types. */
  void add(String variety, Function<CaseDraft, SDValue> build) {
    CaseDraft draft = new CaseDraft(tables, opcode);
    SDNode node;
    try {
      node = build.apply(draft).node();
    } catch (IllegalArgumentException notForThisType) {
      return;
    }
    String name = (opcode + " " + type + " " + variety).strip();
    cases.add(draft.giving(name, movesBits(node), node.getValues()));
  }

  /** The operation on any values of these types. */
  void plain(EVT result, EVT... operands) {
    String others =
        Stream.concat(Stream.of(operands), Stream.of(result))
            .filter(t -> !t.equals(type))
            .distinct()
            .map(EVT::toString)
            .collect(joining(", "));
    add(
        others.isEmpty() ? "" : "with " + others,
        draft -> draft.node(result, Stream.of(operands).map(draft::any).toArray(SDValue[]::new)));
  }

  private boolean movesBits(SDNode node) {
    ISD plain = opcode.nonStrict();
    return switch (plain.signature()) {
      case FLOAT_UNARY -> plain.has(Property.SIGN_ONLY);
      case FLOAT_BINARY,
          FLOAT_TERNARY,
          FLOAT_SCALE,
          FLOAT_PAIR,
          FLOAT_AND_EXPONENT,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          INTEGER_TO_FLOAT,
          FLOAT_REDUCE,
          ORDERED_REDUCE ->
          false;
      case FLOAT_TO_INTEGER -> !plain.has(Property.F16_BITS) && !plain.has(Property.BF16_BITS);
      case LOAD, STORE -> ((MemSDNode) node).getMemoryVT().equals(type) || type.isInteger();
      default -> true;
    };
  }
}
