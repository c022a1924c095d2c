package dev.lowergen.importer;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Writes the rules of code-search listings as a spec, and all their other lines as comments. */
final class ListingImporter {
  private final Diagnostics diagnostics;
  private final StringBuilder spec = new StringBuilder();
  private int complete;
  private int incomplete;

  private ListingImporter(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  static Optional<Imported> run(List<Source> sources, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    List<Listing> listings =
        sources.stream().flatMap(source -> Listing.read(source, diagnostics).stream()).toList();
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    ListingImporter importer = new ListingImporter(diagnostics);
    importer.spec.append(
        """
        // Imported from code-search listings. A listing shows no enclosing `if`, so every rule here
        // applies unconditionally. The numbers are those of the lines in the file that was searched.
        """);
    importer.merge(listings).forEach(importer::write);
    String summary =
        importer.complete
            + " complete rules, and "
            + importer.incomplete
            + " that can't stand alone";
    return Optional.of(new Imported(importer.spec.toString(), summary));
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
            .forEach(earlier -> warnOfReleases(earlier, listing));
        merged.add(listing);
      }
    }
    return merged;
  }

  private void warnOfReleases(Listing earlier, Listing later) {
    int number = earlier.firstDisagreement(later).orElseThrow();
    String message =
        "line %s differs in %s, so the listings come from different releases; this one's rules follow that one's"
            .formatted(number, earlier.names());
    diagnostics.report(
        new Diagnostic(Code.MIXED_RELEASES, later.line(number).span(), message)
            .withNote(earlier.line(number).span(), "there it is this"));
  }

  private void write(Listing listing) {
    spec.append("\n// From ").append(Comments.oneLine(listing.names())).append('\n');
    int next = 0;
    for (Listing.Line line : listing.lines().values()) {
      if (line.number() >= next) {
        List<Listing.Line> statement = statementAt(listing, line);
        write(statement);
        next = line.number() + statement.size();
      }
    }
  }

  /** A call that runs over several lines is whole if the listing has every one of them. */
  private static List<Listing.Line> statementAt(Listing listing, Listing.Line first) {
    List<Listing.Line> lines = new ArrayList<>(List.of(first));
    while (RuleLines.isUnfinished(code(lines))
        && listing.lines().containsKey(first.number() + lines.size())) {
      lines.add(listing.line(first.number() + lines.size()));
    }
    return lines;
  }

  private void write(List<Listing.Line> statement) {
    Listing.Line first = statement.get(0);
    String code = code(statement);
    if (RuleLines.isPartOfRule(code)) {
      Optional<String> obstacle = RuleLines.obstacle(code);
      if (obstacle.isEmpty()) {
        complete += Collections.frequency(SpecParser.tokens(code), ";");
        spec.append(code).append(" // ").append(first.number()).append('\n');
        return;
      }
      incomplete++;
      diagnostics.report(
          Code.INCOMPLETE_RULE,
          first.span(),
          "line "
              + first.number()
              + " can't stand alone, and is kept as a comment: "
              + obstacle.get());
    }
    for (Listing.Line line : statement) {
      spec.append(("// " + line.number() + ": " + Comments.oneLine(line.code())).strip())
          .append('\n');
    }
  }

  private static String code(List<Listing.Line> lines) {
    return lines.stream().map(Listing.Line::code).collect(joining("\n    "));
  }
}
