package dev.lowergen;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.prove.Outcomes;
import java.util.List;

/**
 * What a {@link Prover} found. Each rule or graph is proved, refuted with a counterexample, or
 * undecided, as when the solver runs out of time. A rule that applies to several types counts once
 * for each. A test usually just calls {@link #requireAllProved}.
 */
public final class Proofs {
  private final Outcomes outcomes;
  private final String noun;

  Proofs(Outcomes outcomes, String noun) {
    this.outcomes = outcomes;
    this.noun = noun;
  }

  /** How many rules or graphs hold for all inputs. */
  public int proved() {
    return outcomes.proved();
  }

  /** An error for each rule or graph that is wrong, with inputs on which it fails. */
  public List<Message> refuted() {
    return outcomes.refuted().stream().map(Message::new).toList();
  }

  /** A warning for each rule or graph that is neither proved nor refuted, which says why. */
  public List<Message> undecided() {
    return outcomes.undecided().stream().map(Message::new).toList();
  }

  /**
   * Fails a test unless everything is proved. A rule may stay undecided if it has the comment
   * {@code // lowergen: allow undecided}.
   *
   * @return this
   * @throws AssertionError with all messages, if anything is refuted or undecided, or nothing is
   *     proved
   */
  public Proofs requireAllProved() {
    return require(outcomes.passes(/* allowsUndecided= */ false));
  }

  /**
   * Like {@link #requireAllProved}, but what is undecided passes. Use it where a slow machine must
   * not fail the test.
   *
   * @return this
   * @throws AssertionError with all messages, if anything is refuted, or nothing is proved
   */
  public Proofs requireNoneRefuted() {
    return require(outcomes.passes(/* allowsUndecided= */ true));
  }

  private Proofs require(boolean passes) {
    if (!passes) {
      throw new AssertionError(toString());
    }
    return this;
  }

  /** The messages and the counts, as the {@code prove} command prints them. */
  @Override
  public String toString() {
    Diagnostics messages = new Diagnostics();
    outcomes.reportTo(messages);
    return messages + outcomes.summary(noun) + "\n";
  }
}
