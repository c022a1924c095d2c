package dev.lowergen.prove.decide;

import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.smt.Witnesses;
import dev.lowergen.prove.symbolic.SymbolicInputs;
import dev.lowergen.prove.symbolic.SymbolicInputs.Address;
import dev.lowergen.prove.symbolic.SymbolicMemory;
import dev.lowergen.prove.symbolic.SymbolicRun;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Refinement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A claim as bits that are set if the inputs and the junk of both graphs break it. */
final class ClaimTerms {
  final SymbolicInputs inputs = new SymbolicInputs();
  final SymbolicRun before;
  final SymbolicRun after;
  final Witnesses witnesses;

  /** Set if the inputs meet the claim's assumptions. Other inputs do not count. */
  final SmtTerm applies;

  /**
   * The ways to fail: by a lane of a result, or in anything else. A solver takes them best one by
   * one.
   */
  final List<SmtTerm> failures;

  private final Refinement refinement;

  ClaimTerms(Claim claim) {
    refinement = claim.refinement();
    before = new SymbolicRun(claim.before(), inputs);
    after = new SymbolicRun(claim.after(), inputs);
    witnesses = new Witnesses(before.algebra.allJunk());
    List<SymbolicMemory.Touch> allowed = before.memory.touched();
    List<SmtTerm> wrong = new ArrayList<>();
    List<Poisonable<SmtTerm>> expected = before.results();
    List<Poisonable<SmtTerm>> actual = after.results();
    for (int i = 0; i < expected.size(); i++) {
      wrong.addAll(differ(expected.get(i), actual.get(i)));
    }
    SmtTerm rest =
        after
            .algebra
            .isUndefined()
            .or(after.memory.straysFrom(allowed))
            .or(before.branch().isEqualTo(after.branch()).not());
    for (Address address :
        Stream.concat(before.memory.changed().stream(), after.memory.changed().stream())
            .distinct()
            .toList()) {
      rest =
          rest.or(
              differ(before.memory.byteAt(address), after.memory.byteAt(address))
                  .get(0)
                  .andNot(SymbolicMemory.isInZone(address)));
    }
    wrong.add(0, rest);
    applies =
        Stream.of(
                assumptions(claim),
                allowed.stream().map(this::isOutsideZone),
                claim.innerFloats().stream().flatMap(this::areNumbers))
            .flatMap(bits -> bits)
            .reduce(inputs.pool.truth(true), SmtTerm::and);
    failures = wrong.stream().map(applies.andNot(before.algebra.isUndefined())::and).toList();
  }

  private List<SmtTerm> differ(Poisonable<SmtTerm> expected, Poisonable<SmtTerm> actual) {
    witnesses.match(expected.bits(), actual.bits());
    return refinement.fails(expected, expected.bits().constant(0), actual);
  }

  private SmtTerm isOutsideZone(SymbolicMemory.Touch touch) {
    return touch
        .happens()
        .and(SymbolicMemory.isInZone(touch.address()))
        .andNot(before.memory.isOwn(touch.address()))
        .not();
  }

  private Stream<SmtTerm> areNumbers(SDValue inner) {
    Poisonable<SmtTerm> floats = before.valueOf(inner);
    return IntStream.range(0, floats.type().getLaneCount())
        .mapToObj(
            lane ->
                Refinement.isNaN(FloatFormat.of(floats.type()), floats.lane(lane).bits()).not());
  }

  /** A bit for each assumption, set if it holds in all lanes. One that is poison may hold. */
  private Stream<SmtTerm> assumptions(Claim claim) {
    return claim.assumptions().stream()
        .flatMap(graph -> new SymbolicRun(graph, inputs).results().stream())
        .map(truth -> truth.bits().or(truth.poison()).not().isZero());
  }

  /** The value of a term, if it needs no float arithmetic. A variable that has none is 0. */
  Optional<BigInteger> evaluate(SmtTerm term, Map<SmtTerm, BigInteger> values) {
    return inputs.pool.substitute(term, variable -> constantFor(variable, values)).value();
  }

  /**
   * A guess for junk of the first graph that goes through arithmetic: some junk of the second, and
   * on each turn another. Any other variable stands for itself.
   */
  SmtTerm counterpart(SmtTerm variable, int turn) {
    int place = before.algebra.allJunk().indexOf(variable);
    List<SmtTerm> candidates =
        after.algebra.allJunk().stream().filter(junk -> junk.width() > 0).toList();
    return place < 0
        ? variable
        : candidates.isEmpty()
            ? variable.constant(0)
            : candidates.get((place + turn) % candidates.size()).resize(variable.width());
  }

  SmtTerm constantFor(SmtTerm variable, Map<SmtTerm, BigInteger> values) {
    return inputs.pool.constant(variable.width(), values.getOrDefault(variable, BigInteger.ZERO));
  }
}
