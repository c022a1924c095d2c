package dev.lowergen.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.cpp.CppImporter;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.dump.DumpImporter;
import dev.lowergen.importer.listing.Listing;
import dev.lowergen.importer.listing.ListingImporter;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.syntax.SpecParser;
import java.util.List;
import java.util.Optional;

/** Tells what kind of input it was given, and hands it to the importer for that. */
public final class Importer {
  private Importer() {}

  /** Gives a spec, or nothing if the input has an error. */
  public static Optional<Imported> run(List<Source> sources, Diagnostics diagnostics) {
    return run(sources, ImportOptions.NONE, diagnostics);
  }

  /**
   * Like {@link #run(List, Diagnostics)}. C++ that is only partly translated gives errors and a
   * spec.
   */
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
    Optional<Source> dump = sources.stream().filter(DumpReader::isDump).findFirst();
    if (dump.isEmpty() && sources.stream().anyMatch(Importer::isCpp)) {
      Optional<Source> listing = sources.stream().filter(Listing::isListing).findFirst();
      return listing.isPresent()
          ? refuse(
              listing.get().name(),
              "is a listing, which cannot be imported together with C++",
              diagnostics)
          : CppImporter.run(sources, options.forCpp(), new WorkCounter(), diagnostics);
    } else if (!options.values().isEmpty()) {
      return refuse("-D", "only a spec that is imported from C++ has fields", diagnostics);
    } else if (dump.isEmpty()) {
      ChosenRelease release =
          options.release().orElseGet(() -> ChosenRelease.builtIn(BuiltInBases.USUAL));
      return ListingImporter.run(sources, release, options.layoutEntries(), diagnostics);
    }
    return sources.size() > 1
        ? refuse(
            dump.get().name(),
            "is a dump, which holds a whole target; import it alone",
            diagnostics)
        : DumpImporter.run(dump.get(), options.release(), options.layoutEntries(), diagnostics);
  }

  private static Optional<Imported> refuse(String file, String why, Diagnostics diagnostics) {
    diagnostics.report(Code.BAD_INPUT, Span.ofFile(file), why);
    return Optional.empty();
  }

  private static boolean isCpp(Source source) {
    String text = source.text();
    return (text.contains("{") || text.contains("#")) && !Listing.isListing(source);
  }
}
