package dev.lowergen.lsp;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecSyntax;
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
import java.util.function.Function;

/**
 * Runs the pipeline on the open specs after each change, in two passes on threads of their own. The
 * quick one evaluates the defs, which finds most errors. The full one is {@code check}. A pass is
 * dropped once a later change has come.
 */
final class Analysis {
  private final Documents documents;
  private final Publisher publisher;
  private final SpecServer.Options options;
  private final Executor quick = Executors.newSingleThreadExecutor(SpecServer::daemon);
  private final Executor full = Executors.newSingleThreadExecutor(SpecServer::daemon);
  private final AtomicLong changes = new AtomicLong();

  /** By the identities of the specs' files. Only the quick thread uses this. */
  private final Map<String, Hovers> evaluated = new HashMap<>();

  private final Map<String, Release> releases = new ConcurrentHashMap<>();

  /** What the last full pass warned of. It stays until the next, so that it does not flicker. */
  private final Map<String, List<Diagnostic>> warnings = new ConcurrentHashMap<>();

  Analysis(Documents documents, Publisher publisher, SpecServer.Options options) {
    this.documents = documents;
    this.publisher = publisher;
    this.options = options;
  }

  void changed() {
    long change = changes.incrementAndGet();
    quick.execute(
        () -> {
          evaluated.clear();
          pass(change, this::evaluate);
          full.execute(() -> pass(change, this::check));
        });
  }

  /** Asks about a spec as it is after all changes so far; it has no answers if it has an error. */
  <T> CompletableFuture<T> ask(Source spec, Function<Optional<Hovers>, T> question) {
    return CompletableFuture.supplyAsync(
        () -> question.apply(Optional.ofNullable(evaluated.get(spec.identity()))), quick);
  }

  /** That of the spec's first def, when it last had no error. */
  Release releaseOf(Source spec) {
    return releases.getOrDefault(spec.identity(), Release.llvm(BuiltInBases.USUAL));
  }

  private void pass(long change, Function<Source, List<Diagnostic>> stage) {
    Map<Source, List<Diagnostic>> messages = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    try {
      for (Source file : documents.all()) {
        if (changes.get() == change) {
          Source spec = documents.specOf(file);
          if (seen.add(spec.identity())) {
            messages.put(spec, stage.apply(spec));
          }
        }
      }
      synchronized (publisher) {
        if (changes.get() == change) {
          publisher.publish(messages);
        }
      }
    } catch (RuntimeException fault) {
      publisher.reportFault(fault);
    }
  }

  private List<Diagnostic> evaluate(Source file) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Spec> spec = load(file, Purpose.EDITING, diagnostics);
    spec.ifPresent(found -> evaluated.put(file.identity(), new Hovers(found)));
    spec.flatMap(found -> found.targets().stream().findFirst())
        .ifPresent(def -> releases.put(file.identity(), def.tables().getRelease()));
    return spec.isEmpty()
        ? diagnostics.all()
        : warnings.getOrDefault(file.identity(), diagnostics.all());
  }

  private List<Diagnostic> check(Source file) {
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(load(file, Purpose.CHECKING, diagnostics).stream().toList(), diagnostics);
    List<Diagnostic> all = diagnostics.all();
    warnings.put(file.identity(), all.stream().filter(message -> !message.isError()).toList());
    return all;
  }

  private Optional<Spec> load(Source file, Purpose purpose, Diagnostics diagnostics) {
    CppInputs cpp = options.cpp().apply(diagnostics);
    SpecSyntax syntax = cpp.parse(file, documents::edited, diagnostics);
    return new Loader(FieldValues.of(options.fields(), diagnostics), cpp, diagnostics)
        .evaluate(syntax, purpose);
  }
}
