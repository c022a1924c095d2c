package dev.lowergen.diagnostic;

/** Abandons the reading of input that is past a limit. */
@SuppressWarnings("serial") // The reader that throws it also catches it.
public final class OverLimit extends RuntimeException {
  private final Diagnostic diagnostic;

  public OverLimit(Limit limit, Span span) {
    this(limit.exceededAt(span));
  }

  public OverLimit(Diagnostic diagnostic) {
    super(null, null, false, false);
    this.diagnostic = diagnostic;
  }

  public static void require(Limit limit, long amount, Span span) {
    if (limit.isExceededBy(amount)) {
      throw new OverLimit(limit, span);
    }
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
