package dev.lowergen.importer.cpp;

import static dev.lowergen.diagnostic.Prose.count;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.Imported;
import dev.lowergen.syntax.SpecParser;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Imports the constructors of a backend's {@code TargetLowering} classes. */
public final class CppImporter {
  /** The deepest nesting that is allowed can take more than the 1 MB that a thread usually has. */
  private static final long STACK_BYTES = 16 << 20;

  private final Program program;
  private final Diagnostics diagnostics;

  private CppImporter(Program program, Diagnostics diagnostics) {
    this.program = program;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives a spec even if some of the C++ cannot be translated. Each such place is then an error,
   * and an {@code unfinished} in the spec.
   *
   * @param values for the spec's fields, by their names
   */
  public static Optional<Imported> run(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      Diagnostics diagnostics) {
    return run(sources, includeFolders, values, Budget.standard(), diagnostics);
  }

  static Optional<Imported> run(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      Budget budget,
      Diagnostics diagnostics) {
    Executor ownStack = work -> new Thread(null, work, "lowergen-import", STACK_BYTES).start();
    try {
      return CompletableFuture.supplyAsync(
              () -> read(sources, includeFolders, values, budget, diagnostics), ownStack)
          .join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(wrapped.getCause());
    }
  }

  private static Optional<Imported> read(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      Budget budget,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    try {
      CppImporter importer =
          new CppImporter(new Program(sources, includeFolders, budget, diagnostics), diagnostics);
      List<Entity.Procedure> leaves = new Hierarchy(importer.program).leaves(diagnostics);
      if (leaves.isEmpty() && diagnostics.errorsReported() == errorsBefore) {
        diagnostics.report(
            Code.BAD_INPUT,
            Span.ofFile(sources.get(0).name()),
            "has no constructor of a class that derives from TargetLowering");
      }
      return diagnostics.errorsReported() > errorsBefore
          ? Optional.empty()
          : importer.translate(sources, leaves, values);
    } catch (OverLimit limit) {
      diagnostics.report(limit.diagnostic());
      return Optional.empty();
    }
  }

  private Optional<Imported> translate(
      List<Source> sources, List<Entity.Procedure> constructors, Map<String, String> values) {
    int errorsBefore = diagnostics.errorsReported();
    Facts facts = new Facts();
    SpecNames names = new SpecNames(program.budget);
    while (true) {
      int known = facts.size() + program.size();
      Pass pass = new Pass(program, facts, names);
      List<Step.Run> leaves =
          constructors.stream().flatMap(constructor -> leaf(pass, constructor).stream()).toList();
      Liveness liveness = new Liveness(pass);
      facts.globalNames.addAll(
          pass.globalSymbols().filter(liveness::isLive).map(symbol -> symbol.name).toList());
      if (diagnostics.errorsReported() > errorsBefore) {
        return Optional.empty();
      } else if (known == facts.size() + program.size()) {
        return write(new SpecWriter(pass, liveness, values), sources, leaves, values)
            .map(imported -> warn(pass, liveness, imported));
      }
    }
  }

  private Optional<Step.Run> leaf(Pass pass, Entity.Procedure constructor) {
    Site site = Site.outside(pass, constructor);
    pass.computedRegisterProperties = false;
    Optional<Step.Run> run = new Routines(site).construct(constructor);
    if (run.isEmpty()) {
      diagnostics.report(
          Code.UNTRANSLATED,
          constructor.name().span(),
          "cannot parse this constructor's parameters, or an #if around it cannot be decided");
    } else if (!pass.computedRegisterProperties) {
      Routine routine = run.get().routine();
      Site.Enclosing enclosing =
          new Site.Enclosing(constructor.scope(), constructor.owner(), constructor.owner(), null);
      new Hooks(new Site(pass, enclosing, routine, routine.body)).apply(constructor.name().span());
    }
    return run;
  }

  private Optional<Imported> write(
      SpecWriter writer, List<Source> sources, List<Step.Run> leaves, Map<String, String> values) {
    String spec = writer.write(sources, leaves);
    int errorsBefore = diagnostics.errorsReported();
    List<String> names = writer.fields().stream().map(field -> field.symbol().name).toList();
    for (Pass.Field field : writer.fields()) {
      writer
          .valueOf(field)
          .ifPresent(
              text ->
                  SpecParser.parseValue(Source.of("-D " + field.symbol().name, text), diagnostics));
    }
    List<String> strangers =
        values.keySet().stream()
            .filter(name -> !names.contains(name) && !name.equals(FieldValues.OTHER_BITS))
            .toList();
    for (String name : strangers) {
      diagnostics.report(
          Code.UNKNOWN_NAME, Span.ofFile("-D " + name), Spelling.unknown("field", name, names));
    }
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    writer.steps.problems.forEach(
        problem -> diagnostics.report(Code.UNTRANSLATED, problem.span(), problem.message()));
    return Optional.of(new Imported(spec, summary(writer), program.foundFiles()));
  }

  private static String summary(SpecWriter writer) {
    long unset =
        writer.fields().stream()
            .filter(field -> field.value().isEmpty() && writer.valueOf(field).isEmpty())
            .count();
    long places =
        writer.steps.problems.stream().map(problem -> problem.span().place()).distinct().count();
    return count(writer.steps.rules, "rule")
        + "; skipped "
        + count(writer.steps.skipped, "statement")
        + " that cannot affect a table"
        + (unset == 0 ? "" : "; " + count(unset, "field") + " to set, with 'let' or -D")
        + (places == 0 ? "" : "; " + count(places, "place") + " to mend");
  }

  /** Of the warnings that say the same, the first is enough. */
  private Imported warn(Pass pass, Liveness liveness, Imported imported) {
    Set<String> said = new HashSet<>();
    pass.warnings.forEach(
        (symbol, warning) -> {
          if (liveness.isLive(symbol) && said.add(warning.message())) {
            diagnostics.report(warning);
          }
        });
    return imported;
  }
}
