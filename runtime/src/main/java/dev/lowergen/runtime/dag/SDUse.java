package dev.lowergen.runtime.dag;

import org.jspecify.annotations.Nullable;

/** An edge of the graph: one operand of one node. It is also a link in its value's use list. */
public final class SDUse {
  private final SDNode user;
  private final int operandNo;
  private SDValue value;

  private @Nullable SDUse previous;
  @Nullable SDUse next;

  SDUse(SDNode user, int operandNo, SDValue value) {
    this.user = user;
    this.operandNo = operandNo;
    this.value = value;
  }

  /** Returns the node that has this operand. */
  public SDNode getUser() {
    return user;
  }

  /** Returns which of the user's operands this is. */
  public int getOperandNo() {
    return operandNo;
  }

  /** Returns the value used. */
  public SDValue get() {
    return value;
  }

  void set(SDValue newValue) {
    unlink();
    value = newValue;
    link();
  }

  void link() {
    SDNode definer = value.node();
    previous = null;
    next = definer.firstUse;
    if (next != null) {
      next.previous = this;
    }
    definer.firstUse = this;
  }

  void unlink() {
    if (previous == null) {
      value.node().firstUse = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
  }
}
