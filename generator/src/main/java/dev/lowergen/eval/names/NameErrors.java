package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.EVT;
import dev.lowergen.syntax.Identifier;
import java.util.Collection;

/** The messages for a name that means nothing, or that is declared twice. */
public final class NameErrors {
  private NameErrors() {}

  public static Diagnostic unknown(String noun, Identifier name, Collection<String> known) {
    return new Diagnostic(
        Code.UNKNOWN_NAME, name.span(), Spelling.unknown(noun, name.text(), known));
  }

  /** Says what to do about a type that a rule cannot take. */
  public static String noCells(Object type) {
    return type + " has no cells unless it is declared, as in 'type " + type + ";'";
  }

  /** Whether a word looks like a type with thousands of bits or lanes. */
  public static boolean spellsHugeType(String word) {
    return word.matches(".*[iv]\\d{4}.*");
  }

  public static String hugeType() {
    return "a type has at most " + Prose.count(EVT.MAX_BITS, "bit");
  }

  public static Diagnostic duplicate(Identifier again, Identifier first) {
    return new Diagnostic(Code.DUPLICATE, again.span(), "'" + again + "' is declared twice")
        .withNote(first.span(), "first declared here");
  }
}
