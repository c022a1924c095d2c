package dev.lowergen.pipeline;

/** What a spec is loaded for, which decides how much of it is evaluated. */
public enum Purpose {
  /** The tables of the defs, to use. */
  TABLES(Unset.ERROR, Open.NONE),

  /** The same, once the checks have passed them. */
  CHECKED_TABLES(Unset.ERROR, Open.FOR_CHECKS),

  /** The tables of the defs, for a person to look at. */
  EXPLORING(Unset.WARNING, Open.NONE),

  /** The same, with the checks' messages. */
  REPORTING(Unset.WARNING, Open.FOR_CHECKS),

  /** A class for each def, and one for all combinations of features. */
  JAVA(Unset.WARNING, Open.FEATURES),

  /** Only what holds for all combinations, as C++ and proofs need. */
  ALL_COMBINATIONS(Unset.FALSE, Open.FEATURES),

  /** The errors that evaluating the defs shows. */
  EDITING(Unset.NO_TABLES, Open.NONE),

  /** All messages. */
  CHECKING(Unset.NO_TABLES, Open.FOR_CHECKS);

  /** What becomes of an imported backend whose features have no values. */
  enum Unset {
    ERROR,
    /** They are false, with a warning. */
    WARNING,
    FALSE,
    /** Its def stands for every configuration, and so is not evaluated by itself. */
    NO_TABLES
  }

  /** What is left open in a second evaluation. */
  enum Open {
    NONE,
    FEATURES,
    /** The features, and an imported backend's other fields that have no value. */
    FOR_CHECKS
  }

  final Unset unset;
  final Open open;

  Purpose(Unset unset, Open open) {
    this.unset = unset;
    this.open = open;
  }
}
