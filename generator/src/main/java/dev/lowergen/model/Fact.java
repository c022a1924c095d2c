package dev.lowergen.model;

import java.util.List;
import java.util.Locale;

/**
 * One entry of a table that holds no actions, with the value that a compiler would get.
 *
 * @param key empty in a table with one entry
 * @param sources the cells whose writes bear on it
 */
public record Fact(Fact.Table table, String key, String value, List<Cell> sources) {
  /** {@code toString} gives the word that names a table on the command line. */
  public enum Table {
    TYPE("Type actions", true),
    BOOLEAN("Boolean contents", true),
    COMBINE("Combines", true),
    REGISTERCLASS("Register classes", false),
    PREFERENCE("Preferred vector actions", false),
    SOFTPROMOTEHALF("Soft-promoted half", false),
    LITTLEENDIAN("Little-endian", false),
    POINTER("Pointer types", false),
    SHIFTAMOUNT("Shift amount type", false),
    SETCCRESULT("Comparison results", false),
    ALIGNMENT("Least alignments", false),
    LIBCALL("Library calls", false),
    INT("C's int", false),
    LONGDOUBLE("C's long double", false),
    CMPLIBCALLTYPE("Result of comparison routines", false),
    CMPLIBCALLCC("Tests of comparison routines", false),
    SIGNEXTEND("Sign-extended unsigned arguments", false);

    private final String title;
    private final boolean inDumps;

    Table(String title, boolean inDumps) {
      this.title = title;
      this.inDumps = inDumps;
    }

    public String title() {
      return title;
    }

    /** Whether a dump's lines, its comments aside, hold this table. */
    public boolean inDumps() {
      return inDumps;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "type i8". */
  public String name() {
    return (table + " " + key).strip();
  }
}
