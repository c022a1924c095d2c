package dev.lowergen.model;

import dev.lowergen.diagnostic.Span;
import java.util.Optional;
import java.util.Set;

/**
 * The C++ methods to which LLVM hands the nodes of Custom cells. One is present only if it plainly
 * aborts on an opcode for which it has no case.
 *
 * @param legalTypes {@code LowerOperation}
 * @param illegalOperands the same, unless the backend has its own {@code LowerOperationWrapper}
 * @param illegalResults {@code ReplaceNodeResults}
 */
public record LoweringMethods(
    Optional<Cases> legalTypes, Optional<Cases> illegalOperands, Optional<Cases> illegalResults) {
  /** For an import that was written out, and so is apart from its C++. */
  public static final LoweringMethods UNKNOWN =
      new LoweringMethods(Optional.empty(), Optional.empty(), Optional.empty());

  /**
   * The names of the opcodes that a method has cases for, with those of the methods that it leaves
   * the others to.
   *
   * @param abort the statement that the others reach; none if it is in LLVM's own method
   */
  public record Cases(String method, Set<String> opcodes, Optional<Span> abort) {}
}
