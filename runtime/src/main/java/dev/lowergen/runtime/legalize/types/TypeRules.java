package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.StrictNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.rules.Expansions;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.legalize.rules.compare.Selects;
import dev.lowergen.runtime.legalize.rules.memory.IndexedAccesses;
import dev.lowergen.runtime.legalize.rules.memory.Loads;
import dev.lowergen.runtime.legalize.rules.memory.MaskedAccesses;
import dev.lowergen.runtime.legalize.rules.memory.Stores;
import dev.lowergen.runtime.legalize.rules.promote.BitcastPromotion;
import dev.lowergen.runtime.legalize.rules.promote.ExtendingPromotion;
import dev.lowergen.runtime.legalize.rules.vector.Reductions;
import dev.lowergen.runtime.legalize.rules.vector.Unrolling;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the rule for a node with an illegal type. If its type action has no rule for the opcode,
 * the opcode's expansion is used, since expansions are right for any width.
 */
public final class TypeRules {
  private TypeRules() {}

  public static @Nullable Term apply(RuleNode node, EVT illegal) {
    if (IndexedAccesses.covers(node.sdNode())) {
      return IndexedAccesses.legalizeType(node);
    }
    Signature signature = node.signature();
    return switch (signature) {
      case FRAME_INDEX, CONSTANT_POOL -> null;
      case UNCHECKED -> Expansions.apply(node, false);
      case LEAF -> node.context().undef(node.type());
      case LIBRARY_CALL -> CallSplitter.apply(node);
      case LOAD -> Loads.legalizeType(node);
      case STORE -> Stores.legalizeType(node);
      case STRICT_FLOAT -> new StrictNode(node).rewrite(plain -> withoutPadding(plain, illegal));
      case MASKED_LOAD, MASKED_STORE, GATHER, SCATTER -> MaskedAccesses.legalizeType(node);
      case BITCAST -> IllegalBitcasts.legalizeType(node);
      case INTEGER_EXTEND, TRUNCATE -> IllegalResizes.legalizeType(node);
      case BUILD_PAIR, EXTRACT_HALF -> IllegalResizes.legalizePair(node);
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> Reductions.legalizeType(node);
      // An assertion says nothing about junk bits and padding lanes.
      case ASSERTION -> node.operand(0);
      case IDENTITY, BR_CC -> laneWise(node, illegal);
      default ->
          signature.isLaneWise()
              ? laneWise(node, illegal)
              : IllegalVectorElements.legalizeType(node);
    };
  }

  /**
   * A padding lane could raise an exception, so the vectors of a strict operation are not widened.
   */
  private static @Nullable Term withoutPadding(RuleNode node, EVT illegal) {
    boolean widens =
        Stream.of(node.type(), node.operand(0).type(), illegal)
            .anyMatch(type -> node.types().action(type) == LegalizeTypeAction.TYPE_WIDEN_VECTOR);
    return widens ? Unrolling.apply(node) : laneWise(node, illegal);
  }

  private static @Nullable Term laneWise(RuleNode node, EVT first) {
    // Only the compared type matters to a comparison: its result adapts afterwards.
    boolean compares = TruthValues.resultOf(node.opcode()) == 0;
    EVT illegal = compares ? node.operand(0).type() : first;
    Term rewritten;
    if (illegal.isVector()) {
      rewritten = IllegalVectorArithmetic.legalizeType(node, illegal);
    } else if (node.type().isVector()) {
      return node.signature() == Signature.SELECT_CC ? Selects.expand(node) : Unrolling.apply(node);
    } else if (illegal.isFloatingPoint()) {
      rewritten = softened(node, illegal);
    } else if (node.types().action(illegal) == TYPE_PROMOTE_INTEGER) {
      Term called = LibraryCalls.beforePromoting(node, illegal);
      rewritten =
          called != null
              ? called
              : ExtendingPromotion.apply(node, illegal, node.types().transformTo(illegal));
    } else {
      rewritten = ExpandedIntegers.apply(node, illegal);
    }
    return rewritten != null ? rewritten : Expansions.apply(node, false);
  }

  /**
   * An illegal float is always held as its bits, even where LLVM would hold an f16 in an f32. So it
   * is rounded after every operation, and a NaN that is only moved keeps its payload.
   */
  private static @Nullable Term softened(RuleNode node, EVT type) {
    // This throws for f80 and ppcf128, which cannot be softened.
    node.types().conversion(type);
    return type.equals(node.type())
        ? BitcastPromotion.apply(node, type.changeTypeToInteger())
        : null;
  }
}
