package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes how many lanes a lane-wise operation works on: half, more, or one at a time. */
final class Lanes {
  private Lanes() {}

  static @Nullable Term retype(Site n, EVT illegal) {
    if (!n.type().isVector() || n.signature() == Signature.SELECT_CC) {
      return null;
    }
    EVT next = n.types().next(illegal);
    return switch (n.types().action(illegal)) {
      case TYPE_PROMOTE_INTEGER -> Widening.apply(n, illegal, next);
      case TYPE_SPLIT_VECTOR -> split(n);
      case TYPE_WIDEN_VECTOR ->
          canWiden(n, next.getLaneCount()) ? widen(n, next.getLaneCount()) : unroll(n);
      default -> unroll(n);
    };
  }

  static Term split(Site n) {
    int half = n.type().getLaneCount() / 2;
    Term low = resized(n, half, Term::low);
    Term high = resized(n, half, Term::high);
    return n.mapResults(low, (first, type) -> first.join(high.result(first.value().resNo())));
  }

  /**
   * A divisor's padding could be zero. And if another of the node's types would have to be split at
   * the new length, the halves would only be widened again.
   */
  private static boolean canWiden(Site n, int lanes) {
    boolean toPowerOfTwo = !n.type().isPow2VectorType();
    int truth = Shapes.truthResult(n.signature());
    int condition = Shapes.truthOperand(n.signature());
    SDNode node = n.node();
    return !n.opcode().has(Property.DIVIDES)
        && IntStream.range(0, node.getNumValues() + node.getNumOperands())
            .filter(i -> i != truth && (condition < 0 || i != node.getNumValues() + condition))
            .mapToObj(i -> Types.nth(node, i))
            .allMatch(
                type -> toPowerOfTwo || !type.isVector() || n.isLegal(type.changeLaneCount(lanes)));
  }

  private static Term widen(Site n, int lanes) {
    return n.mapResults(
        resized(n, lanes, operand -> Carriers.padded(operand, lanes)),
        (value, type) -> value.lanes(0, type.getLaneCount()));
  }

  private static Term resized(Site n, int lanes, UnaryOperator<Term> resize) {
    List<EVT> types =
        n.node().getValueTypes().stream().map(type -> type.changeLaneCount(lanes)).toList();
    Term[] operands =
        n.operands().stream()
            .map(operand -> operand.type().isVector() ? resize.apply(operand) : operand)
            .toArray(Term[]::new);
    Attribute attribute =
        n.signature() == Signature.IN_REGISTER
            ? new Attribute.InnerType(n.node().getInnerType().changeLaneCount(lanes))
            : n.node().getAttribute();
    return n.context().node(n.opcode(), types, attribute, operands);
  }

  /**
   * Does the operation on each lane, converting truth values between vector and scalar contents.
   */
  static Term unroll(Site n) {
    Elements.requireFixed(n.type());
    Context context = n.context();
    Conventions conventions = context.dag().getConventions();
    int taken = n.operand(0).type().isVector() ? Shapes.truthOperand(n.signature()) : -1;
    int given = Shapes.truthResult(n.signature());
    List<EVT> types = n.node().getValueTypes().stream().map(EVT::getScalarType).toList();
    Attribute attribute =
        n.signature() == Signature.IN_REGISTER
            ? new Attribute.InnerType(n.node().getInnerType().getScalarType())
            : n.node().getAttribute();
    List<Term> lanes = new ArrayList<>();
    for (int i = 0; i < n.type().getLaneCount(); i++) {
      Term[] operands = new Term[n.node().getNumOperands()];
      for (int k = 0; k < operands.length; k++) {
        Term lane = n.operand(k).lane(i);
        operands[k] =
            k == taken
                ? lane.recode(conventions.vectors(), lane.type(), conventions.integers())
                : lane;
      }
      lanes.add(
          context.node(
              n.opcode() == ISD.VSELECT ? ISD.SELECT : n.opcode(), types, attribute, operands));
    }
    BooleanContent scalar = conventions.contents(n.a().type().getScalarType());
    return n.mapResults(
        lanes.get(0),
        (first, type) ->
            context.vector(
                type,
                i -> {
                  Term lane = lanes.get(i).result(first.value().resNo());
                  return first.value().resNo() == given
                      ? lane.recode(scalar, lane.type(), conventions.vectors())
                      : lane;
                }));
  }
}
