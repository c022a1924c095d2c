package dev.lowergen.diagnostic;

import static dev.lowergen.diagnostic.Severity.ERROR;
import static dev.lowergen.diagnostic.Severity.WARNING;

import java.util.Locale;

/** The kinds of message. Their spellings are stable, and docs/messages.md explains each. */
public enum Code {
  // Files
  UNREADABLE(ERROR),
  NOT_UTF8(ERROR),
  LIMIT(ERROR),

  // The language
  SYNTAX(ERROR),
  UNKNOWN_NAME(ERROR),
  DUPLICATE(ERROR),
  MISPLACED(ERROR),
  CYCLE(ERROR),
  ARGUMENT_COUNT(ERROR),
  WRONG_KIND(ERROR),
  BAD_VALUE(ERROR),
  UNSET_FIELD(ERROR),
  ASSERTION(ERROR),
  UNFINISHED(ERROR),
  NO_TABLE_EFFECT(WARNING),
  NO_TARGET(WARNING),

  // Generated files
  JAVA_NAME(ERROR),
  UNWRITABLE(ERROR),
  NOT_GENERATED(ERROR),
  DRIFT(ERROR),
  LEFT_OVER(WARNING),

  // Importing
  BAD_INPUT(ERROR),
  INCOMPLETE_RULE(WARNING),
  MIXED_RELEASES(WARNING),
  UNTRANSLATED(ERROR),
  UNSEEN(WARNING),
  OLD_FORM(WARNING),
  NEW_OPCODE(WARNING);

  private final Severity severity;

  Code(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }

  /** The spelling in brackets after a message, such as {@code unknown-name}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
