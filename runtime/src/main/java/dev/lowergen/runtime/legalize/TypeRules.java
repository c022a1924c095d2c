package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Signature;
import org.jspecify.annotations.Nullable;

/**
 * Picks the rule for a node with an illegal type. Where a type action has no rule of its own for an
 * opcode, the opcode's expansion serves, since those are right for any width.
 */
final class TypeRules {
  private TypeRules() {}

  static @Nullable Term apply(Site n, EVT illegal) {
    Signature signature = n.signature();
    return switch (signature) {
      case UNCHECKED, FRAME_INDEX, CONSTANT_POOL -> null;
      case LIBRARY_CALL -> CallSplitter.apply(n);
      case LOAD -> Loads.retype(n);
      case STORE -> Stores.retype(n);
      case BITCAST -> Bitcasts.retype(n);
      case INTEGER_EXTEND, TRUNCATE -> Resizes.retype(n);
      case BUILD_PAIR, EXTRACT_HALF -> Resizes.retypePair(n);
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> Reductions.retype(n);
      // An assertion says nothing about junk bits and padding lanes.
      case ASSERTION -> n.a();
      case IDENTITY, BR_CC -> laneWise(n, illegal);
      default -> signature.isLaneWise() ? laneWise(n, illegal) : VectorTypes.retype(n);
    };
  }

  private static @Nullable Term laneWise(Site n, EVT first) {
    // Only the compared type matters to a comparison: its result adapts afterwards.
    boolean compares = n.signature() == Signature.SETCC || n.signature() == Signature.SETCC_CARRY;
    EVT illegal = compares ? n.a().type() : first;
    Term rewritten;
    if (illegal.isVector()) {
      rewritten = Lanes.retype(n, illegal);
    } else if (n.type().isVector()) {
      return n.signature() == Signature.SELECT_CC ? Selects.expand(n) : Lanes.unroll(n);
    } else if (illegal.isFloatingPoint()) {
      rewritten = softened(n, illegal);
    } else if (n.types().action(illegal) == TYPE_PROMOTE_INTEGER) {
      Term called = LibraryCalls.beforePromoting(n);
      rewritten = called != null ? called : Widening.apply(n, illegal, n.types().next(illegal));
    } else {
      rewritten = Halves.apply(n, illegal);
    }
    return rewritten != null ? rewritten : Expansions.apply(n, false);
  }

  /**
   * An illegal float is always held as its bits, even where LLVM would hold an f16 in an f32. So it
   * is rounded after every operation, and a NaN that is only moved keeps its payload.
   */
  private static @Nullable Term softened(Site n, EVT type) {
    // Asking is what refuses the formats that cannot be softened.
    n.types().conversion(type);
    return type.equals(n.type()) ? Reinterpreting.apply(n, type.changeTypeToInteger()) : null;
  }
}
