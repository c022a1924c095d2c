package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Computes operations on constants, with the interpreter, so that the two cannot disagree. */
final class Folder {
  private Folder() {}

  /** Whether a node is a constant, undefined, or a vector of those. */
  static boolean isConstant(SDNode node) {
    if (node.getOpcode() != ISD.BUILD_VECTOR) {
      return node.getAttribute() instanceof Attribute.Bits || node.getOpcode() == ISD.UNDEF;
    }
    return node.getOperands().stream().allMatch(lane -> isConstant(lane.node()));
  }

  /** Unless it may fold freely, it gives only constants that the machine takes as they are. */
  static @Nullable Term fold(Site n, boolean freely) {
    SDNode node = n.node();
    for (int i = 0; i < node.getNumOperands(); i++) {
      if (!isConstant(node.getOperand(i).node())) {
        return null;
      }
    }
    if (node.getNumOperands() == 0
        || node.getOpcode() == ISD.BUILD_VECTOR
        || !hasBits(node)
        || (!freely
            && !node.getValueTypes().stream()
                .allMatch(
                    t ->
                        t.isScalarInteger()
                            && n.context().tables().isOperationLegal(ISD.Constant, t)))) {
      return null;
    }
    if (isHowItsResultIsBuilt(n)) {
      return null;
    }
    try {
      List<Value> operands = node.getOperands().stream().map(Folder::valueOf).toList();
      Term[] results =
          Interpreter.evaluate(node, operands, n.context().dag().getConventions(), Junk.ZEROS)
              .stream()
              .flatMap(List::stream)
              .map(value -> constant(n.context(), value))
              .toArray(Term[]::new);
      return results.length == 0
          ? null
          : results.length == 1 ? results[0] : n.context().merge(results);
    } catch (UndefinedBehaviorException | UnsupportedOperationException leftForRunTime) {
      return null;
    }
  }

  /** A legal vector whose lanes fit no register is itself made by a bitcast from a legal one. */
  private static boolean isHowItsResultIsBuilt(Site n) {
    EVT element = n.type().getScalarType();
    return n.opcode() == ISD.BITCAST
        && n.isLegal(n.type())
        && n.isLegal(n.a().type())
        && !n.isLegal(element)
        && n.types().action(element) != LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
  }

  private static boolean hasBits(SDNode node) {
    return IntStream.range(0, node.getNumValues() + node.getNumOperands())
        .mapToObj(i -> Types.nth(node, i))
        .allMatch(type -> type.isNumeric() && !type.isScalableVector());
  }

  /** What is undefined is taken to be zero. */
  static Value valueOf(SDValue constant) {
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

  static Term constant(Terms terms, Value value) {
    EVT type = value.type();
    if (type.isVector()) {
      return terms.vector(type, i -> constant(terms, value.lane(i)));
    }
    return type.isInteger()
        ? terms.constant(value.bits(), type)
        : terms.term(terms.dag().getConstantFP(value.bits(), type));
  }
}
