package dev.lowergen.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpHeader;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.cpp.CppImporter;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.dump.DumpImporter;
import dev.lowergen.importer.listing.Listing;
import dev.lowergen.importer.listing.ListingImporter;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Tells what kind of input it was given, and hands it to the importer for that. */
public final class Importer {
  private Importer() {}

  /** Gives a spec, or nothing if the input has an error. */
  public static Optional<Imported> run(List<Source> sources, Diagnostics diagnostics) {
    return run(sources, List.of(), Map.of(), diagnostics);
  }

  /**
   * Like {@link #run(List, Diagnostics)}, with what only C++ has a use for. C++ that cannot all be
   * translated gives errors and a spec too.
   *
   * @param values for the spec's fields, by their names
   */
  public static Optional<Imported> run(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      Diagnostics diagnostics) {
    return run(
        sources,
        new ImportOptions(includeFolders, values, Optional.empty(), Optional.empty()),
        diagnostics);
  }

  /** Like {@link #run(List, List, Map, Diagnostics)}, with all options. */
  public static Optional<Imported> run(
      List<Source> sources, ImportOptions options, Diagnostics diagnostics) {
    try {
      Optional<Imported> imported = byKind(sources, options, diagnostics);
      imported.ifPresent(result -> requireReadable(result.spec(), sources.get(0)));
      return imported;
    } catch (OverLimit over) {
      diagnostics.report(over.diagnostic());
      return Optional.empty();
    }
  }

  /** A translation can be longer or deeper than its original, and so past a limit on specs. */
  private static void requireReadable(String spec, Source input) {
    Span whole = Span.ofFile(input.name());
    Diagnostics trial = new Diagnostics();
    if (spec.getBytes(UTF_8).length > Limit.FILE_BYTES.value()) {
      trial.report(Limit.FILE_BYTES.exceededAt(whole));
    } else {
      SpecParser.parse(Source.of("spec", spec), trial);
    }
    for (Diagnostic error : trial.all()) {
      if (error.code() == Code.LIMIT) {
        throw new OverLimit(
            new Diagnostic(Code.LIMIT, whole, "its spec would be " + error.message()));
      }
    }
  }

  private static Optional<Imported> byKind(
      List<Source> sources, ImportOptions options, Diagnostics diagnostics) {
    List<Effect.Assign<?, ?>> given = options.layoutEntries();
    Optional<Source> dump = sources.stream().filter(DumpReader::isDump).findFirst();
    if (dump.isEmpty() && sources.stream().anyMatch(Importer::isCpp)) {
      Optional<Source> listing = sources.stream().filter(Listing::isListing).findFirst();
      listing.ifPresent(
          file ->
              diagnostics.report(
                  Code.BAD_INPUT,
                  Span.ofFile(file.name()),
                  "is a listing, which cannot be imported together with C++"));
      return listing.isPresent()
          ? Optional.empty()
          : CppImporter.run(sources, options.forCpp(), new WorkCounter(), diagnostics);
    }
    if (!options.values().isEmpty()) {
      diagnostics.report(
          Code.BAD_INPUT, Span.ofFile("-D"), "only a spec that is imported from C++ has fields");
      return Optional.empty();
    }
    if (dump.isEmpty()) {
      ChosenRelease release =
          options.release().orElseGet(() -> ChosenRelease.builtIn(BuiltInBases.USUAL));
      return listings(sources, release, given, diagnostics);
    }
    if (sources.size() > 1) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(dump.get().name()),
          "is a dump, which holds a whole target; import it alone");
      return Optional.empty();
    }
    return releaseOf(dump.get(), options.release(), diagnostics)
        .flatMap(
            chosen ->
                DumpReader.read(dump.get(), chosen.base(), diagnostics)
                    .filter(tables -> hasPointerTypes(dump.get(), tables, given, diagnostics))
                    .flatMap(
                        tables ->
                            DumpImporter.run(dump.get(), tables, chosen, given, diagnostics)));
  }

  /** A listing is a part of a target, so nothing is assumed of the machine. */
  private static Optional<Imported> listings(
      List<Source> sources,
      ChosenRelease chosen,
      List<Effect.Assign<?, ?>> given,
      Diagnostics diagnostics) {
    Release release = chosen.base().release();
    List<EVT> ownTypes =
        MachineRules.typesIn(given).stream().filter(type -> !release.hasCells(type)).toList();
    MachineRules layout = new MachineRules(release.withTypes(ownTypes), given, Optional.empty());
    return ListingImporter.run(sources, chosen.base(), ownTypes, diagnostics)
        .map(spec -> given.isEmpty() ? spec : layout.addTo(spec))
        .map(spec -> chosen.addTo(spec, ownTypes));
  }

  /** A dump lists all the types of its target, so a data layout cannot add one. */
  private static boolean hasPointerTypes(
      Source dump, Tables tables, List<Effect.Assign<?, ?>> given, Diagnostics diagnostics) {
    List<EVT> lacking =
        MachineRules.typesIn(given).stream()
            .filter(type -> !tables.getRelease().hasCells(type))
            .toList();
    lacking.forEach(
        type ->
            diagnostics.report(
                Code.BAD_INPUT,
                Span.ofFile(dump.name()),
                "has no " + type + ", which the data layout's pointers need"));
    return lacking.isEmpty();
  }

  private static Optional<ChosenRelease> releaseOf(
      Source dump, Optional<ChosenRelease> given, Diagnostics diagnostics) {
    DumpHeader header = new DumpHeader(dump);
    OptionalInt number = header.number();
    String objection;
    if (given.isPresent()) {
      OptionalInt chosen = given.get().base().number();
      if (number.isEmpty() || chosen.isEmpty() || number.equals(chosen)) {
        return given;
      }
      objection =
          "is of LLVM %d, and --llvm names LLVM %d".formatted(number.getAsInt(), chosen.getAsInt());
    } else if (header.builtIn().isPresent()) {
      return Optional.of(ChosenRelease.builtIn(header.builtIn().getAsInt()));
    } else {
      objection =
          (number.isPresent()
                  ? BuiltInBases.notBuiltIn(number.getAsInt())
                  : "its release is not built in; take its base file")
              + ", and pass that with --llvm";
    }
    diagnostics.report(Code.BAD_INPUT, Span.ofFile(dump.name()), objection);
    return Optional.empty();
  }

  private static boolean isCpp(Source source) {
    String text = source.text();
    return (text.contains("{") || text.contains("#")) && !Listing.isListing(source);
  }
}
