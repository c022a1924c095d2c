package dev.lowergen.lsp;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecSyntax;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a spec, parsed and evaluated. The checks go on from there, on another thread if
 * need be, so nothing is imported or evaluated twice.
 */
final class EvaluatedSpec {
  private final Diagnostics diagnostics = new Diagnostics();
  private final Loader loader;
  private final SpecSyntax syntax;
  private final Optional<Spec> spec;
  private final Optional<Hovers> hovers;

  /** What the editor is to show: a stand-in at first, and the checks' messages once they ran. */
  private volatile List<Diagnostic> messages;

  private boolean isChecked;

  /** {@code earlier} is the version before, if there is one. */
  EvaluatedSpec(
      Source file,
      Documents documents,
      SpecServer.Options options,
      @Nullable EvaluatedSpec earlier) {
    CppInputs cpp = options.cpp().apply(diagnostics);
    loader = new Loader(FieldValues.of(options.fields(), diagnostics), cpp, diagnostics);
    syntax = cpp.parse(file, documents::edited, diagnostics);
    spec = loader.evaluate(syntax, Purpose.EDITING);
    hovers = spec.map(Hovers::new);
    // The old warnings stay until the checks have run again, so that they do not flicker.
    messages =
        spec.isEmpty() || earlier == null
            ? diagnostics.all()
            : earlier.messages.stream().filter(message -> !message.isError()).toList();
  }

  /** Runs the checks, unless they have run. Only one thread may call this. */
  void check() {
    if (!isChecked) {
      isChecked = true;
      spec.flatMap(defs -> loader.withOpenFeatures(syntax, defs.targets(), Purpose.CHECKING))
          .ifPresent(whole -> Checker.run(List.of(whole), diagnostics));
      messages = diagnostics.all();
    }
  }

  List<Diagnostic> messages() {
    return messages;
  }

  /** Empty if the spec has an error. */
  Optional<Hovers> hovers() {
    return hovers;
  }

  /** That of its first def. */
  Optional<Release> release() {
    return spec.flatMap(found -> found.targets().stream().findFirst())
        .map(def -> def.tables().getRelease());
  }

  /** Whether a file is the spec's own, or one that it includes. */
  boolean reads(Source file) {
    return Stream.concat(Stream.of(syntax.source()), syntax.included().stream())
        .anyMatch(read -> read.identity().equals(file.identity()));
  }
}
