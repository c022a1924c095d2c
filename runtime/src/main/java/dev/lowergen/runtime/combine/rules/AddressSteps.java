package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Dependence;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Cell;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins an access with the step of its address, where the indexed access is Legal.
 *
 * <p>The tables do not say which offsets an instruction can hold. So the step must be the size of
 * the access, which every machine with such a mode has.
 */
public final class AddressSteps {
  /** An address may have thousands of users, and each of them may be an access that asks. */
  private static final int MOST_USERS = 16;

  private static final int MOST_NODES_SEARCHED = 256;

  private AddressSteps() {}

  /** Null unless the node is a plain load or store whose address is stepped before or after it. */
  public static @Nullable Combination join(CombineContext context, SDNode node) {
    MemSDNode access = (MemSDNode) node;
    SDValue address = access.getBasePtr();
    if (address.hasOneUse() || access.hasFlag(NodeFlag.UNIQUE)) {
      return null;
    }
    Combination found =
        join(context, access, address.node(), MemIndexedMode.PRE_INC, MemIndexedMode.PRE_DEC);
    SDUse use = address.node().getFirstUse();
    for (int i = 0; found == null && use != null && i < MOST_USERS; i++, use = use.getNext()) {
      if (use.getOperandNo() == 0 && use.get().equals(address)) {
        found =
            join(context, access, use.getUser(), MemIndexedMode.POST_INC, MemIndexedMode.POST_DEC);
      }
    }
    return found;
  }

  private static @Nullable Combination join(
      CombineContext context,
      MemSDNode access,
      SDNode step,
      MemIndexedMode up,
      MemIndexedMode down) {
    int size = access.getMemoryVT().getStoreSize();
    BigInteger distance = distance(step);
    MemIndexedMode mode = distance.signum() > 0 ? up : down;
    if (!distance.abs().equals(BigInteger.valueOf(size))
        || access.getMemoryVT().isScalableVector()
        || Cell.Indexed.of(access.getOpcode(), mode, access.getMemoryVT(), context.tables())
                .action()
            != LegalizeAction.LEGAL
        || !isWorthJoining(step)
        || needs(access, step)) {
      return null;
    }
    SDValue base = step.getOperand(0);
    SelectionDAG dag = context.dag();
    List<SDValue> values =
        new ArrayList<>(
            dag.getIndexed(access, base, dag.getConstant(size, base.getValueType()), mode)
                .getValues());
    SDValue stepped = values.remove(values.size() - 2);
    return new Combination(
        "indexed access", values, new Combination.Folded(step, List.of(stepped)));
  }

  /** The constant that a node adds to its first operand, or 0. */
  private static BigInteger distance(SDNode step) {
    boolean adds = step.getOpcode() == ISD.ADD;
    BigInteger bits =
        adds || step.getOpcode() == ISD.SUB ? Match.constantOf(step.getOperand(1)) : null;
    BigInteger amount =
        bits == null ? BigInteger.ZERO : Bits.signed(bits, Match.widthOf(step.getValue(0)));
    return adds ? amount : amount.negate();
  }

  /**
   * A sum that is only the address of accesses costs nothing, since they hold offsets. Nor does one
   * in the frame.
   */
  private static boolean isWorthJoining(SDNode step) {
    if (step.getOperand(0).getOpcode() == ISD.FrameIndex || step.hasFlag(NodeFlag.UNIQUE)) {
      return false;
    }
    SDUse use = step.getFirstUse();
    for (int i = 0; use != null && i < MOST_USERS; i++, use = use.getNext()) {
      if (!(use.getUser() instanceof MemSDNode user)
          || user.isIndexed()
          || use.getOperandNo() != user.getNumOperands() - 1) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the chain or the stored value may depend on the step, so that joining makes a cycle.
   */
  private static boolean needs(MemSDNode access, SDNode step) {
    List<SDValue> others = access.getOperands().subList(0, access.getNumOperands() - 1);
    return Dependence.of(others, step, MOST_NODES_SEARCHED) != Dependence.NO;
  }
}
