package dev.lowergen.importer.ir.syntax;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import org.antlr.v4.runtime.Token;

/** Abandons the function or global that is being read. */
@SuppressWarnings("serial") // The reader that throws it also catches it.
public final class IrMistake extends RuntimeException {
  private final Diagnostic diagnostic;

  IrMistake(Diagnostic diagnostic) {
    super(null, null, false, false);
    this.diagnostic = diagnostic;
  }

  /** For what LLVM would refuse too. */
  public static IrMistake wrong(Token at, String message) {
    return new IrMistake(new Diagnostic(Code.BAD_IR, IrToken.span(at), message));
  }

  /** For a node that the graph refuses to make. */
  public static IrMistake of(IllegalArgumentException misfit, Token at) {
    return wrong(at, requireNonNull(misfit.getMessage()));
  }

  /** For valid IR that a program cannot hold. {@code what} is a plural, such as "exceptions". */
  public static IrMistake unsupported(Token at, String what) {
    return new IrMistake(
        new Diagnostic(Code.UNSUPPORTED_IR, IrToken.span(at), what + " are not supported"));
  }

  public static void require(Limit limit, long amount, Token at) {
    if (limit.isExceededBy(amount)) {
      throw new IrMistake(limit.exceededAt(IrToken.span(at)));
    }
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
