package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One run of a {@link Verifier}. First it tries each operation on each type, which shows where the
 * target has code of its own. Then it divides a fixed amount of {@link WorkEstimate} among those
 * places.
 */
final class Verification {
  /**
   * The budgets with the default number of inputs: for all searches together, and the bounds for
   * each.
   */
  private static final double WORK_IN_ALL = 8e6;

  private static final double MOST_WORK_FOR_ONE = 2.5e6;
  private static final double LEAST_WORK_FOR_ONE = 1e4;

  /**
   * A hook is called for every type but is mostly written for the legal ones, so those get more of
   * the budget.
   */
  private static final int WEIGHT_OF_LEGAL_TYPE = 8;

  private final WatchedTarget target;
  private final VerifierScope scope;
  private final int inputs;
  private final long seed;
  private final Verifier.Progress progress;
  private final LowerableRecipes operandRecipes;

  Verification(
      WatchedTarget target,
      VerifierScope scope,
      int inputs,
      long seed,
      Verifier.Progress progress) {
    this.target = target;
    this.scope = scope;
    this.inputs = inputs;
    this.seed = seed;
    this.progress = progress;
    this.operandRecipes = new LowerableRecipes(target, seed);
  }

  Report run() {
    List<OperationCheck> checks = newChecks();
    run(checks);
    return report(checks);
  }

  /** Only a target with code of its own gets variations, so only then must the checks run first. */
  List<Subject> subjects() {
    List<OperationCheck> checks = newChecks();
    if (target.hasOwnCode()) {
      run(checks);
    }
    return new SubjectList(target, seed, operandRecipes).of(checks);
  }

  private List<OperationCheck> newChecks() {
    List<OperationCheck> checks = new ArrayList<>();
    for (ISD opcode : scope.opcodes()) {
      scope
          .typesFor(opcode)
          .forEach(type -> checks.add(new OperationCheck(target, opcode, type, seed)));
    }
    return checks;
  }

  private void run(List<OperationCheck> checks) {
    double first = target.hasOwnCode() ? 0.6 : 1;
    Set<ISD> ownOpcodes =
        scope.opcodes().stream().filter(target::hasCodeFor).collect(Collectors.toSet());
    inParallel(
        checks,
        check -> {
          if (scope.isIncidental(check.type) && !ownOpcodes.contains(check.opcode)) {
            check.trySomeRecipes(inputs);
          } else {
            check.tryEachRecipe(inputs);
          }
        },
        done -> progress.reached(first * done));
    List<OperationCheck> searched =
        checks.stream()
            .filter(check -> !check.reachingOwnCode.isEmpty() && check.failures.isEmpty())
            .filter(check -> VerifierScope.hasInputs(check.type))
            .toList();
    int weights = searched.stream().mapToInt(this::weight).sum();
    inParallel(
        searched,
        check -> search(check, WORK_IN_ALL * weight(check) / weights),
        done -> progress.reached(first + (1 - first) * done));
    progress.reached(1);
  }

  private int weight(OperationCheck check) {
    return check.isHandled() || target.tables().isTypeLegal(check.type) ? WEIGHT_OF_LEGAL_TYPE : 1;
  }

  private void search(OperationCheck check, double share) {
    double work = Math.max(LEAST_WORK_FOR_ONE, Math.min(share, MOST_WORK_FOR_ONE));
    double effort = (double) inputs / Verifier.DEFAULT_INPUTS;
    // Fewer inputs ask for a quick run. The search takes most of the time, so it shrinks
    // quadratically.
    long budget = (long) (work * effort * Math.min(1, effort));
    new FaultSearch(check, target, operandRecipes.of(check.opcode, check.type), budget).run();
  }

  /** The checks share no random numbers and no findings, so their order does not matter. */
  private static void inParallel(
      List<OperationCheck> checks, Consumer<OperationCheck> job, Verifier.Progress progress) {
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<?>> jobs = new ArrayList<>();
      checks.forEach(check -> jobs.add(threads.submit(() -> job.accept(check))));
      for (int done = 1; done <= jobs.size(); done++) {
        jobs.get(done - 1).get();
        progress.reached((double) done / jobs.size());
      }
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw failed.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failed);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the verifier was interrupted");
    } finally {
      threads.shutdownNow();
    }
  }

  private Report report(List<OperationCheck> checks) {
    Map<String, String> unsupported = new LinkedHashMap<>();
    Set<String> judged = new HashSet<>();
    for (OperationCheck check : checks) {
      check.unsupported.forEach(unsupported::putIfAbsent);
      if (check.passed() > 0 || !check.failures.isEmpty()) {
        judged.addAll(List.of(check.opcode.toString(), check.type.toString()));
      }
    }
    Stream<String> leftOut =
        scope
            .names()
            .filter(name -> !judged.contains(name))
            .map(name -> name + ": it is in no graph that passed or failed");
    return new Report(
        checks.stream().mapToInt(OperationCheck::passed).sum(),
        checks.stream().flatMap(check -> check.failures.stream()).toList(),
        checks.stream()
            .flatMap(check -> check.inexact.stream())
            .map(Cell::toString)
            .distinct()
            .toList(),
        unsupported.entrySet().stream()
            .map(e -> e.getKey() + " (first in " + e.getValue() + ")")
            .toList(),
        target.coverage().missed(target.tables(), scope.opcodes()),
        Stream.concat(leftOut, checks.stream().flatMap(check -> check.neverDefined.stream()))
            .toList());
  }
}
