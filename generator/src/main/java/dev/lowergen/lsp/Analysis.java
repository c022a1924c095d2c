package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.runtime.Release;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Keeps the messages of the open specs up to date, on two threads. The first evaluates the defs,
 * which finds most errors, and publishes those. The second then runs the checks, which take longer.
 * Both drop their work once a later change has come.
 */
final class Analysis {
  private final Publisher publisher;
  private final SpecServer.Options options;
  private final Executor evaluating = Executors.newSingleThreadExecutor(SpecServer::daemon);
  private final Executor checking = Executors.newSingleThreadExecutor(SpecServer::daemon);
  private final AtomicLong changes = new AtomicLong();

  // The keys are the identities of the specs' files. Only the evaluating thread uses the first two.
  private final Map<String, EvaluatedSpec> latest = new HashMap<>();
  private final Set<String> upToDate = new HashSet<>();
  private final Map<String, Release> releases = new ConcurrentHashMap<>();

  Analysis(Publisher publisher, SpecServer.Options options) {
    this.publisher = publisher;
    this.options = options;
  }

  /** The user has typed in a file, so only the specs that read it are evaluated again. */
  void edited(Workspace workspace, Source file) {
    update(workspace, spec -> spec.reads(file));
  }

  /** Any file may have changed. */
  void reload(Workspace workspace) {
    update(workspace, spec -> true);
  }

  /** Asks about a spec as it is after all changes so far; it has no answers if it has an error. */
  <T> CompletableFuture<T> ask(Source spec, Function<Optional<Hovers>, T> question) {
    return CompletableFuture.supplyAsync(
        () ->
            question.apply(
                Optional.ofNullable(latest.get(spec.identity()))
                    .filter(found -> upToDate.contains(spec.identity()))
                    .flatMap(EvaluatedSpec::hovers)),
        evaluating);
  }

  /** The release of the spec's first def, when it last had no error. */
  Release releaseOf(Source spec) {
    return releases.getOrDefault(spec.identity(), Release.llvm(BuiltInBases.USUAL));
  }

  private void update(Workspace workspace, Predicate<EvaluatedSpec> isAffected) {
    long change = changes.incrementAndGet();
    BooleanSupplier isWanted = () -> changes.get() == change;
    run(
        evaluating,
        () -> {
          latest.forEach(
              (identity, spec) -> {
                if (isAffected.test(spec)) {
                  upToDate.remove(identity);
                }
              });
          evaluate(workspace, isWanted);
        });
  }

  private void evaluate(Workspace workspace, BooleanSupplier isWanted) {
    Map<Source, EvaluatedSpec> specs = new LinkedHashMap<>();
    Set<String> open = new HashSet<>();
    for (Source file : workspace.documents().all()) {
      if (!isWanted.getAsBoolean()) {
        return;
      }
      Source spec = workspace.specOf(file);
      if (open.add(spec.identity())) {
        specs.put(spec, evaluate(spec, workspace.documents()));
      }
    }
    latest.keySet().retainAll(open);
    upToDate.retainAll(open);
    releases.keySet().retainAll(open);
    publish(workspace, specs, isWanted);
    run(checking, () -> check(workspace, specs, isWanted));
  }

  private EvaluatedSpec evaluate(Source file, Documents documents) {
    EvaluatedSpec earlier = latest.get(file.identity());
    if (earlier != null && upToDate.contains(file.identity())) {
      return earlier;
    }
    EvaluatedSpec spec = new EvaluatedSpec(file, documents, options, earlier);
    latest.put(file.identity(), spec);
    upToDate.add(file.identity());
    spec.release().ifPresent(release -> releases.put(file.identity(), release));
    return spec;
  }

  private void check(
      Workspace workspace, Map<Source, EvaluatedSpec> specs, BooleanSupplier isWanted) {
    for (EvaluatedSpec spec : specs.values()) {
      if (isWanted.getAsBoolean()) {
        spec.check();
      }
    }
    publish(workspace, specs, isWanted);
  }

  /** The lock keeps older messages from overtaking newer ones. */
  private synchronized void publish(
      Workspace workspace, Map<Source, EvaluatedSpec> specs, BooleanSupplier isWanted) {
    if (isWanted.getAsBoolean()) {
      Map<Source, List<Diagnostic>> messages = new LinkedHashMap<>();
      specs.forEach((file, spec) -> messages.put(file, spec.messages()));
      publisher.publish(workspace.documents(), messages);
    }
  }

  private void run(Executor thread, Runnable work) {
    thread.execute(
        () -> {
          try {
            work.run();
          } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            publisher.reportFault(fault);
          }
        });
  }
}
