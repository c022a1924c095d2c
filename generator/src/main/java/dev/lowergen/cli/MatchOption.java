package dev.lowergen.cli;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.DiagnosticText;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diff.DiffText;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.match.DumpMatcher;
import dev.lowergen.match.Match;
import dev.lowergen.model.table.Tables;
import dev.lowergen.output.ShellWords;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecSyntax;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --match}, which adds to a command's {@code -D} the values that give a dump's tables. */
final class MatchOption {
  @Option(
      names = "--match",
      paramLabel = "DUMP",
      description = "Give the unset fields the values under which the tables equal this dump.")
  private @Nullable Path dump;

  List<Path> files() {
    return Stream.ofNullable(dump).toList();
  }

  /**
   * Prints the values that are found, with the cells that still differ. Those are an error, but the
   * command can go on with the nearest values.
   *
   * @return false if there are no values to go on with
   */
  boolean apply(Path spec, BaseCommand command, PrintWriter out) {
    if (dump == null) {
      return true;
    }
    Diagnostics diagnostics = command.diagnostics;
    CppInputs cpp = command.cppInputs();
    Optional<Tables> tables = readDump(dump, cpp, diagnostics);
    Optional<SpecSyntax> syntax =
        Source.read(spec, diagnostics).map(source -> cpp.parse(source, diagnostics));
    if (diagnostics.hasErrors()) {
      return false;
    }
    String name = dump.toString();
    Optional<Match> found =
        DumpMatcher.run(
            syntax.orElseThrow(), command.definitions, tables.orElseThrow(), diagnostics);
    found.ifPresent(
        match -> {
          command.definitions.putAll(match.values());
          out.print(DiagnosticText.printable(describe(match, name, tables.get().getRelease())));
          if (!match.differences().isEmpty()) {
            diagnostics.report(Code.NO_MATCH, Span.ofFile(name), objection(match, tables.get()));
          }
        });
    return found.isPresent();
  }

  private static Optional<Tables> readDump(Path file, CppInputs cpp, Diagnostics diagnostics) {
    Optional<Source> source = Source.read(file, diagnostics);
    if (source.isPresent() && !DumpReader.isDump(source.get())) {
      diagnostics.report(Code.BAD_INPUT, Span.ofFile(file.toString()), "is not a dump");
      return Optional.empty();
    }
    return source.flatMap(
        text ->
            cpp.baseFile()
                .map(base -> DumpReader.read(text, base, diagnostics))
                .orElseGet(() -> DumpReader.read(text, diagnostics)));
  }

  private static String objection(Match match, Tables dump) {
    Release own = match.target().tables().getRelease();
    return own.opcodes().equals(dump.getRelease().opcodes())
        ? "no field values were found that give these tables"
        : "is of %s, and the rules start from %s; see --llvm".formatted(dump.getRelease(), own);
  }

  private static String describe(Match match, String dump, Release release) {
    boolean isExact = match.differences().isEmpty();
    String def = match.target().name();
    StringBuilder text = new StringBuilder(def);
    text.append(isExact ? " equals " : " is nearest to ").append(dump).append(" with:\n  ");
    text.append(match.values().entrySet().stream().map(MatchOption::option).collect(joining(" ")));
    text.append('\n');
    if (!match.undecided().isEmpty()) {
      text.append("The dump does not decide: " + String.join(", ", match.undecided()) + "\n");
    }
    if (!isExact) {
      Release own = match.target().tables().getRelease();
      text.append('\n').append(DiffText.write(def, dump, match.differences(), own, release));
    }
    return text.toString();
  }

  /** The option that gives a field this value, ready to paste into a shell. */
  private static String option(Map.Entry<String, String> value) {
    String word = value.getKey() + "=" + value.getValue().replaceFirst("^\"(\\w*)\"$", "$1");
    return ShellWords.join(List.of("-D", word));
  }
}
