package dev.lowergen;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.prove.Outcomes;
import java.util.List;

/** What a {@link Prover} found. A rule counts once for each choice of its types. */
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

  /** A counterexample for each that is wrong. */
  public List<Message> refuted() {
    return outcomes.refuted().stream().map(Message::new).toList();
  }

  /** The reason for each that is neither proved nor refuted. */
  public List<Message> undecided() {
    return outcomes.undecided().stream().map(Message::new).toList();
  }

  /**
   * Returns this, for use in a test.
   *
   * @throws AssertionError with all messages, if anything is refuted or undecided, or nothing is
   *     proved
   */
  public Proofs requireAllProved() {
    return require(outcomes.passes(/* allowsUndecided= */ false));
  }

  /** Like {@link #requireAllProved}, but what is undecided passes. */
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
