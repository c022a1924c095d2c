package dev.lowergen.prove.claims;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.verify.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The claims about one of the verifier's graphs. */
public final class GraphClaims {
  private GraphClaims() {}

  /**
   * Lowers it without the generic combines, which could remove the node whose cell is to be tried,
   * and with them if that gives another graph.
   *
   * @throws UnsupportedOperationException if it is refused
   */
  public static List<Claim> of(Subject subject, TargetLowering lowering) {
    Legalizer legalizer = Legalizer.of(lowering);
    Claim plain = lower(subject, lowering, legalizer.withoutGenericCombines());
    Claim combined = lower(subject, lowering, legalizer);
    return plain.after().toString().equals(combined.after().toString())
        ? List.of(plain)
        : List.of(plain, combined);
  }

  private static Claim lower(Subject subject, TargetLowering lowering, Legalizer legalizer) {
    List<Step> steps = new ArrayList<>();
    SelectionDAG legal;
    try {
      legal = legalizer.withTrace(steps::add).legalize(subject.graph());
    } catch (LegalizationException refused) {
      throw new UnsupportedOperationException(
          String.valueOf(refused.getMessage()).lines().findFirst().orElseThrow(), refused);
    }
    Optional<String> excuse =
        steps.stream()
            .filter(Step::isInexact)
            .findFirst()
            .map(step -> "the tables order an inexact promotion: " + step.cell());
    return new Claim(
        subject.graph(),
        Meanings.inline(legal, lowering),
        /* assumptions= */ Optional.empty(),
        /* names= */ List.of(),
        /* poisonSwitches= */ Set.of(),
        subject.movesBits(),
        /* hasWholeLanes= */ subject.isVariation(),
        subject.innerFloats(),
        subject.suspect(),
        excuse);
  }
}
