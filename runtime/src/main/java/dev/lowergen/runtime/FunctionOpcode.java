package dev.lowergen.runtime;

/**
 * The opcodes for calls, returns and the other parts of a function that LLVM keeps outside its
 * graphs. A {@link dev.lowergen.runtime.function.FunctionBuilder} makes their nodes. The entries
 * read like those of {@link ISD}.
 *
 * <p>No table has cells for them. In a graph's text their names have a dot, as in {@code fn.call},
 * so they cannot clash with a target's own opcodes.
 */
public enum FunctionOpcode implements Opcode {
  /**
   * {@code () -> T}, with a register: reads a parameter of a block, or a value that an earlier
   * block computed.
   */
  LIVE_IN("reg.in"),
  /** {@code (T) -> ch}, with a register: writes a value for later blocks to read. */
  LIVE_OUT("reg.out"),
  /**
   * {@code (ch, address, arguments...) -> (results..., ch)}, as its type says: calls the function
   * at the address.
   */
  CALL("fn.call"),
  /** {@code (ch, results...) -> ch}: returns from the function. */
  RETURN("fn.return"),
  /**
   * {@code (ch, integer, default block, a block for each case...) -> ch}, with different cases that
   * fit: jumps to the block whose case equals the integer. Legalizing replaces it by branches.
   */
  SWITCH("fn.switch"),
  /** {@code (ch) -> ch}: ends a block whose end is never reached. */
  UNREACHABLE("fn.unreachable"),
  /** {@code () -> address}: where the variadic arguments start. Legalizing removes it. */
  VARIADIC_ARGUMENTS("fn.varargs"),
  /** {@code () -> address}: where the arguments on the stack start, in a legalized function. */
  STACK_ARGUMENTS("fn.stackargs"),
  /**
   * {@code (ch, to: address, from: address, size) -> ch}, with an access: C's {@code memcpy}.
   * Legalizing replaces it by loads and stores, or by a call.
   */
  MEMORY_COPY("mem.copy"),
  /**
   * {@code (ch, to: address, from: address, size) -> ch}, with an access: C's {@code memmove}. It
   * is legalized like {@link #MEMORY_COPY}.
   */
  MEMORY_MOVE("mem.move"),
  /**
   * {@code (ch, to: address, byte, size) -> ch}, with an access: C's {@code memset}. Legalizing
   * replaces it by stores, or by a call.
   */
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
