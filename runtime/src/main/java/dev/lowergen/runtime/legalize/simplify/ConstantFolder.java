package dev.lowergen.runtime.legalize.simplify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes operations on constants, with the interpreter, so that the two cannot disagree. */
final class ConstantFolder {
  private ConstantFolder() {}

  /**
   * Unless it may fold {@code freely}, it gives only scalar integers whose Constant cell is Legal.
   */
  static @Nullable Term fold(RuleNode node, boolean freely) {
    SDNode original = node.sdNode();
    if (!ConstantValues.hasConstantOperands(original)
        || original.getNumOperands() == 0
        || original.getOpcode() == ISD.BUILD_VECTOR
        || !hasBits(original)
        || (!freely
            && !original.getValueTypes().stream()
                .allMatch(
                    t -> t.isScalarInteger() && node.tables().isOperationLegal(ISD.Constant, t)))) {
      return null;
    }
    if (isHowItsResultIsBuilt(node)) {
      return null;
    }
    try {
      List<Value> operands = Lists.map(original.getOperands(), ConstantValues::valueOf);
      List<Term> results =
          Lists.map(
              Interpreter.evaluate(
                      original, operands, node.context().dag().getConventions(), Junk.ZEROS)
                  .orElse(List.of()),
              value -> ConstantValues.constant(node.context(), value));
      return results.isEmpty()
          ? null
          : results.size() == 1
              ? results.get(0)
              : node.context().merge(results.toArray(new Term[0]));
    } catch (UndefinedBehaviorException | UnsupportedOperationException leftForRunTime) {
      return null;
    }
  }

  /**
   * A constant v2i64 on a 32-bit machine is built as a v4i32 and bitcast. Folding that bitcast
   * would only start over.
   */
  private static boolean isHowItsResultIsBuilt(RuleNode node) {
    EVT element = node.type().getScalarType();
    return node.opcode() == ISD.BITCAST
        && node.isLegal(node.type())
        && node.isLegal(node.operand(0).type())
        && !node.types().fitsOneRegister(element);
  }

  private static boolean hasBits(SDNode node) {
    for (int i = 0; i < node.getNumValues() + node.getNumOperands(); i++) {
      EVT type = TargetTypes.resultOrOperandType(node, i);
      if (!type.isNumeric() || type.isScalableVector()) {
        return false;
      }
    }
    return true;
  }
}
