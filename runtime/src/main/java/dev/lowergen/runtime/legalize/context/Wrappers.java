package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.math.BigInteger;
import java.util.Optional;

/**
 * How a value of an illegal type is held. An i64 on a 32-bit machine is a {@code BUILD_PAIR} of two
 * i32s. In general its node is a wrapper around values of the next type:
 *
 * <pre>
 * promoted    TRUNCATE of the wider value     split       CONCAT_VECTORS of the halves
 * expanded    BUILD_PAIR of the halves        widened     EXTRACT_SUBVECTOR of the longer vector
 * softened    BITCAST of an integer           scalarized  BUILD_VECTOR of the lanes
 * </pre>
 *
 * <p>A vector that is split all the way down to its lanes may also be held as a scalarized one.
 * Constants and {@code UNDEF} need no wrapper. A wrapper is an ordinary node with its ordinary
 * meaning, so handlers need not know of it. Its users take it apart, and it never reaches the
 * output.
 */
public final class Wrappers {
  private Wrappers() {}

  public static boolean isWrapper(SDNode node, TargetTypes types) {
    if (node.getNumValues() != 1
        || types.isLegal(node.getValueType(0))
        || !(node.getOpcode() instanceof ISD opcode)) {
      return false;
    }
    EVT type = node.getValueType(0);
    LegalizeTypeAction action = types.action(type);
    return switch (opcode) {
      case Constant, ConstantFP, TargetConstant, TargetConstantFP, UNDEF -> true;
      case TRUNCATE -> action == LegalizeTypeAction.TYPE_PROMOTE_INTEGER && wraps(node, types);
      case BUILD_PAIR -> action == LegalizeTypeAction.TYPE_EXPAND_INTEGER;
      case BITCAST -> types.isSoft(type) && wraps(node, types);
      case CONCAT_VECTORS -> action == LegalizeTypeAction.TYPE_SPLIT_VECTOR && wraps(node, types);
      case EXTRACT_SUBVECTOR ->
          action == LegalizeTypeAction.TYPE_WIDEN_VECTOR
              && wraps(node, types)
              && node.getOperand(1).asConstant().equals(Optional.of(BigInteger.ZERO));
      case BUILD_VECTOR ->
          ConstantValues.isConstant(node)
              || (types.endsAsScalars(type)
                  && node.getOperand(0).getValueType().equals(type.getScalarType()));
      default -> false;
    };
  }

  private static boolean wraps(SDNode node, TargetTypes types) {
    return node.getOperand(0).getValueType().equals(types.transformTo(node.getValueType(0)));
  }
}
