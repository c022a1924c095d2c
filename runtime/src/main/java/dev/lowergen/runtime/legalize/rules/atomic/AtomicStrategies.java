package dev.lowergen.runtime.legalize.rules.atomic;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how a target does an atomic operation on a type in memory.
 *
 * @param usable whether a Custom cell can be counted on
 */
public record AtomicStrategies(TargetTypes types, Predicate<Cell> usable) {
  /** The strategies, with the best first. */
  public enum Strategy {
    /** The target has the operation, or a handler for it. */
    NATIVE,
    /** It only moves a float or a vector, so it is done on an integer of that size. */
    AS_INTEGER,
    /** It is done by its {@link #substitute}, such as a subtraction by an addition. */
    BY_SUBSTITUTE,
    /**
     * A narrow AND, OR or XOR is done on the word that contains it, and leaves the other bytes as
     * they are.
     */
    ON_CONTAINING_WORD,
    /** It becomes a call of an {@code __atomic} routine. */
    CALL,
    /** It becomes a loop that retries a compare-and-swap until it succeeds. */
    LOOP
  }

  public Strategy of(SDNode node) {
    return of((ISD) node.getOpcode(), node.getAccess().orElseThrow().memoryType());
  }

  /** Whether a node loads, stores or updates atomically. */
  public static boolean covers(SDNode node) {
    return node.getOpcode() instanceof ISD opcode
        && opcode.has(Property.ATOMIC)
        && NodeShapes.isWellFormed(node);
  }

  /** The integer that a loop compares and swaps, for a value of some type. */
  public EVT swappedInLoop(EVT memory) {
    EVT own = EVT.getIntegerVT(memory.getSizeInBits());
    return own.bitsLT(word()) && canSwap(word()) ? word() : own;
  }

  EVT word() {
    return types.tables().getNarrowestAtomicTy();
  }

  private Strategy of(ISD opcode, EVT memory) {
    EVT bits = EVT.getIntegerVT(memory.getSizeInBits());
    if (has(opcode, memory)) {
      return Strategy.NATIVE;
    } else if (!memory.equals(bits)) {
      return opcode.has(Property.BITWISE) && of(opcode, bits) != Strategy.LOOP
          ? Strategy.AS_INTEGER
          : Strategy.LOOP;
    }
    boolean isCalled = action(opcode, memory) == LegalizeAction.LIB_CALL;
    ISD other = substitute(opcode);
    if (!isCalled
        && other != null
        && ((other == ISD.ATOMIC_CMP_SWAP || other == ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS)
            ? canSwap(memory)
            : hasLegal(other, memory))) {
      return Strategy.BY_SUBSTITUTE;
    } else if ((isCalled || !canSwap(swappedInLoop(memory))) && canCall(opcode, memory)) {
      return Strategy.CALL;
    }
    boolean isBitwise =
        opcode == ISD.ATOMIC_LOAD_AND
            || opcode == ISD.ATOMIC_LOAD_OR
            || opcode == ISD.ATOMIC_LOAD_XOR;
    return isBitwise && memory.bitsLT(word()) && hasLegal(opcode, word())
        ? Strategy.ON_CONTAINING_WORD
        : Strategy.LOOP;
  }

  static @Nullable ISD substitute(ISD opcode) {
    return switch (opcode) {
      case ATOMIC_LOAD, ATOMIC_CMP_SWAP_WITH_SUCCESS -> ISD.ATOMIC_CMP_SWAP;
      case ATOMIC_CMP_SWAP -> ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS;
      case ATOMIC_STORE -> ISD.ATOMIC_SWAP;
      case ATOMIC_LOAD_SUB -> ISD.ATOMIC_LOAD_ADD;
      case ATOMIC_LOAD_AND -> ISD.ATOMIC_LOAD_CLR;
      case ATOMIC_LOAD_CLR -> ISD.ATOMIC_LOAD_AND;
      default -> null;
    };
  }

  boolean canCall(ISD opcode, EVT memory) {
    return memory.isScalarInteger()
        && AtomicCalls.routine(opcode, memory).flatMap(types.tables()::getLibcallName).isPresent();
  }

  private boolean canSwap(EVT memory) {
    return has(ISD.ATOMIC_CMP_SWAP, memory) || has(ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS, memory);
  }

  /**
   * Like {@link #has}, but ignores Custom cells. If a handler declined a substitute, only a loop
   * would be left, and it is then too late to make one.
   */
  private boolean hasLegal(ISD opcode, EVT memory) {
    return new AtomicStrategies(types, cell -> false).has(opcode, memory);
  }

  /**
   * Whether the target can do it natively. A Custom cell counts even on a type that has no
   * register.
   */
  private boolean has(ISD opcode, EVT memory) {
    if (isUsableCustom(opcode, memory)) {
      return true;
    }
    boolean updates = opcode != ISD.ATOMIC_LOAD && opcode != ISD.ATOMIC_STORE;
    return !(updates && memory.bitsLT(word()))
        && register(memory)
            .filter(
                type ->
                    types.tables().isOperationLegal(opcode, type) || isUsableCustom(opcode, type))
            .isPresent();
  }

  private boolean isUsableCustom(ISD opcode, EVT type) {
    return types.tables().isOperationCustom(opcode, type)
        && usable.test(new Cell.Operation(opcode, type, LegalizeAction.CUSTOM));
  }

  private LegalizeAction action(ISD opcode, EVT memory) {
    return types.tables().getOperationAction(opcode, register(memory).orElse(memory));
  }

  /** The one register that holds a value as it is. */
  Optional<EVT> register(EVT memory) {
    return types.isLegal(memory) || (memory.isScalarInteger() && types.fitsOneRegister(memory))
        ? Optional.of(types.nearestLegal(memory))
        : Optional.empty();
  }
}
