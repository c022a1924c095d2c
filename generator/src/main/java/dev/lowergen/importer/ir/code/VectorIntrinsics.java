package dev.lowergen.importer.ir.code;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import java.util.List;
import java.util.stream.IntStream;

/** The intrinsics that reduce vectors, or that move or find their lanes. */
final class VectorIntrinsics {
  private VectorIntrinsics() {}

  static void addTo(IntrinsicTable table) {
    for (String name :
        "add mul and or xor smax smin umax umin fmax fmin fmaximum fminimum".split(" ", -1)) {
      table.plain("vector.reduce." + name, IntrinsicTable.opcode("vecreduce_" + name));
    }
    table.define(
        "vector.reduce.fadd", call -> reduce(call, ISD.VECREDUCE_SEQ_FADD, ISD.VECREDUCE_FADD));
    table.define(
        "vector.reduce.fmul", call -> reduce(call, ISD.VECREDUCE_SEQ_FMUL, ISD.VECREDUCE_FMUL));
    table.plain("vector.reverse", ISD.VECTOR_REVERSE);
    table.plain("vector.extract", ISD.EXTRACT_SUBVECTOR);
    table.plain("vector.insert", ISD.INSERT_SUBVECTOR);
    table.define(
        "stepvector experimental.stepvector",
        call -> List.of(laneNumbers(call.builder(), call.resultType())));
    table.define("experimental.cttz.elts", VectorIntrinsics::firstSetLane);
    table.define("experimental.vector.extract.last.active", VectorIntrinsics::lastActiveLane);
  }

  private static SDValue laneNumbers(FunctionBuilder builder, EVT type) {
    return builder.getNode(
        ISD.BUILD_VECTOR,
        type,
        IntStream.range(0, type.getLaneCount())
            .mapToObj(lane -> builder.getConstant(lane, type.getScalarType()))
            .toList());
  }

  /**
   * The least or the greatest number of a lane that is not zero. The others count as {@code
   * otherwise}.
   */
  private static SDValue extremeLane(
      FunctionBuilder builder, ISD reduction, SDValue vector, int otherwise) {
    EVT type = vector.getValueType();
    EVT numbers = type.changeElementType(type.getLaneCount() < 256 ? MVT.i8 : MVT.i32);
    SDValue isSet =
        type.getScalarType() == MVT.i1
            ? vector
            : builder.compare(CondCode.SETNE, vector, builder.getConstant(0, type));
    return builder.getNode(
        reduction,
        numbers.getScalarType(),
        builder.getSelect(
            isSet, laneNumbers(builder, numbers), builder.getConstant(otherwise, numbers)));
  }

  private static List<SDValue> firstSetLane(IntrinsicCall call) {
    SDValue vector = call.argument(0);
    SDValue first =
        extremeLane(
            call.builder(), ISD.VECREDUCE_UMIN, vector, vector.getValueType().getLaneCount());
    return List.of(call.builder().getExtOrTrunc(ISD.ZERO_EXTEND, first, call.resultType()));
  }

  private static List<SDValue> lastActiveLane(IntrinsicCall call) {
    FunctionBuilder builder = call.builder();
    SDValue mask = call.argument(1);
    SDValue last =
        builder.getExtOrTrunc(
            ISD.ZERO_EXTEND,
            extremeLane(builder, ISD.VECREDUCE_UMAX, mask, 0),
            call.module().pointer);
    return List.of(
        builder.getSelect(
            builder.getNode(ISD.VECREDUCE_OR, MVT.i1, mask),
            builder.getNode(ISD.EXTRACT_VECTOR_ELT, call.resultType(), call.argument(0), last),
            call.argument(2)));
  }

  private static List<SDValue> reduce(IntrinsicCall call, ISD inOrder, ISD inAnyOrder) {
    ISD step = inOrder.base();
    return call.flags(step).contains(NodeFlag.REASSOC)
        ? call.node(
            step,
            List.of(call.argument(0), call.node(inAnyOrder, List.of(call.argument(1))).get(0)))
        : call.node(inOrder, call.arguments(2));
  }
}
