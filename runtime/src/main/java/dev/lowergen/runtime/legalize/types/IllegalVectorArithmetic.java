package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.rules.promote.ExtendingPromotion;
import dev.lowergen.runtime.legalize.rules.vector.Unrolling;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Promotes, splits, widens or scalarizes a lane-wise operation on an illegal vector. */
final class IllegalVectorArithmetic {
  private IllegalVectorArithmetic() {}

  static @Nullable Term legalizeType(RuleNode node, EVT illegal) {
    if (!node.type().isVector() || node.signature() == Signature.SELECT_CC) {
      return null;
    }
    EVT next = node.types().transformTo(illegal);
    return switch (node.types().action(illegal)) {
      case TYPE_PROMOTE_INTEGER -> ExtendingPromotion.apply(node, illegal, next);
      case TYPE_SPLIT_VECTOR -> endsAsScalars(node) ? Unrolling.apply(node) : split(node);
      case TYPE_WIDEN_VECTOR ->
          canWiden(node, next.getLaneCount())
              ? widen(node, next.getLaneCount())
              : Unrolling.apply(node);
      default -> Unrolling.apply(node);
    };
  }

  /** Whether halving would only lead to single lanes, with no handler to ask on the way. */
  private static boolean endsAsScalars(RuleNode node) {
    SDNode original = node.sdNode();
    EVT checked = null;
    for (int i = 0; i < original.getNumValues() + original.getNumOperands(); i++) {
      EVT type = TargetTypes.resultOrOperandType(original, i);
      if (!type.equals(checked) && (!node.types().endsAsScalars(type) || hasHandler(node, type))) {
        return false;
      }
      checked = type;
    }
    return true;
  }

  /** Whether the operation is Custom on a half of this vector, or on a half of that. */
  private static boolean hasHandler(RuleNode node, EVT vector) {
    for (EVT part = node.types().transformTo(vector);
        part.isVector();
        part = node.types().transformTo(part)) {
      if (node.tables().isOperationCustom(node.opcode(), part)) {
        return true;
      }
    }
    return false;
  }

  private static Term split(RuleNode node) {
    int half = node.type().getLaneCount() / 2;
    Term low = resized(node, half, Term::low);
    Term high = resized(node, half, Term::high);
    return node.mapResults(low, (first, type) -> first.join(high.result(first.value().resNo())));
  }

  /**
   * A division is never widened, since a padding lane of its divisor could be zero. Nor is a node
   * with another type that would be split at the new length, since its halves would be widened
   * again.
   */
  private static boolean canWiden(RuleNode node, int lanes) {
    boolean toPowerOfTwo = !node.type().isPow2VectorType();
    int truth = TruthValues.resultOf(node.opcode());
    int condition = TruthValues.operandOf(node.opcode());
    SDNode original = node.sdNode();
    return !node.opcode().has(Property.DIVIDES)
        && IntStream.range(0, original.getNumValues() + original.getNumOperands())
            .filter(i -> i != truth && (condition < 0 || i != original.getNumValues() + condition))
            .mapToObj(i -> TargetTypes.resultOrOperandType(original, i))
            .allMatch(
                type ->
                    toPowerOfTwo || !type.isVector() || node.isLegal(type.changeLaneCount(lanes)));
  }

  private static Term widen(RuleNode node, int lanes) {
    return node.mapResults(
        resized(node, lanes, operand -> RegisterParts.padded(operand, lanes)),
        (value, type) -> value.lanes(0, type.getLaneCount()));
  }

  private static Term resized(RuleNode node, int lanes, UnaryOperator<Term> resize) {
    List<EVT> types = node.mapTypes(type -> type.changeLaneCount(lanes));
    Term[] operands = new Term[node.sdNode().getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      Term operand = node.operand(i);
      operands[i] = operand.type().isVector() ? resize.apply(operand) : operand;
    }
    Attribute attribute =
        node.signature() == Signature.IN_REGISTER
            ? new Attribute.InnerType(node.sdNode().getInnerType().changeLaneCount(lanes))
            : node.sdNode().getAttribute();
    return node.context().node(node.opcode(), types, attribute, operands);
  }
}
