package dev.lowergen.prove;

import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.claims.GraphClaims;
import dev.lowergen.prove.decide.ProofSearch;
import dev.lowergen.prove.decide.Verdict;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.verify.Subject;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Decides many graphs on all cores. Most take the solver milliseconds, and most of the others would
 * take it hours. So all get a short limit first, and only a few of each opcode get a long one.
 */
final class GraphProofs {
  /**
   * A further try at the graphs that ran out of time, the narrowest first.
   *
   * @param divisor of the limit
   * @param misses how many of one opcode may run out of time before the rest are left as they are
   */
  private record Round(int divisor, int misses) {}

  private static final int FIRST_DIVISOR = 100;
  private static final List<Round> ROUNDS = List.of(new Round(10, 5), new Round(1, 1));
  private static final Duration SHORTEST = Duration.ofMillis(100);

  /** Handlers run on the calling thread, for so many graphs at a time. */
  private static final int BATCH = 128;

  /** The parts of the progress that the first try, and each later stage, stand for. */
  private static final double FIRST_SHARE = 0.55;

  private static final double LATER_SHARE = (1 - FIRST_SHARE) / (ROUNDS.size() + 1);

  record Decided(Subject subject, Verdict verdict) {}

  /** A graph, with the claims about it that are not proved. */
  private static final class Goal {
    final Subject subject;
    final Deque<Claim> open = new ArrayDeque<>();
    Verdict verdict = new Verdict.Proved();

    Goal(Subject subject, TargetLowering lowering) {
      this.subject = subject;
      try {
        open.addAll(GraphClaims.of(subject, lowering));
      } catch (UnsupportedOperationException beyond) {
        verdict = new Verdict.Undecided(String.valueOf(beyond.getMessage()));
      }
    }

    boolean isOutOfTime() {
      return verdict instanceof Verdict.Undecided undecided && undecided.isOutOfTime();
    }

    int widestLane() {
      return subject.graph().getLiveNodes().stream()
          .flatMap(node -> node.getValueTypes().stream())
          .filter(EVT::isNumeric)
          .mapToInt(EVT::getScalarSizeInBits)
          .max()
          .orElse(0);
    }
  }

  private final Solver solver;
  private final Duration limit;
  private final DoubleConsumer progress;
  private final Set<Operation> refuted = new HashSet<>();

  GraphProofs(Solver solver, Duration limit, DoubleConsumer progress) {
    this.solver = solver;
    this.limit = limit;
    this.progress = progress;
  }

  /**
   * The verdicts, in order. Once an opcode is refuted on a type, its later variations are left out.
   */
  List<Decided> decide(List<Subject> subjects, TargetLowering lowering) {
    List<Goal> goals = new ArrayList<>();
    for (int from = 0; from < subjects.size(); from += BATCH) {
      List<Goal> batch =
          subjects.stream()
              .skip(from)
              .limit(BATCH)
              .filter(each -> !isMoot(each))
              .map(each -> new Goal(each, lowering))
              .toList();
      batch.parallelStream().forEach(goal -> attempt(goal, FIRST_DIVISOR));
      batch.stream().filter(this::counts).forEachOrdered(goals::add);
      progress.accept(FIRST_SHARE * from / subjects.size());
    }
    double done = FIRST_SHARE;
    for (Round round : ROUNDS) {
      inParallel(byOpcode(goals, Goal::isOutOfTime), late -> retry(late, round), done);
      done += LATER_SHARE;
    }
    inParallel(
        byOpcode(goals, goal -> goal.verdict instanceof Verdict.Undecided),
        undecided -> undecided.forEach(this::fallBack),
        done);
    // Later rounds may have refuted more, so what is moot is worked out again from the start.
    refuted.clear();
    return goals.stream()
        .filter(this::counts)
        .map(goal -> new Decided(goal.subject, goal.verdict))
        .toList();
  }

  /** Whether it is a variation of an operation that is already refuted. */
  private boolean isMoot(Subject subject) {
    return subject.isVariation()
        && refuted.contains(new Operation(subject.opcode(), subject.type()));
  }

  /** Whether a goal is to be reported. Call it on the goals in order: it notes the refuted ones. */
  private boolean counts(Goal goal) {
    boolean counts = !isMoot(goal.subject);
    if (goal.verdict instanceof Verdict.Refuted) {
      refuted.add(new Operation(goal.subject.opcode(), goal.subject.type()));
    }
    return counts;
  }

  private void attempt(Goal goal, int divisor) {
    while (!goal.open.isEmpty()) {
      goal.verdict = ProofSearch.onAllInputs(goal.open.element(), solver, shortened(divisor));
      if (!(goal.verdict instanceof Verdict.Proved)) {
        return;
      }
      goal.open.remove();
    }
  }

  private void retry(List<Goal> late, Round round) {
    late.sort(
        Comparator.comparing((Goal goal) -> goal.subject.isVariation())
            .thenComparingInt(Goal::widestLane));
    int misses = 0;
    for (int i = 0; i < late.size() && misses < round.misses(); i++) {
      attempt(late.get(i), round.divisor());
      misses += late.get(i).isOutOfTime() ? 1 : 0;
    }
  }

  /** The message tells of the first claim that is open, unless a later one is refuted. */
  private void fallBack(Goal goal) {
    Verdict.Undecided before = (Verdict.Undecided) goal.verdict;
    for (Claim claim : goal.open) {
      Verdict verdict = ProofSearch.onSomeInputs(claim, solver, shortened(FIRST_DIVISOR), before);
      if (verdict instanceof Verdict.Refuted) {
        goal.verdict = verdict;
        return;
      } else if (goal.verdict.equals(before)) {
        goal.verdict = verdict;
      }
    }
  }

  private Duration shortened(int divisor) {
    return Collections.min(
        List.of(limit, Collections.max(List.of(SHORTEST, limit.dividedBy(divisor)))));
  }

  private static Collection<List<Goal>> byOpcode(List<Goal> goals, Predicate<Goal> wanted) {
    return goals.stream()
        .filter(wanted)
        .collect(
            groupingBy(
                goal -> goal.subject.opcode().nonStrict(),
                LinkedHashMap::new,
                Collectors.<Goal, List<Goal>>toCollection(ArrayList::new)))
        .values();
  }

  private void inParallel(Collection<List<Goal>> groups, Consumer<List<Goal>> job, double before) {
    AtomicInteger finished = new AtomicInteger();
    List.copyOf(groups).parallelStream()
        .forEach(
            group -> {
              job.accept(group);
              synchronized (this) {
                progress.accept(before + LATER_SHARE * finished.incrementAndGet() / groups.size());
              }
            });
  }
}
