package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.syntax.Identifier;
import java.util.Collection;

/** The messages for a name that nothing declares, and for one that is declared twice. */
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

  public static Diagnostic duplicate(Identifier again, Identifier first) {
    return new Diagnostic(Code.DUPLICATE, again.span(), "'" + again + "' is declared twice")
        .withNote(first.span(), "first declared here");
  }
}
