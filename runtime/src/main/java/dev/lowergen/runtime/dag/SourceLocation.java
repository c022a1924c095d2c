package dev.lowergen.runtime.dag;

/**
 * The place in a user's program that a node comes from.
 *
 * @param file its name
 * @param line from 1
 * @param column from 1, or 0 if it is not known
 */
public record SourceLocation(String file, int line, int column) {
  /** Returns the place as compilers print it, such as {@code sum.c:12:5}. */
  @Override
  public String toString() {
    return file + ":" + line + (column == 0 ? "" : ":" + column);
  }
}
