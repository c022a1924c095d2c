package dev.lowergen.runtime;

/**
 * The runtime's opcodes for what LLVM keeps outside its graphs. No table has cells for them. Their
 * spellings have a dot, so a target's own opcodes can have any of their names.
 */
public enum FunctionOpcode implements Opcode {
  /** {@code () -> T}: a parameter of a block, or a value that an earlier block computed. */
  LIVE_IN("reg.in"),
  /** {@code (T) -> ch}: gives a value to later blocks. */
  LIVE_OUT("reg.out"),
  /** {@code (ch, address, arguments...) -> (results..., ch)}. */
  CALL("fn.call"),
  /** {@code (ch, results...) -> ch}: leaves the function. */
  RETURN("fn.return"),
  /**
   * {@code (ch, integer, default block, a block for each case...) -> ch}. Legalizing removes it.
   */
  SWITCH("fn.switch"),
  /** {@code (ch) -> ch}: ends a block that never runs to its end. */
  UNREACHABLE("fn.unreachable"),
  /** {@code () -> address}: where the variadic arguments start. Legalizing removes it. */
  VARIADIC_ARGUMENTS("fn.varargs"),
  /** {@code () -> address}: where the arguments on the stack start, in a legalized function. */
  STACK_ARGUMENTS("fn.stackargs"),
  /** {@code (ch, to, from, bytes) -> ch}: C's memcpy. Legalizing removes it and the next two. */
  MEMORY_COPY("mem.copy"),
  /** {@code (ch, to, from, bytes) -> ch}: C's memmove. */
  MEMORY_MOVE("mem.move"),
  /** {@code (ch, to, i8, bytes) -> ch}: C's memset. */
  MEMORY_FILL("mem.fill");

  private final String spelling;

  FunctionOpcode(String spelling) {
    this.spelling = spelling;
  }

  /** Returns the spelling in a graph's text. */
  @Override
  public String toString() {
    return spelling;
  }
}
