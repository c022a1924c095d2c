package dev.lowergen.importer.ir.code;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The intrinsics that reduce vectors, or that move or find their lanes. */
final class VectorIntrinsics {
  private VectorIntrinsics() {}

  /** Null if the intrinsic is not one of these. */
  static @Nullable List<SDValue> translate(String name, IntrinsicCall call) {
    return switch (name) {
      case "vector.reduce.add",
          "vector.reduce.mul",
          "vector.reduce.and",
          "vector.reduce.or",
          "vector.reduce.xor",
          "vector.reduce.smax",
          "vector.reduce.smin",
          "vector.reduce.umax",
          "vector.reduce.umin",
          "vector.reduce.fmax",
          "vector.reduce.fmin",
          "vector.reduce.fmaximum",
          "vector.reduce.fminimum" ->
          call.node(reduction(name), call.arguments());
      case "vector.reduce.fadd" -> reduce(call, ISD.VECREDUCE_SEQ_FADD, ISD.VECREDUCE_FADD);
      case "vector.reduce.fmul" -> reduce(call, ISD.VECREDUCE_SEQ_FMUL, ISD.VECREDUCE_FMUL);
      case "vector.reverse" -> call.node(ISD.VECTOR_REVERSE, call.arguments());
      case "vector.extract" -> call.node(ISD.EXTRACT_SUBVECTOR, call.arguments());
      case "vector.insert" -> call.node(ISD.INSERT_SUBVECTOR, call.arguments());
      case "stepvector", "experimental.stepvector" ->
          List.of(laneNumbers(call.builder(), call.resultType()));
      case "experimental.cttz.elts" -> firstSetLane(call);
      case "experimental.vector.extract.last.active" -> lastActiveLane(call);
      default -> null;
    };
  }

  private static ISD reduction(String name) {
    return ISD.valueOf(name.replace("vector.reduce.", "vecreduce_").toUpperCase(Locale.ROOT));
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
