package dev.lowergen;

import dev.lowergen.diagnostic.Diagnostic;

/**
 * An error or a warning about the input. To show it as a compiler would, print it; {@link
 * #toString} has the place, the source line and the notes. The other methods give its parts, for a
 * tool that lays messages out itself.
 */
public final class Message {
  private final Diagnostic diagnostic;

  Message(Diagnostic diagnostic) {
    this.diagnostic = diagnostic;
  }

  /** Whether it is an error, and not a warning. */
  public boolean isError() {
    return diagnostic.isError();
  }

  /**
   * Its kind, such as {@code unknown-name}. Test this and not {@link #text}: codes stay the same
   * from release to release, and wording may change.
   */
  public String code() {
    return diagnostic.code().toString();
  }

  /** The file's path as it was given or included, or {@code -D FIELD} for a field's value. */
  public String file() {
    return diagnostic.span().source().name();
  }

  /** The line, from 1; or 0 if it is about a whole file. */
  public int line() {
    return diagnostic.span().hasLine() ? diagnostic.span().line() : 0;
  }

  /** The column in code points, from 1; or 0 if it is about a whole file. */
  public int column() {
    return diagnostic.span().hasLine() ? diagnostic.span().column() : 0;
  }

  /** What is wrong, without the place and the notes. */
  public String text() {
    return diagnostic.message();
  }

  /** All that the command line prints of it, with source lines, notes and a final line feed. */
  @Override
  public String toString() {
    return diagnostic.toString();
  }
}
