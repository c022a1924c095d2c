package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import java.math.BigInteger;

/** Tells constants from other nodes, and turns them into the interpreter's values and back. */
public final class ConstantValues {
  private ConstantValues() {}

  /** Whether a node is a constant, undefined, or a vector of those. */
  public static boolean isConstant(SDNode node) {
    if (node.getOpcode() != ISD.BUILD_VECTOR) {
      return node.getAttribute() instanceof Attribute.Bits || node.getOpcode() == ISD.UNDEF;
    }
    return hasConstantOperands(node);
  }

  public static boolean hasConstantOperands(SDNode node) {
    for (int i = 0; i < node.getNumOperands(); i++) {
      if (!isConstant(node.getOperand(i).node())) {
        return false;
      }
    }
    return true;
  }

  /** The value of a constant, with zero for {@code UNDEF}. */
  public static Value valueOf(SDValue constant) {
    EVT type = constant.getValueType();
    if (constant.getOpcode() == ISD.BUILD_VECTOR) {
      return Value.join(
          type,
          constant.node().getOperands().stream()
              .map(lane -> valueOf(lane).slice(type.getScalarType(), 0))
              .toList());
    }
    return Value.of(type, constant.asConstant().orElse(BigInteger.ZERO));
  }

  public static Term constant(Terms terms, Value value) {
    EVT type = value.type();
    if (type.isVector()) {
      return terms.vector(type, i -> constant(terms, value.lane(i)));
    }
    return type.isFloatingPoint()
        ? terms.term(terms.dag().getConstantFP(value.bits(), type))
        : terms.constant(value.bits(), type.changeTypeToInteger()).bitcast(type);
  }

  public static boolean isZero(Term value) {
    return value.asConstant().orElse(BigInteger.ONE).signum() == 0;
  }

  /** The first lane of a subvector, which is always a constant. */
  public static int startLane(Term index) {
    return index.asConstant().orElseThrow().intValue();
  }
}
