package dev.lowergen.runtime.dag;

import org.jspecify.annotations.Nullable;

/** An edge of the graph: one operand of one node. It is also a link in its value's use list. */
public final class SDUse {
  private final SDNode user;
  private final int operandNo;

  private @Nullable SDUse previous;
  @Nullable SDUse next;

  SDUse(SDNode user, int operandNo) {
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

  /** Returns the value used. */
  public SDValue get() {
    return user.operands[operandNo];
  }

  void set(SDValue newValue) {
    unlink();
    user.operands[operandNo] = newValue;
    link();
  }

  void link() {
    SDNode definer = get().node();
    previous = null;
    next = definer.firstUse;
    if (next != null) {
      next.previous = this;
    }
    definer.firstUse = this;
  }

  void unlink() {
    if (previous == null) {
      get().node().firstUse = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
  }
}
