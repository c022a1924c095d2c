package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.ISD;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks through the nodes that put a vector together, from those that take it apart. */
final class VectorSimplifier {
  private VectorSimplifier() {}

  static @Nullable Term apply(Site n) {
    if (n.a().type().isScalableVector() || n.type().isScalableVector()) {
      return null;
    }
    return switch (n.opcode()) {
      case EXTRACT_VECTOR_ELT ->
          n.b().asConstant().map(index -> element(n, n.a(), index)).orElse(null);
      case EXTRACT_SUBVECTOR -> subvector(n, n.a(), n.b().asConstant().orElseThrow().intValue());
      default -> reassembled(n);
    };
  }

  private static @Nullable Term element(Site n, Term vector, BigInteger index) {
    if (index.compareTo(BigInteger.valueOf(vector.type().getLaneCount())) >= 0) {
      return n.context().undef(n.type());
    }
    int lane = index.intValue();
    if (vector.is(ISD.BUILD_VECTOR)) {
      return vector.operand(lane).anyExtend(n.type());
    } else if (vector.is(ISD.CONCAT_VECTORS)) {
      int each = vector.operand(0).type().getLaneCount();
      Term part = vector.operand(lane / each);
      return n.with(n.type(), part, part.index(lane % each));
    } else if (vector.is(ISD.INSERT_VECTOR_ELT)
        && vector.operand(2).asConstant().equals(Optional.of(index))) {
      return vector.operand(1).anyExtend(n.type());
    }
    return null;
  }

  private static @Nullable Term subvector(Site n, Term vector, int first) {
    int count = n.type().getLaneCount();
    if (vector.type().equals(n.type())) {
      return vector;
    } else if (vector.is(ISD.BUILD_VECTOR)) {
      return n.context().vector(n.type(), i -> vector.operand(first + i));
    } else if (vector.is(ISD.CONCAT_VECTORS)) {
      int each = vector.operand(0).type().getLaneCount();
      return first % each + count <= each
          ? vector.operand(first / each).lanes(first % each, count)
          : null;
    }
    return null;
  }

  /** A vector made of all the pieces of another, in order, is that one. */
  private static @Nullable Term reassembled(Site n) {
    ISD taking = n.opcode() == ISD.BUILD_VECTOR ? ISD.EXTRACT_VECTOR_ELT : ISD.EXTRACT_SUBVECTOR;
    if (n.a().type().equals(n.type())) {
      return n.a();
    } else if (!n.a().is(taking) || !n.a().operand(0).type().equals(n.type())) {
      return null;
    }
    Term source = n.a().operand(0);
    int each = n.a().type().getLaneCount();
    for (int i = 0; i < n.node().getNumOperands(); i++) {
      Term piece = n.operand(i);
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
