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
  MORE_WARNINGS(WARNING),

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

  // Rewrite rules
  BAD_PATTERN(ERROR),
  UNBOUND_VARIABLE(ERROR),
  ILL_TYPED(ERROR),

  // The tables
  NO_DESTINATION(ERROR),
  PROMOTION_SIZE(ERROR),
  PROMOTION_WIDTH(ERROR),
  PROMOTION_CLASS(ERROR),
  PROMOTION_LANES(ERROR),
  ILLEGAL_DESTINATION(ERROR),
  PROMOTION_CYCLE(ERROR),
  EXPANSION_CYCLE(ERROR),
  NO_COMPARISON(ERROR),
  LATE_REGISTER_CLASS(ERROR),
  REPEATED_RULE(WARNING),
  OVERWRITTEN_RULE(WARNING),
  UNUSED_DESTINATION(WARNING),
  EARLY_LEGALITY_TEST(WARNING),
  NO_REGISTERS(WARNING),
  WRONG_KEY(WARNING),
  NO_ROUTINE(WARNING),
  INEXACT_PROMOTION(WARNING),
  FORGOTTEN_SIBLING(WARNING),
  UNMATCHED(WARNING),
  NOT_CUSTOM(WARNING),
  SHADOWED_RULE(WARNING),
  OVERLAPPING_RULES(WARNING),
  COMBINE_CYCLE(WARNING),
  BAD_ALLOW(WARNING),
  // Generated files
  JAVA_NAME(ERROR),
  CPP_NAME(ERROR),
  NOT_IN_LLVM(WARNING),
  UNWRITABLE(ERROR),
  NOT_GENERATED(ERROR),
  DRIFT(ERROR),
  LEFT_OVER(WARNING),

  // Graphs
  BAD_GRAPH(ERROR),
  BAD_HANDLERS(ERROR),
  NOT_LEGALIZED(ERROR),
  UNDEFINED_BEHAVIOR(ERROR),
  MISALIGNED(WARNING),
  STEP_LIMIT(ERROR),
  BAD_IR(ERROR),
  UNSUPPORTED_IR(ERROR),

  // Proofs
  WRONG_RULE(ERROR),
  WRONG_LOWERING(ERROR),
  UNDECIDED(WARNING),

  // Importing
  BAD_INPUT(ERROR),
  INCOMPLETE_RULE(WARNING),
  MIXED_RELEASES(WARNING),
  UNTRANSLATED(ERROR),
  UNSEEN(WARNING),
  OLD_FORM(WARNING),
  NEW_OPCODE(WARNING),
  NEW_TYPE(WARNING),
  UNSET_FEATURE(WARNING),
  MISSING_CASE(WARNING),
  NO_MATCH(ERROR);

  private final Severity severity;
  private final String spelling;

  Code(Severity severity) {
    this.severity = severity;
    this.spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Severity severity() {
    return severity;
  }

  /** The spelling in brackets after a message, such as {@code unknown-name}. */
  @Override
  public String toString() {
    return spelling;
  }
}
