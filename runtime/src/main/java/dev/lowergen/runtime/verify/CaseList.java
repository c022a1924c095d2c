package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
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
  static final List<EVT> INTEGERS = List.of(MVT.i1, MVT.i8, MVT.i16, MVT.i32, MVT.i64, MVT.i128);
  static final List<EVT> FLOATS = List.of(MVT.bf16, MVT.f16, MVT.f32, MVT.f64, MVT.f128);

  private final TargetLoweringBase tables;
  private final ISD opcode;
  private final EVT type;
  private final List<Case> cases = new ArrayList<>();

  CaseList(TargetLoweringBase tables, ISD opcode, EVT type) {
    this.tables = tables;
    this.opcode = opcode;
    this.type = type;
  }

  List<Case> all() {
    return cases;
  }

  /** Offers a shape to the type checker, which turns down those that the type cannot have. */
  void add(String variety, Function<Draft, SDValue> build) {
    Draft draft = new Draft(tables, opcode);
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
        d -> d.node(result, Stream.of(operands).map(d::any).toArray(SDValue[]::new)));
  }

  private boolean movesBits(SDNode node) {
    return switch (opcode.signature()) {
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
