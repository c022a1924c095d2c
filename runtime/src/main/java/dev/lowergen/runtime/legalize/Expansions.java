package dev.lowergen.runtime.legalize;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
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
final class Expansions {
  private Expansions() {}

  static @Nullable Term apply(Site n, boolean libraryFirst) {
    Signature signature = n.signature();
    if (signature == Signature.UNCHECKED) {
      return null;
    } else if (n.type().isVector() && signature.isLaneWise()) {
      Term rewritten = rewrite(n);
      return rewritten != null && staysInVectors(n, rewritten) ? rewritten : Lanes.unroll(n);
    }
    Term result = libraryFirst ? LibraryCalls.apply(n) : null;
    result = result != null ? result : rewrite(n);
    result = result != null ? result : LibraryCalls.apply(n);
    result = result != null ? result : inWiderType(n);
    return result != null ? result : lastResort(n);
  }

  private static @Nullable Term rewrite(Site n) {
    return switch (n.signature()) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT, LEAF -> Constants.expand(n);
      case ASSERTION -> n.a();
      case IDENTITY -> Poison.mayBeIn(n.a()) ? null : n.a();
      case INTEGER_UNARY, BYTE_SWAP -> BitCounts.expand(n);
      case INTEGER_BINARY, INTEGER_PAIR, THREE_WAY -> Arithmetic.expand(n);
      case OVERFLOW, CARRY -> Overflows.expand(n);
      case SHIFT, FUNNEL_SHIFT, SHIFT_PARTS -> Shifts.expand(n);
      case INTEGER_EXTEND, TRUNCATE, IN_REGISTER, BUILD_PAIR, EXTRACT_HALF -> Resizes.expand(n);
      case BITCAST -> Stack.bitcast(n.context(), n.a(), n.type());
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY, COPY_SIGN, FLOAT_SCALE ->
          FloatArithmetic.expand(n);
      case FLOAT_EXTEND, FLOAT_ROUND, INTEGER_TO_FLOAT, FLOAT_TO_INTEGER, SATURATE ->
          Conversions.expand(n);
      case SETCC, SETCC_CARRY -> Comparisons.expand(n);
      case SELECT, VSELECT, SELECT_CC, BRCOND, BR_CC -> Selects.expand(n);
      case BUILD_VECTOR, INSERT_ELEMENT, EXTRACT_ELEMENT -> Elements.expand(n);
      case FROM_SCALAR,
          CONCAT,
          INSERT_SUBVECTOR,
          EXTRACT_SUBVECTOR,
          SHUFFLE,
          REVERSE,
          VECTOR_IN_REGISTER ->
          Elements.laneByLane(n);
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> Reductions.expand(n);
      case LOAD -> Loads.expand(n);
      case STORE -> Stores.expand(n);
      default -> null;
    };
  }

  /** The 16-bit floats have no routines of their own, so they go to f32 even if that is soft. */
  private static @Nullable Term inWiderType(Site n) {
    if (!n.signature().isLaneWise() || n.signature() == Signature.IN_REGISTER) {
      return null;
    }
    EVT type = CellKey.of(n.opcode()).typeOf(n.node());
    Optional<EVT> wider =
        type.isFloatingPoint() && type.getSizeInBits() == 16
            ? Optional.of(n.opcode() == ISD.FMA ? MVT.f64 : MVT.f32)
            : n.types().wider(type).filter(wide -> n.context().has(n.opcode(), wide)).findFirst();
    return wider
        .filter(wide -> Promotion.exactness(n.opcode(), type, wide) == Promotion.Exactness.EXACT)
        .map(wide -> Widening.apply(n, type, wide))
        .orElse(null);
  }

  private static @Nullable Term lastResort(Site n) {
    return switch (n.signature()) {
      case INTEGER_BINARY -> {
        Term called = LibraryCalls.inThirtyTwoBits(n);
        yield called != null
            ? called
            : n.opcode().has(Property.DIVIDES) ? Division.bitByBit(n) : Multiplication.bitByBit(n);
      }
      case SHIFT -> LibraryCalls.inThirtyTwoBits(n);
      case FLOAT_SCALE -> FloatScaling.expand(n);
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY -> FloatArithmetic.lastResort(n);
      case FLOAT_ROUND, INTEGER_TO_FLOAT, FLOAT_TO_INTEGER -> Conversions.lastResort(n);
      default -> null;
    };
  }

  /** Whether a rewrite is made of operations that the vector unit has, or can do without lanes. */
  private static boolean staysInVectors(Site n, Term rewritten) {
    Set<SDNode> seen =
        n.node().getOperands().stream().map(SDValue::node).collect(toCollection(HashSet::new));
    Deque<SDNode> pending = new ArrayDeque<>(List.of(rewritten.value().node()));
    while (!pending.isEmpty()) {
      SDNode node = pending.pop();
      if (seen.add(node)) {
        node.getOperands().forEach(operand -> pending.push(operand.node()));
        EVT keyed = CellKey.of(node.getOpcode()).typeOf(node);
        if (keyed.isVector()
            && n.isLegal(n.type())
            && isPrimitive(node)
            && !n.context().has((ISD) node.getOpcode(), keyed)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isPrimitive(SDNode node) {
    return node.getOpcode() instanceof ISD opcode
        && switch (opcode) {
          case ADD,
              SUB,
              MUL,
              SDIV,
              UDIV,
              SREM,
              UREM,
              AND,
              OR,
              XOR,
              SHL,
              SRL,
              SETCC,
              BITCAST,
              FADD,
              FSUB,
              FMUL,
              FTRUNC,
              FP_EXTEND,
              FP_ROUND,
              FP_TO_SINT,
              SINT_TO_FP ->
              true;
          default -> false;
        };
  }
}
