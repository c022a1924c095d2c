package dev.lowergen.runtime.dag;

import org.jspecify.annotations.Nullable;

/** An edge of the graph: one operand of one node. It is also a link in its value's use list. */
public final class SDUse {
  private final SDNode user;
  private final int operandNo;

  final @Nullable SDUse nextOperand;
  @Nullable SDUse previous;
  @Nullable SDUse next;

  SDUse(SDNode user, int operandNo, @Nullable SDUse nextOperand) {
    this.nextOperand = nextOperand;
    this.user = user;
    this.operandNo = operandNo;
  }

  /** Returns the node that has this operand. */
  public SDNode getUser() {
    return user;
  }

  /** Returns which of the user's operands this is. */
  public int getOperandNo() {
    return operandNo;
  }

  /** Returns the next use of the same node, or null. See {@link SDNode#getFirstUse}. */
  @SuppressWarnings("exports") // Users need not have the nullness annotations.
  public @Nullable SDUse getNext() {
    return next;
  }

  /** Returns the value used. */
  public SDValue get() {
    return user.operands[operandNo];
  }
}
