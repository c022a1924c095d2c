package dev.lowergen.runtime.interpret;

/** Thrown when a program ends without returning, as by C's {@code exit}. */
public final class ProgramExit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  /** For an {@link ExternalFunction} to throw. */
  public ProgramExit(int status) {
    super("the program exits with status " + status);
    this.status = status;
  }

  /** Returns the status that it gave. */
  public int status() {
    return status;
  }
}
