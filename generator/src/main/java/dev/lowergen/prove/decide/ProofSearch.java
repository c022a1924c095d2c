package dev.lowergen.prove.decide;

import dev.lowergen.diagnostic.Prose;
import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.prove.smt.TermPool;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Decides one claim. A graph's junk is the bits that it leaves open, such as the high bits of an
 * {@code ANY_EXTEND}. The claim fails if there are inputs, and junk for the second graph, such that
 * no junk for the first gives the same results.
 *
 * <p>Solvers are poor at such nested quantifiers, so this asks plain queries. It guesses the first
 * graph's junk, and asks for a counterexample. If other junk would have made the graphs agree on
 * that example, it adds that junk as a further guess, and asks again.
 */
public final class ProofSearch {
  private static final int MOST_GUESSES = 16;
  private static final int NARROW_BITS = 8;
  private static final int RANDOM_INPUTS = 200;
  private static final int MOST_CONFIRMATIONS = 2;

  private final Claim claim;
  private final ClaimTerms terms;
  private final Replay.Interpreters interpreters;
  private final TermPool pool;
  private final Solver solver;
  private final Duration limit;

  /** How often the solver had to confirm a failed test, which is slow. */
  private int confirmations;

  private ProofSearch(Claim claim, Solver solver, Duration limit) {
    this.claim = claim;
    this.terms = new ClaimTerms(claim);
    this.interpreters = new Replay.Interpreters(claim);
    this.pool = terms.inputs.pool;
    this.solver = solver;
    this.limit = limit;
  }

  /**
   * Asks about all inputs, and then about some if that has no answer. The limit is for each query.
   */
  public static Verdict decide(Claim claim, Solver solver, Duration limit) {
    Verdict verdict = onAllInputs(claim, solver, limit);
    return verdict instanceof Verdict.Undecided open
        ? onSomeInputs(claim, solver, limit, open)
        : verdict;
  }

  public static Verdict onAllInputs(Claim claim, Solver solver, Duration limit) {
    return claim.before().toString().equals(claim.after().toString())
        ? new Verdict.Proved()
        : run(claim, solver, limit, ProofSearch::tryAll);
  }

  /** Tries narrow and random inputs on a claim that is still open. It never proves. */
  public static Verdict onSomeInputs(
      Claim claim, Solver solver, Duration limit, Verdict.Undecided open) {
    return claim.excuse().isPresent()
        ? open
        : run(claim, solver, limit, search -> search.fallBack(open.reason()));
  }

  private static Verdict run(
      Claim claim, Solver solver, Duration limit, Function<ProofSearch, Verdict> steps) {
    Verdict verdict;
    try {
      verdict = steps.apply(new ProofSearch(claim, solver, limit));
    } catch (UnsupportedOperationException | IllegalStateException beyond) {
      return new Verdict.Undecided(String.valueOf(beyond.getMessage()));
    }
    return verdict instanceof Verdict.Refuted
        ? claim.excuse().<Verdict>map(Verdict.Undecided::new).orElse(verdict)
        : verdict;
  }

  private Verdict tryAll() {
    Optional<Verdict.Refuted> known = claim.suspect().map(this::valuesOf).flatMap(this::test);
    if (known.isPresent()) {
      return known.get();
    }
    Verdict verdict = search(restrict((index, argument) -> byLanes(argument, Integer.MAX_VALUE)));
    if (verdict instanceof Verdict.Refuted && !claim.poisonSwitches().isEmpty()) {
      // An example without poison is easier to follow.
      Verdict plain =
          search(
              restrict(
                  (index, argument) ->
                      claim.poisonSwitches().contains(index)
                          ? argument.bits().constant(0)
                          : argument.bits()));
      return plain instanceof Verdict.Refuted ? plain : verdict;
    }
    return verdict;
  }

  /** Asks about inputs of a few bits, and then runs both graphs on random ones. */
  private Verdict fallBack(String reason) {
    boolean canNarrow =
        terms.inputs.arguments().values().stream()
            .anyMatch(
                argument ->
                    argument.type().isInteger()
                        && argument.type().getScalarSizeInBits() > NARROW_BITS);
    Verdict onNarrow =
        canNarrow
            ? search(restrict((index, argument) -> byLanes(argument, NARROW_BITS)))
            : new Verdict.Undecided(reason);
    if (onNarrow instanceof Verdict.Refuted) {
      return onNarrow;
    }
    Random random = new Random(0);
    int tested = 0;
    for (int i = 0; i < RANDOM_INPUTS && confirmations < MOST_CONFIRMATIONS; i++) {
      Map<SmtTerm, BigInteger> values = new HashMap<>();
      terms
          .inputs
          .arguments()
          .forEach(
              (index, argument) ->
                  values.put(
                      argument.bits(),
                      claim.poisonSwitches().contains(index)
                          ? BigInteger.ZERO
                          : randomBits(argument.width(), random)));
      if (terms.evaluate(terms.applies, values).equals(Optional.of(BigInteger.ONE))) {
        tested++;
        Optional<Verdict.Refuted> found = test(values);
        if (found.isPresent()) {
          return found.get();
        }
      }
    }
    return new Verdict.Undecided(
        reason
            + "; it holds for "
            + (onNarrow instanceof Verdict.Proved
                ? "all inputs of " + NARROW_BITS + " bits, and for "
                : "")
            + Prose.count(tested, "random input"));
  }

  /**
   * Runs both graphs on some inputs. If the first has junk, the interpreter tries only two choices
   * of it, so a difference counts only if the solver confirms it.
   */
  private Optional<Verdict.Refuted> test(Map<SmtTerm, BigInteger> values) {
    Optional<Verdict.Refuted> found = new Replay(claim, terms, interpreters, values).difference();
    if (found.isEmpty() || terms.before.algebra.allJunk().isEmpty()) {
      return found;
    }
    confirmations++;
    Verdict verdict =
        search(restrict((index, argument) -> terms.constantFor(argument.bits(), values)));
    return verdict instanceof Verdict.Refuted ? found : Optional.empty();
  }

  private Map<SmtTerm, BigInteger> valuesOf(List<BigInteger> row) {
    Map<SmtTerm, BigInteger> values = new HashMap<>();
    terms
        .inputs
        .arguments()
        .forEach((index, argument) -> values.put(argument.bits(), row.get(index)));
    return values;
  }

  /** Small numbers and their complements are as likely as large ones. */
  private static BigInteger randomBits(int width, Random random) {
    BigInteger bits =
        new BigInteger(random.nextBoolean() ? width : random.nextInt(width + 1), random);
    return Bits.low(random.nextBoolean() ? bits : bits.not(), width);
  }

  /**
   * A new variable for each lane, so that lanes pose equal questions. An integer has at most so
   * many bits.
   */
  private SmtTerm byLanes(Poisonable<SmtTerm> argument, int mostBits) {
    int lanes = argument.type().getLaneCount();
    int width = argument.width() / lanes;
    int bits = argument.type().isInteger() ? Math.min(width, mostBits) : width;
    return Stream.generate(() -> pool.variable(bits).extend(width, true))
        .limit(lanes)
        .reduce(SmtTerm::append)
        .orElseThrow();
  }

  /** For the variable of each argument, the term that is to replace it in a search. */
  private Map<SmtTerm, SmtTerm> restrict(
      BiFunction<Integer, Poisonable<SmtTerm>, SmtTerm> restriction) {
    Map<SmtTerm, SmtTerm> restricted = new HashMap<>();
    terms
        .inputs
        .arguments()
        .forEach(
            (index, argument) ->
                restricted.put(argument.bits(), restriction.apply(index, argument)));
    return restricted;
  }

  /** Looks for a counterexample, with one query for each way to fail. */
  private Verdict search(Map<SmtTerm, SmtTerm> restricted) {
    UnaryOperator<SmtTerm> restrict =
        term -> pool.substitute(term, variable -> restricted.getOrDefault(variable, variable));
    SmtTerm all = terms.failures.stream().reduce(SmtTerm::append).orElseThrow();
    SmtTerm fails = restrict.apply(all).isZero().not();
    SmtTerm withGuess = restrict.apply(pool.substitute(all, terms.witnesses::valueOf));
    Verdict verdict = new Verdict.Proved();
    for (int i = 0; i < all.width() && verdict instanceof Verdict.Proved; i++) {
      verdict = search(withGuess.extract(i, 1), fails, restricted);
    }
    return verdict;
  }

  /**
   * Looks for a counterexample among the inputs that fail in one way under the first guess.
   *
   * @param fails set if the claim fails in any way, with the junk left as variables
   */
  private Verdict search(SmtTerm failsFirstGuess, SmtTerm fails, Map<SmtTerm, SmtTerm> restricted) {
    Set<SmtTerm> junk = Set.copyOf(terms.before.algebra.allJunk());
    SmtTerm failsEachGuess = failsFirstGuess;
    for (int guesses = 0; guesses < MOST_GUESSES; guesses++) {
      Solver.Answer answer = solver.canBeSet(failsEachGuess, limit);
      if (!(answer instanceof Solver.Answer.Model example)) {
        return answer instanceof Solver.Answer.GaveUp gaveUp
            ? new Verdict.Undecided(gaveUp.reason(), gaveUp.isOutOfTime())
            : new Verdict.Proved();
      }
      SmtTerm suits =
          junk.isEmpty()
              ? pool.truth(false)
              : pool.substitute(
                      fails,
                      variable ->
                          junk.contains(variable)
                              ? variable
                              : terms.constantFor(variable, example.values()))
                  .not();
      Solver.Answer better = solver.canBeSet(suits, limit);
      if (!(better instanceof Solver.Answer.Model guess)) {
        return better instanceof Solver.Answer.GaveUp gaveUp
            ? new Verdict.Undecided(gaveUp.reason(), gaveUp.isOutOfTime())
            : replay(example.values(), restricted);
      }
      failsEachGuess =
          failsEachGuess.and(
              pool.substitute(
                  fails,
                  variable ->
                      junk.contains(variable)
                          ? terms.constantFor(variable, guess.values())
                          : variable));
      int turn = guesses;
      failsEachGuess =
          failsEachGuess.and(pool.substitute(fails, variable -> terms.counterpart(variable, turn)));
    }
    return new Verdict.Undecided("no choice was found for the bits that the original leaves open");
  }

  private Verdict replay(Map<SmtTerm, BigInteger> model, Map<SmtTerm, SmtTerm> restricted) {
    Map<SmtTerm, BigInteger> values = new HashMap<>(model);
    restricted.forEach(
        (variable, term) -> values.put(variable, terms.evaluate(term, model).orElseThrow()));
    return new Replay(claim, terms, interpreters, values)
        .difference()
        .map(Verdict.class::cast)
        .orElse(
            new Verdict.Undecided("the interpreter does not confirm the solver's counterexample"));
  }
}
