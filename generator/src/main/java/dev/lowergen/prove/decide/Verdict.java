package dev.lowergen.prove.decide;

/** What became of a claim. */
public sealed interface Verdict {
  /** It holds for all inputs. */
  record Proved() implements Verdict {}

  /**
   * The interpreter shows that it fails.
   *
   * @param inputs as in "$x = 0x0"
   * @param expected what the first graph gives for them
   * @param actual what the second gives
   */
  record Refuted(String inputs, String expected, String actual) implements Verdict {}

  /**
   * Neither is known.
   *
   * @param isOutOfTime whether a longer limit might help
   */
  record Undecided(String reason, boolean isOutOfTime) implements Verdict {
    public Undecided(String reason) {
      this(reason, false);
    }
  }
}
