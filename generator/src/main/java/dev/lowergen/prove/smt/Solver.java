package dev.lowergen.prove.smt;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** An SMT solver. Several threads may ask it at once. */
public abstract class Solver {
  /** What to tell the user if {@link #find} finds no solver. */
  public static final String MISSING =
      "no solver; put z3 or cvc5 on the PATH, or tools.aqua:z3-turnkey on the class path";

  private static final long MOST_REMEMBERED = 32 << 20;

  /**
   * Answers by the text of their problems, since the lanes of a vector all pose the same one. Where
   * the solver gave up, the key starts with the time limit, so that a longer limit tries again.
   */
  private final Map<String, Answer> remembered = new ConcurrentHashMap<>();

  private final AtomicLong rememberedCharacters = new AtomicLong();

  /** Whether a bit can be set. */
  public sealed interface Answer {
    /** It cannot. */
    record Never() implements Answer {}

    /** It is set for these values. A variable that is left out may have any value. */
    record Model(Map<SmtTerm, BigInteger> values) implements Answer {}

    /** The solver does not know. */
    record GaveUp(String reason, boolean isOutOfTime) implements Answer {}
  }

  /** Z3 as a library if the class path has it, and otherwise a program on the path. */
  public static Optional<Solver> find() {
    return Solver.class.getResource("/com/microsoft/z3/Native.class") != null
        ? Optional.of(Z3Library.create())
        : SolverProgram.onPath(Objects.requireNonNullElse(System.getenv("PATH"), ""));
  }

  public final Answer canBeSet(SmtTerm bit, Duration limit) {
    if (bit.value().isPresent()) {
      return bit.isFalse() ? new Answer.Never() : new Answer.Model(Map.of());
    }
    SmtQuery query = new SmtQuery(bit);
    Answer answer =
        remembered.getOrDefault(query.problem(), remembered.get(limit + query.problem()));
    if (answer == null) {
      answer = Enumeration.canBeSet(bit, limit).orElseGet(() -> ask(query, limit));
      if (!(answer instanceof Answer.Model)
          && rememberedCharacters.addAndGet(query.problem().length()) < MOST_REMEMBERED) {
        remembered.put((answer instanceof Answer.Never ? "" : limit) + query.problem(), answer);
      }
    }
    return answer;
  }

  private Answer ask(SmtQuery query, Duration limit) {
    String reply = reply(query.problem(), query.modelRequest(), limit);
    // Any complaint comes first, so an answer to half a problem is never believed.
    String first = reply.lines().findFirst().orElse("it ended without an answer").strip();
    return switch (first) {
      case "unsat" -> new Answer.Never();
      case "sat" -> new Answer.Model(query.readModel(reply));
      case "unknown", "timeout" ->
          new Answer.GaveUp("the solver found no answer in " + limit.toMillis() + " ms", true);
      default -> new Answer.GaveUp("the solver failed: " + first, false);
    };
  }

  /** What it prints for a problem, and then for the request if the answer is {@code sat}. */
  protected abstract String reply(String problem, String modelRequest, Duration limit);
}
