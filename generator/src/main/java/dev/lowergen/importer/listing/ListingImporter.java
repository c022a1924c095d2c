package dev.lowergen.importer.listing;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.listing.Listing.ListedStatement;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.importer.spec.SpecComments;
import dev.lowergen.model.Base;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the rules of code-search listings as a spec, and all their other lines as comments. */
public final class ListingImporter {
  private final Base base;
  private final List<EVT> ownTypes;
  private final Diagnostics diagnostics;
  private final StringBuilder spec = new StringBuilder();
  private int complete;
  private int incomplete;

  private ListingImporter(Base base, List<EVT> ownTypes, Diagnostics diagnostics) {
    this.base = base;
    this.ownTypes = ownTypes;
    this.diagnostics = diagnostics;
  }

  /**
   * A listing shows only part of a target, so nothing is assumed of the machine beyond {@code
   * given}.
   */
  public static Optional<Imported> run(
      List<Source> sources,
      ChosenRelease chosen,
      List<Effect.Assign<?, ?>> given,
      Diagnostics diagnostics) {
    Release release = chosen.base().release();
    List<EVT> ownTypes =
        MachineRules.typesIn(given).stream().filter(type -> !release.hasCells(type)).toList();
    MachineRules layout = new MachineRules(release.withTypes(ownTypes), given, Optional.empty());
    return rules(sources, chosen.base(), ownTypes, diagnostics)
        .map(spec -> given.isEmpty() ? spec : layout.addTo(spec))
        .map(spec -> chosen.addTo(spec, ownTypes));
  }

  private static Optional<Imported> rules(
      List<Source> sources, Base base, List<EVT> ownTypes, Diagnostics diagnostics) {
    requireFewLines(sources);
    int errorsBefore = diagnostics.errorsReported();
    List<Listing> listings =
        sources.stream().flatMap(source -> Listing.read(source, diagnostics).stream()).toList();
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    ListingImporter importer = new ListingImporter(base, ownTypes, diagnostics);
    importer.spec.append(
        """
        // Imported from code-search listings. A listing shows no enclosing `if`, so every rule here
        // applies unconditionally. The numbers are those of the lines in the file that was searched.
        """);
    importer.write(importer.merge(listings));
    String summary =
        importer.complete
            + " complete rules, and "
            + importer.incomplete
            + " that can't stand alone";
    return Optional.of(new Imported(importer.spec.toString(), summary));
  }

  private static void requireFewLines(List<Source> sources) {
    int count = 0;
    for (Source source : sources) {
      for (Span line : source.lines()) {
        count += line.text().isBlank() ? 0 : 1;
        OverLimit.require(Limit.LISTED_LINES, count, line);
      }
    }
  }

  private List<Listing> merge(List<Listing> listings) {
    List<Listing> merged = new ArrayList<>();
    for (Listing listing : listings) {
      OptionalInt home =
          IntStream.range(0, merged.size())
              .filter(i -> merged.get(i).canMergeWith(listing))
              .findFirst();
      if (home.isPresent()) {
        merged.set(home.getAsInt(), merged.get(home.getAsInt()).mergedWith(listing));
      } else {
        merged.stream()
            .filter(listing::sharesFunctionWith)
            .forEach(earlier -> warnOfMixedReleases(earlier, listing));
        merged.add(listing);
      }
    }
    return merged;
  }

  private void warnOfMixedReleases(Listing earlier, Listing later) {
    int number = earlier.firstDisagreement(later).orElseThrow();
    String message =
        "line %s differs in %s, so the listings come from different releases; this one's rules follow that one's"
            .formatted(number, earlier.names());
    diagnostics.report(
        new Diagnostic(Code.MIXED_RELEASES, later.line(number).span(), message)
            .withNote(earlier.line(number).span(), "there it is this"));
  }

  private void write(List<Listing> listings) {
    List<List<ListedStatement>> statements = listings.stream().map(Listing::statements).toList();
    List<ListedStatement> rules =
        statements.stream()
            .flatMap(List::stream)
            .filter(statement -> RuleLines.isPartOfRule(statement.code()))
            .toList();
    Map<ListedStatement, String> obstacles =
        new HashMap<>(
            RuleLines.obstacles(
                rules.stream().filter(ListedStatement::isActive).toList(), base, ownTypes));
    rules.stream()
        .filter(rule -> !rule.isActive())
        .forEach(
            rule ->
                obstacles.put(
                    rule, "the lines around it put it in a comment, a string, a macro or an #if"));
    for (int i = 0; i < listings.size(); i++) {
      spec.append("\n// From ").append(SpecComments.oneLine(listings.get(i).names())).append('\n');
      statements.get(i).forEach(statement -> write(statement, obstacles.get(statement)));
    }
  }

  private void write(ListedStatement statement, @Nullable String obstacle) {
    Listing.ListedLine first = statement.first();
    String code = statement.code();
    if (obstacle != null) {
      incomplete++;
      diagnostics.report(
          Code.INCOMPLETE_RULE,
          first.span(),
          "line " + first.number() + " can't stand alone, and is kept as a comment: " + obstacle);
    } else if (RuleLines.isPartOfRule(code)) {
      complete += Collections.frequency(SpecParser.tokens(code), ";");
      spec.append(code).append(" // ").append(first.number()).append('\n');
      return;
    }
    for (Listing.ListedLine line : statement.lines()) {
      spec.append(SpecComments.oneLine("// " + line.number() + ": " + line.code())).append('\n');
    }
  }
}
