package dev.lowergen.eval.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.run.StatementRunner;
import dev.lowergen.eval.state.DefVocabulary;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.eval.state.SpecState;
import dev.lowergen.model.Base;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** The releases that are built in. Their defaults are the rules of the prelude, which run once. */
public final class BuiltInBases {
  /** The release of a spec that names none. */
  public static final int USUAL = 19;

  private static final Map<Integer, Base> MADE = new ConcurrentHashMap<>();

  private BuiltInBases() {}

  /** The base with one of the numbers of {@link Release#builtIn}. */
  public static Base of(int number) {
    return MADE.computeIfAbsent(number, BuiltInBases::runPrelude);
  }

  /** The base that has the most of a release's opcodes, and the fewest others. */
  public static Base nearestTo(Release release) {
    return of(
        Collections.min(
            Release.builtIn(),
            Comparator.comparingLong(number -> distance(Release.llvm(number), release))));
  }

  /** The message for a number that is not among them. */
  public static String notBuiltIn(long number) {
    return "LLVM %d is not built in, as %s are; make a base file of it with 'llvm-tables base'"
        .formatted(number, Prose.list(Release.builtIn().stream().map(String::valueOf).toList()));
  }

  private static long distance(Release a, Release b) {
    return a.opcodes().size()
        + b.opcodes().size()
        - 2 * a.opcodes().stream().filter(b.opcodes()::contains).count();
  }

  private static Base runPrelude(int number) {
    Release release = Release.llvm(number);
    List<Opcode> opcodes = List.copyOf(release.opcodes());
    Diagnostics diagnostics = new Diagnostics();
    Source prelude = Source.of("<prelude>", resource("prelude.ltd"));
    Evaluation evaluation = new Evaluation(diagnostics, 0, SpecState.unbounded());
    evaluation.setVocabulary(new DefVocabulary(release, opcodes));
    TablesBuilder tables = new TablesBuilder(release.name(), release, List.of());
    evaluation.startRules(tables.current(), tables::apply, List.of());
    Scope scope = new Scope(null);
    scope.declare(
        Binding.of(new Identifier(Span.ofFile(prelude.name()), "release"), Value.of(number)),
        evaluation);
    new StatementRunner(evaluation).run(SpecParser.parse(prelude, diagnostics).statements(), scope);
    if (diagnostics.hasErrors()) {
      throw new AssertionError(diagnostics);
    }
    List<Write> defaults =
        Guarded.values(evaluation.writes()).stream()
            .map(w -> new Write(w.effect(), w.rule(), w.arguments(), w.frame(), true))
            .toList();
    return new Base(release, OptionalInt.of(number), opcodes, Map.of(), defaults);
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(BuiltInBases.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
