package dev.lowergen.runtime.legalize.simplify;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks through the nodes that put a vector together, from those that take it apart. */
final class VectorSimplifier {
  private VectorSimplifier() {}

  static @Nullable Term apply(RuleNode node) {
    if (node.operand(0).type().isScalableVector() || node.type().isScalableVector()) {
      return null;
    }
    return switch (node.opcode()) {
      case EXTRACT_VECTOR_ELT ->
          node.operand(1)
              .asConstant()
              .map(index -> element(node, node.operand(0), index))
              .orElse(null);
      case EXTRACT_SUBVECTOR ->
          subvector(node, node.operand(0), node.operand(1).asConstant().orElseThrow().intValue());
      case BUILD_VECTOR, CONCAT_VECTORS -> reassembled(node);
      default -> throw node.missingRule();
    };
  }

  private static @Nullable Term element(RuleNode node, Term vector, BigInteger index) {
    if (index.compareTo(BigInteger.valueOf(vector.type().getLaneCount())) >= 0) {
      return node.context().undef(node.type());
    }
    int lane = index.intValue();
    if (vector.is(ISD.BUILD_VECTOR)) {
      return vector.operand(lane).anyExtend(node.type());
    } else if (vector.is(ISD.CONCAT_VECTORS)) {
      int each = vector.operand(0).type().getLaneCount();
      Term part = vector.operand(lane / each);
      return node.with(node.type(), part, part.index(lane % each));
    } else if (vector.is(ISD.INSERT_VECTOR_ELT)
        && vector.operand(2).asConstant().equals(Optional.of(index))) {
      return vector.operand(1).anyExtend(node.type());
    }
    return null;
  }

  private static @Nullable Term subvector(RuleNode node, Term vector, int first) {
    int count = node.type().getLaneCount();
    if (vector.type().equals(node.type())) {
      return vector;
    } else if (vector.is(ISD.BUILD_VECTOR)) {
      return node.context().vector(node.type(), i -> vector.operand(first + i));
    } else if (vector.is(ISD.CONCAT_VECTORS)) {
      int each = vector.operand(0).type().getLaneCount();
      return first % each + count <= each
          ? vector.operand(first / each).lanes(first % each, count)
          : null;
    }
    return null;
  }

  /** A vector made of all the pieces of another, in order, is that one. */
  private static @Nullable Term reassembled(RuleNode node) {
    ISD taking = node.opcode() == ISD.BUILD_VECTOR ? ISD.EXTRACT_VECTOR_ELT : ISD.EXTRACT_SUBVECTOR;
    if (node.operand(0).type().equals(node.type())) {
      return node.operand(0);
    } else if (!node.operand(0).is(taking)
        || !node.operand(0).operand(0).type().equals(node.type())) {
      return null;
    }
    Term source = node.operand(0).operand(0);
    int each = node.operand(0).type().getLaneCount();
    for (int i = 0; i < node.sdNode().getNumOperands(); i++) {
      Term piece = node.operand(i);
      boolean inPlace =
          piece.is(taking)
              && piece.operand(0).equals(source)
              && piece
                  .operand(1)
                  .asConstant()
                  .equals(Optional.of(BigInteger.valueOf((long) i * each)));
      if (!inPlace && (!piece.is(ISD.UNDEF) || Poison.mayBeIn(source))) {
        return null;
      }
    }
    return source;
  }
}
