package dev.lowergen.runtime.legalize.rules;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicStrategies;
import dev.lowergen.runtime.legalize.rules.atomic.Atomics;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.legalize.rules.compare.Comparisons;
import dev.lowergen.runtime.legalize.rules.compare.Selects;
import dev.lowergen.runtime.legalize.rules.floats.FloatArithmetic;
import dev.lowergen.runtime.legalize.rules.floats.FloatClasses;
import dev.lowergen.runtime.legalize.rules.floats.FloatConversions;
import dev.lowergen.runtime.legalize.rules.floats.FloatPairs;
import dev.lowergen.runtime.legalize.rules.floats.FloatScaling;
import dev.lowergen.runtime.legalize.rules.function.FunctionRules;
import dev.lowergen.runtime.legalize.rules.integer.BitCounts;
import dev.lowergen.runtime.legalize.rules.integer.Division;
import dev.lowergen.runtime.legalize.rules.integer.FixedPoint;
import dev.lowergen.runtime.legalize.rules.integer.GlueCarries;
import dev.lowergen.runtime.legalize.rules.integer.IntegerArithmetic;
import dev.lowergen.runtime.legalize.rules.integer.IntegerResizing;
import dev.lowergen.runtime.legalize.rules.integer.Multiplication;
import dev.lowergen.runtime.legalize.rules.integer.Overflows;
import dev.lowergen.runtime.legalize.rules.integer.Shifts;
import dev.lowergen.runtime.legalize.rules.memory.ConstantExpansion;
import dev.lowergen.runtime.legalize.rules.memory.IndexedAccesses;
import dev.lowergen.runtime.legalize.rules.memory.Loads;
import dev.lowergen.runtime.legalize.rules.memory.MaskedAccesses;
import dev.lowergen.runtime.legalize.rules.memory.StackTemporary;
import dev.lowergen.runtime.legalize.rules.memory.Stores;
import dev.lowergen.runtime.legalize.rules.promote.ExtendingPromotion;
import dev.lowergen.runtime.legalize.rules.vector.Reductions;
import dev.lowergen.runtime.legalize.rules.vector.Unrolling;
import dev.lowergen.runtime.legalize.rules.vector.VectorElements;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Picks the generic rule for an operation that the machine lacks. For a scalar the order is: a
 * short rewrite, a library routine, a wider type, and a long rewrite. A vector gets the short
 * rewrite if that stays in vector registers, and is otherwise taken lane by lane.
 */
public final class Expansions {
  /**
   * The operations that rewrites are built from. A vector unit that lacks one goes lane by lane.
   */
  private static final Set<Opcode> UNROLLED_IF_MISSING =
      Set.of(
          ISD.ADD,
          ISD.SUB,
          ISD.MUL,
          ISD.SDIV,
          ISD.UDIV,
          ISD.SREM,
          ISD.UREM,
          ISD.AND,
          ISD.OR,
          ISD.XOR,
          ISD.SHL,
          ISD.SRL,
          ISD.SETCC,
          ISD.BITCAST,
          ISD.FADD,
          ISD.FSUB,
          ISD.FMUL,
          ISD.FTRUNC,
          ISD.FP_EXTEND,
          ISD.FP_ROUND,
          ISD.FP_TO_SINT,
          ISD.SINT_TO_FP);

  private Expansions() {}

  /** Null if no rule can do the operation on this target. */
  public static @Nullable Term apply(RuleNode node, boolean libraryFirst) {
    Signature signature = node.signature();
    if (signature == Signature.UNCHECKED) {
      return AtomicStrategies.covers(node.sdNode())
          ? Atomics.expand(node)
          : FunctionRules.expand(node);
    } else if (IndexedAccesses.covers(node.sdNode())) {
      return IndexedAccesses.expand(node);
    } else if (signature == Signature.STRICT_FLOAT && libraryFirst) {
      return StrictExpansions.apply(node, true);
    } else if (node.type().isVector() && signature.isLaneWise()) {
      Term rewritten = rewrite(node);
      return rewritten != null && staysInVectors(node, rewritten)
          ? rewritten
          : Unrolling.apply(node);
    }
    Term result = libraryFirst ? LibraryCalls.apply(node) : null;
    result = result != null ? result : rewrite(node);
    result = result != null ? result : LibraryCalls.apply(node);
    result = result != null ? result : inWiderType(node);
    return result != null ? result : lastResort(node);
  }

  private static @Nullable Term rewrite(RuleNode node) {
    return switch (node.signature()) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT, LEAF -> ConstantExpansion.expand(node);
      case ASSERTION -> node.operand(0);
      case IDENTITY -> Poison.mayBeIn(node.operand(0)) ? null : node.operand(0);
      case INTEGER_UNARY, BYTE_SWAP -> BitCounts.expand(node);
      case INTEGER_BINARY, INTEGER_PAIR, THREE_WAY -> IntegerArithmetic.expand(node);
      case FIXED_POINT -> FixedPoint.expand(node);
      case GLUE_OUT, GLUE_IN_OUT -> GlueCarries.expand(node);
      case OVERFLOW, CARRY -> Overflows.expand(node);
      case SHIFT, FUNNEL_SHIFT, SHIFT_PARTS -> Shifts.expand(node);
      case INTEGER_EXTEND, TRUNCATE, SATURATING_TRUNCATE, IN_REGISTER, BUILD_PAIR, EXTRACT_HALF ->
          IntegerResizing.expand(node);
      case BITCAST -> StackTemporary.bitcast(node.context(), node.operand(0), node.type());
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY, COPY_SIGN, FLOAT_SCALE ->
          FloatArithmetic.expand(node);
      case FLOAT_EXTEND, FLOAT_ROUND, INTEGER_TO_FLOAT, FLOAT_TO_INTEGER, SATURATE ->
          FloatConversions.expand(node);
      case FLOAT_PAIR, FLOAT_AND_EXPONENT -> FloatPairs.expand(node);
      case FLOAT_CLASS -> FloatClasses.expand(node);
      case SETCC, SETCC_CARRY -> Comparisons.expand(node);
      case SELECT, VSELECT, SELECT_CC, BRCOND, BR_CC -> Selects.expand(node);
      case BUILD_VECTOR, INSERT_ELEMENT, EXTRACT_ELEMENT -> VectorElements.expand(node);
      case FROM_SCALAR,
          CONCAT,
          INSERT_SUBVECTOR,
          EXTRACT_SUBVECTOR,
          SHUFFLE,
          REVERSE,
          VECTOR_IN_REGISTER ->
          VectorElements.laneByLane(node);
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> Reductions.expand(node);
      case STRICT_FLOAT -> StrictExpansions.apply(node, false);
      case LOAD -> Loads.expand(node);
      case STORE -> Stores.expand(node);
      case MASKED_LOAD, MASKED_STORE, GATHER, SCATTER -> MaskedAccesses.expand(node);
      case ARGUMENT,
          LIBRARY_CALL,
          CLEAR_GLUE,
          FRAME_INDEX,
          CONSTANT_POOL,
          CHAINS,
          MERGE,
          BRANCH,
          UNCHECKED ->
          null;
    };
  }

  /** The 16-bit floats have no routines of their own, so they go to f32 even if that is soft. */
  private static @Nullable Term inWiderType(RuleNode node) {
    if (!node.signature().isLaneWise() || node.signature() == Signature.IN_REGISTER) {
      return null;
    }
    EVT type = CellKey.of(node.opcode()).typeOf(node.sdNode());
    Optional<EVT> wider =
        type.isFloatingPoint() && type.getSizeInBits() == 16
            ? Optional.of(node.opcode() == ISD.FMA ? MVT.f64 : MVT.f32)
            : node.types()
                .wider(type)
                .filter(wide -> node.context().targetSupports(node.opcode(), wide))
                .findFirst();
    return wider
        .filter(wide -> Promotion.exactness(node.opcode(), type, wide) == Promotion.Exactness.EXACT)
        .map(wide -> ExtendingPromotion.apply(node, type, wide))
        .orElse(null);
  }

  private static @Nullable Term lastResort(RuleNode node) {
    return switch (node.signature()) {
      case INTEGER_BINARY -> {
        Term called = LibraryCalls.inThirtyTwoBits(node);
        yield called != null ? called : bitByBit(node);
      }
      case SHIFT -> LibraryCalls.inThirtyTwoBits(node);
      case FLOAT_SCALE -> FloatScaling.expand(node);
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY -> FloatArithmetic.lastResort(node);
      case FLOAT_ROUND, INTEGER_TO_FLOAT, FLOAT_TO_INTEGER -> FloatConversions.lastResort(node);
      default -> null;
    };
  }

  private static @Nullable Term bitByBit(RuleNode node) {
    if (node.opcode().has(Property.DIVIDES)) {
      return Division.bitByBit(node);
    }
    return node.opcode() == ISD.MUL
        ? Multiplication.bitByBit(node.operand(0), node.operand(1), ISD.ADD)
        : null;
  }

  /** Whether a rewrite is made of operations that the vector unit has, or can do without lanes. */
  private static boolean staysInVectors(RuleNode node, Term rewritten) {
    Set<SDNode> seen =
        node.sdNode().getOperands().stream().map(SDValue::node).collect(toCollection(HashSet::new));
    Deque<SDNode> pending = new ArrayDeque<>(List.of(rewritten.value().node()));
    while (!pending.isEmpty()) {
      SDNode made = pending.pop();
      if (seen.add(made)) {
        made.getOperands().forEach(operand -> pending.push(operand.node()));
        EVT keyed = CellKey.of(made.getOpcode()).typeOf(made);
        if (keyed.isVector()
            && node.isLegal(node.type())
            && UNROLLED_IF_MISSING.contains(made.getOpcode())
            && !node.context().targetSupports((ISD) made.getOpcode(), keyed)) {
          return false;
        }
      }
    }
    return true;
  }
}
